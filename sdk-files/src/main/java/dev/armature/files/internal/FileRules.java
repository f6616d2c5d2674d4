package dev.armature.files.internal;

import dev.armature.core.Severity;
import dev.armature.core.Validation;
import dev.armature.core.Violation;
import dev.armature.core.internal.rules.Rule;
import java.util.Optional;

/** The rules that only a file can break, since arguments have no place for what they are about. */
public final class FileRules {
    public static final Rule BICEP_WARNING = Rule.warning("bicep-warning");
    public static final Rule TEMPLATE_UNREAD = Rule.warning("linked-template-unread");
    public static final Rule PROPERTY_IGNORED = Rule.warning("property-ignored");
    public static final Rule TERRAFORM_DESTROYS = Rule.warning("terraform-destroys");
    public static final Rule TERRAFORM_NEEDS_EMPTY_POOL = Rule.warning("terraform-needs-empty-pool");

    private FileRules() {}

    /** The violation as this validation would report it; none if it skips the rule. */
    public static Optional<Violation> violation(Rule rule, String path, String message, Validation validation) {
        if (validation.skips(rule.id())) {
            return Optional.empty();
        }
        return Optional.of(
                Violation.of(rule.id(), path, validation.isStrict() ? Severity.ERROR : rule.severity(), message));
    }
}
