package dev.armature.core.internal.rules;

import dev.armature.core.ResourceId;
import dev.armature.core.Validation;
import dev.armature.core.Violation;
import dev.armature.core.internal.Redaction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of the rules over one request: what is known of the request, and what has been found. */
final class Report {
    final @Nullable String subscriptionId;
    final boolean patch;
    final @Nullable ResourceId target;
    private final Validation validation;
    private final List<Violation> violations = new ArrayList<>();
    private final Set<String> faultedPaths = new HashSet<>();

    Report(@Nullable String subscriptionId, boolean patch, @Nullable ResourceId target, Validation validation) {
        this.target = target;
        this.subscriptionId = subscriptionId;
        this.patch = patch;
        this.validation = validation;
    }

    void add(Rule rule, String path, String message) {
        faultedPaths.add(path);
        keep(rule, path, message);
    }

    /** Adds nothing where {@link #add} has found fault, even under a rule that is skipped. */
    void addUnlessFaulted(Rule rule, String path, String message) {
        if (!faultedPaths.contains(path)) {
            keep(rule, path, message);
        }
    }

    private void keep(Rule rule, String path, String message) {
        boolean applies = switch (rule.scope()) {
            case ALWAYS -> true;
            case UNLESS_SKIPPED -> !validation.skips(rule.id());
            case UNLESS_SKIPPED_OR_PATCH -> !patch && !validation.skips(rule.id());
        };
        if (applies) {
            violations.add(Violation.of(rule.id(), path, rule.severity(), Redaction.withoutSignatures(message)));
        }
    }

    List<Violation> violations() {
        return List.copyOf(violations);
    }
}
