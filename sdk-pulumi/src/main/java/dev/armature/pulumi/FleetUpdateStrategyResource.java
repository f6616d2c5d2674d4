package dev.armature.pulumi;

import com.pulumi.core.Output;
import com.pulumi.resources.CustomResourceOptions;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategy;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategyArgs;
import org.jspecify.annotations.Nullable;

/**
 * A fleet's update strategy in a Pulumi program.
 *
 * <p>If {@code updateStrategyName} is left out, the provider uses the logical name.
 */
public final class FleetUpdateStrategyResource extends ArmResource<FleetUpdateStrategy> {
    /** Declares a strategy under a logical name. */
    public FleetUpdateStrategyResource(String name, FleetUpdateStrategyArgs args) {
        this(name, args, null);
    }

    /** Declares a strategy, with Pulumi's options. */
    public FleetUpdateStrategyResource(
            String name, FleetUpdateStrategyArgs args, @Nullable CustomResourceOptions options) {
        this(name, Inputs.of(args), options);
    }

    /** Declares a strategy whose arguments come later, as a whole. */
    public FleetUpdateStrategyResource(String name, Output<FleetUpdateStrategyArgs> args) {
        this(name, args, null);
    }

    /** Declares a strategy whose arguments come later, with Pulumi's options. */
    public FleetUpdateStrategyResource(
            String name, Output<FleetUpdateStrategyArgs> args, @Nullable CustomResourceOptions options) {
        this(name, Inputs.of(args), options);
    }

    /** Declares a strategy that takes single inputs from outputs, or skips rules. */
    public FleetUpdateStrategyResource(String name, Inputs<FleetUpdateStrategyArgs> inputs) {
        this(name, inputs, null);
    }

    /** Declares a strategy from {@link Inputs}, with Pulumi's options. */
    public FleetUpdateStrategyResource(
            String name, Inputs<FleetUpdateStrategyArgs> inputs, @Nullable CustomResourceOptions options) {
        super(Registration.declare(name, FleetUpdateStrategyArgs.class, inputs, options));
    }

    private FleetUpdateStrategyResource(Registration<FleetUpdateStrategy> registration) {
        super(registration);
    }

    /** Looks up an existing strategy by its ARM id. Pulumi reads it, and does not manage it. */
    public static FleetUpdateStrategyResource get(
            String name, Output<String> id, @Nullable CustomResourceOptions options) {
        return new FleetUpdateStrategyResource(Registration.lookUp(name, FleetUpdateStrategy.class, id, options));
    }
}
