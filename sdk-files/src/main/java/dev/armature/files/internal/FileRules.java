package dev.armature.files.internal;

import dev.armature.core.Severity;
import dev.armature.core.Validation;
import dev.armature.core.Violation;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.RuleSet;
import java.util.List;
import java.util.Optional;

/** The rules that only a file can break, since arguments have no place for what they are about. */
public final class FileRules implements RuleSet {
    public static final Rule BICEP_WARNING = Rule.warning("bicep-warning");
    public static final Rule TEMPLATE_UNREAD = Rule.warning("linked-template-unread");
    public static final Rule PROPERTY_IGNORED = Rule.warning("property-ignored");
    public static final Rule SECRET_IN_FILE = Rule.warning("secret-in-file");
    public static final Rule SECURE_DEFAULT = Rule.warning("secure-parameter-default");
    public static final Rule VERSION_RETIRED = Rule.warning("api-version-retired");
    public static final Rule TERRAFORM_DESTROYS = Rule.warning("terraform-destroys");
    public static final Rule TERRAFORM_KILLS_TASKS = Rule.warning("terraform-kills-tasks");
    public static final Rule TERRAFORM_NEEDS_EMPTY_POOL = Rule.warning("terraform-needs-empty-pool");

    /** For the service loader. */
    public FileRules() {}

    @Override
    public List<Rule> rules() {
        return List.of(
                BICEP_WARNING,
                TEMPLATE_UNREAD,
                PROPERTY_IGNORED,
                SECRET_IN_FILE,
                SECURE_DEFAULT,
                VERSION_RETIRED,
                TERRAFORM_DESTROYS,
                TERRAFORM_KILLS_TASKS,
                TERRAFORM_NEEDS_EMPTY_POOL);
    }

    /** The violation as this validation would report it; none if it skips the rule. */
    public static Optional<Violation> violation(Rule rule, String path, String message, Validation validation) {
        if (validation.skips(rule.id())) {
            return Optional.empty();
        }
        return Optional.of(
                Violation.of(rule.id(), path, validation.isStrict() ? Severity.ERROR : rule.severity(), message));
    }
}
