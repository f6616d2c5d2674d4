package dev.armature.client.internal.compare;

import dev.armature.core.Model;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.StatedValues;
import dev.armature.core.internal.marks.ArgsMarks.ImpliedSecret;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Works out, from a block's other fields, whether the service may hold a secret that it does not show. */
final class Withheld {
    private Withheld() {}

    /** Whether to send the desired block, which lacks this optional secret, may erase it. */
    static boolean mayBeErased(Schema<?> schema, Property secret, Model current, @Nullable Model desired) {
        ImpliedSecret mark = secret.mark(ImpliedSecret.class);
        if (mark == null) {
            // Where a sibling has the mark, it speaks for this one, its alternative.
            return secret.isOptional()
                    && schema.properties().stream().allMatch(field -> field.mark(ImpliedSecret.class) == null);
        }
        return StatedValues.impliesSecret(current, secret)
                && Arrays.stream(mark.unless()).noneMatch(alternative -> StatedValues.isSet(desired, alternative));
    }
}
