package dev.armature.client.internal.compare;

import dev.armature.core.InputArgs;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.Severity;
import dev.armature.core.Violation;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.rules.Validator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules that a resource would break once a plan is applied.
 *
 * @param introduced those of the errors that the resource does not have already
 */
public record ErrorsAfterApply(List<Violation> errors, List<Violation> introduced) {
    static final ErrorsAfterApply PASSED = new ErrorsAfterApply(List.of(), List.of());

    public static <R extends Resource> ErrorsAfterApply of(Intent<R> intent, Comparison.Result<R> compared) {
        if (errorsIn(compared.merged(), intent).isEmpty()) {
            return PASSED;
        }
        ResourceArgs<R> before = Comparison.unchanged(intent);
        Set<String> old =
                errorsIn(before, intent).stream().map(ErrorsAfterApply::kind).collect(Collectors.toSet());
        List<Violation> errors = errorsIn(after(before, compared), intent);
        return new ErrorsAfterApply(
                errors,
                errors.stream().filter(error -> !old.contains(kind(error))).toList());
    }

    /** A field with no change stays as it is, with any secret that the arguments lack. */
    private static InputArgs after(InputArgs before, Comparison.Result<?> compared) {
        Schema<?> schema = Schema.of(before);
        Set<Property> changed = compared.notes().changedFields();
        @Nullable Object[] values = schema.newValues();
        for (Property field : schema.properties()) {
            values[field.slot()] = field.valueIn(changed.contains(field) ? compared.merged() : before);
        }
        return (InputArgs) schema.create(values, before.additionalProperties());
    }

    /** The arguments' errors that come of the user's own rules or strictness. These hold even if they are not new. */
    public static Stream<Violation> askedFor(Intent<?> intent) {
        List<Violation> anyway = intent.desired().validate();
        return errorsIn(intent.desired(), intent).stream().filter(error -> !anyway.contains(error));
    }

    static Set<String> paths(List<Violation> violations) {
        return violations.stream().map(Violation::path).collect(Collectors.toSet());
    }

    private static List<Violation> errorsIn(InputArgs args, Intent<?> intent) {
        return Validator.validate(args, intent.validation()).stream()
                .filter(violation -> violation.severity() == Severity.ERROR)
                .toList();
    }

    /** An item may stand elsewhere in the arguments' list than in the resource's. */
    private static String kind(Violation error) {
        return error.rule() + " " + error.path().replaceAll("\\[\\d+]", "[]");
    }
}
