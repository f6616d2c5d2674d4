package dev.armature.core.internal.rules;

import dev.armature.core.Model;
import dev.armature.core.ResourceId;
import dev.armature.core.Validation;
import dev.armature.core.Violation;
import dev.armature.core.internal.Redaction;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.path.FieldPath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of the rules over one request: what is known of the request, and what has been found. */
public final class Report {
    private final Model body;
    private final @Nullable ResourceId scope;
    private final @Nullable String apiVersion;
    private final Validation validation;
    private final List<Violation> violations = new ArrayList<>();
    private final Set<String> faultedPaths = new HashSet<>();
    private final Set<String> closedPaths = new HashSet<>();

    Report(Model body, @Nullable ResourceId scope, @Nullable String apiVersion, Validation validation) {
        this.body = body;
        this.scope = scope;
        this.apiVersion = apiVersion;
        this.validation = validation;
    }

    public View root() {
        return new View(this, FieldPath.root(Schema.of(body)), body);
    }

    /** Known only once a request is made: the resource that a patch or an action is for, or else the subscription. */
    public Optional<ResourceId> scope() {
        return Optional.ofNullable(scope);
    }

    /** Known only once a request is given a version, or is sent. Versions are dates, so they sort as text. */
    public Optional<String> apiVersion() {
        return Optional.ofNullable(apiVersion);
    }

    /** Whether a well-formed id is known to be outside the request's subscription. */
    public boolean isInOtherSubscription(String id) {
        return scope != null && !id.split("/", 4)[2].equalsIgnoreCase(scope.subscriptionId());
    }

    public Validation validation() {
        return validation;
    }

    public boolean isPatch() {
        return Schema.of(body).isEnveloped() && !Schema.of(body).isResourceOrItsArgs();
    }

    void add(Rule rule, FieldPath path, String message) {
        faultedPaths.add(shown(path));
        keep(rule, shown(path), message);
    }

    /** For a mask or an expression in place of a value. No later rule is reported at this path, as it would mislead. */
    void addAlone(Rule rule, FieldPath path, String message) {
        keep(rule, shown(path), message);
        if (!validation.skips(rule.id())) {
            closedPaths.add(shown(path));
        }
    }

    /** For a general rule. It is left out where a service's rule has found fault, even one that is skipped. */
    void addUnlessFaulted(Rule rule, FieldPath path, String message) {
        if (!faultedPaths.contains(shown(path))) {
            keep(rule, shown(path), message);
        }
    }

    /** A path ends at its map if the key cannot be shown as it is. */
    private static String shown(FieldPath path) {
        boolean plain = path.property() != null || Wording.quote(path.name()).equals('"' + path.name() + '"');
        return String.valueOf(plain ? path : path.parent());
    }

    private void keep(Rule rule, String path, String message) {
        boolean applies = switch (rule.scope()) {
            case ALWAYS -> true;
            case UNLESS_SKIPPED -> !validation.skips(rule.id());
            case UNLESS_SKIPPED_OR_PATCH -> !isPatch() && !validation.skips(rule.id());
        };
        if (applies && !closedPaths.contains(path)) {
            violations.add(Violation.of(rule.id(), path, rule.severity(), Redaction.withoutCredentials(message)));
        }
    }

    public List<Violation> violations() {
        return violations;
    }
}
