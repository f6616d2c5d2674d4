package dev.armature.pulumi;

import com.pulumi.core.Output;
import com.pulumi.resources.CustomResourceOptions;
import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import org.jspecify.annotations.Nullable;

/**
 * A Batch pool in a Pulumi program.
 *
 * <p>If {@code poolName} is left out, the provider uses the logical name.
 */
public final class PoolResource extends ArmResource<Pool> {
    /** Declares a pool under a logical name. */
    public PoolResource(String name, PoolArgs args) {
        this(name, args, null);
    }

    /** Declares a pool, with Pulumi's options. */
    public PoolResource(String name, PoolArgs args, @Nullable CustomResourceOptions options) {
        this(name, Inputs.of(args), options);
    }

    /** Declares a pool whose arguments come later, as a whole. */
    public PoolResource(String name, Output<PoolArgs> args) {
        this(name, args, null);
    }

    /** Declares a pool whose arguments come later, with Pulumi's options. */
    public PoolResource(String name, Output<PoolArgs> args, @Nullable CustomResourceOptions options) {
        this(name, Inputs.of(args), options);
    }

    /** Declares a pool that takes single inputs from outputs, or skips rules. */
    public PoolResource(String name, Inputs<PoolArgs> inputs) {
        this(name, inputs, null);
    }

    /** Declares a pool from {@link Inputs}, with Pulumi's options. */
    public PoolResource(String name, Inputs<PoolArgs> inputs, @Nullable CustomResourceOptions options) {
        super(Registration.declare(name, PoolArgs.class, inputs, options));
    }

    private PoolResource(Registration<Pool> registration) {
        super(registration);
    }

    /** Looks up an existing pool by its ARM id. Pulumi reads it, and does not manage it. */
    public static PoolResource get(String name, Output<String> id, @Nullable CustomResourceOptions options) {
        return new PoolResource(Registration.lookUp(name, Pool.class, id, options));
    }
}
