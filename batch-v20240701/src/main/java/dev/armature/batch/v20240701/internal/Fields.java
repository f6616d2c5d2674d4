package dev.armature.batch.v20240701.internal;

import static dev.armature.core.internal.rules.Text.isSet;

import dev.armature.batch.v20240701.inputs.ComputeNodeIdentityReferenceArgs;
import dev.armature.core.Secret;
import java.util.Optional;

/** Questions that rules ask of optional fields. */
final class Fields {
    private Fields() {}

    static <T> boolean is(Optional<T> field, T value) {
        return field.isPresent() && field.get().equals(value);
    }

    /** A withheld secret counts, since it has a rule of its own. */
    static boolean hasSecret(Optional<Secret> secret) {
        return secret.isPresent()
                && !(secret.get().isKnown() && secret.get().reveal().isEmpty());
    }

    static boolean hasIdentity(Optional<ComputeNodeIdentityReferenceArgs> reference) {
        return reference.isPresent() && isSet(reference.get().resourceId());
    }
}
