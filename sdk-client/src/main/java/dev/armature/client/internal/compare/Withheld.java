package dev.armature.client.internal.compare;

import dev.armature.core.Model;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.marks.ArgsMarks.ImpliedSecret;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Works out, from a block's other fields, whether the service may hold a secret that it does not show. */
final class Withheld {
    private Withheld() {}

    /** Whether the block could not work without this secret. */
    static boolean isImplied(Property secret, Model current) {
        ImpliedSecret mark = secret.mark(ImpliedSecret.class);
        return mark != null
                && Arrays.stream(mark.when()).allMatch(sibling -> FieldValues.isSet(current, sibling))
                && Arrays.stream(mark.unless()).noneMatch(sibling -> FieldValues.isSet(current, sibling));
    }

    /** Whether to send the desired block, which lacks this optional secret, may erase it. */
    static boolean mayBeErased(Schema<?> schema, Property secret, Model current, @Nullable Model desired) {
        ImpliedSecret mark = secret.mark(ImpliedSecret.class);
        if (mark == null) {
            // Where a sibling has the mark, it speaks for this one, its alternative.
            return secret.isOptional()
                    && schema.properties().stream().allMatch(field -> field.mark(ImpliedSecret.class) == null);
        }
        return isImplied(secret, current)
                && Arrays.stream(mark.unless()).noneMatch(alternative -> FieldValues.isSet(desired, alternative));
    }
}
