package dev.armature.core;

import dev.armature.core.internal.Schema;
import dev.armature.core.internal.rules.Validator;
import java.util.List;

/**
 * A resource that users make from arguments. That is every kind but a gate, which its run makes.
 *
 * @param <A> its arguments
 */
public abstract class WritableResource<A extends ResourceArgs<?>> extends Resource {
    /** Not API. */
    protected WritableResource() {}

    /**
     * The writable fields, as arguments to change and send back.
     *
     * <p>The service withholds secrets. Where one is required or implied, the result holds {@link Secret#unknown()},
     * and a request is refused until you replace it. A user's SSH key and an extension's {@code protectedSettings}
     * leave no trace, so they cannot be inferred: set them again, or sending the result drops them.
     *
     * <p>A run's {@code strategy} that is only the copy of its {@code updateStrategyId} is left out, because the
     * service takes just one of the two.
     *
     * @throws IllegalStateException if there is no id, or a field that the arguments require is missing
     */
    @SuppressWarnings("unchecked") // The class that stands for A.
    public final A toArgs() {
        return ArgsConversion.ofResource(this, (Class<A>) Schema.of(this).argsClass());
    }

    /**
     * What the rules say of this resource as it stands, with the paths of {@link #toArgs()}. That the service withholds
     * its secrets is no violation.
     *
     * @throws IllegalStateException as {@link #toArgs()} does
     */
    public final List<Violation> validate() {
        return toArgs().validate().stream()
                .filter(found -> !Validator.comesOfReporting(found))
                .toList();
    }
}
