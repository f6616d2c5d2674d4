package dev.armature.pulumi;

import com.pulumi.core.Output;
import com.pulumi.core.annotations.Export;
import com.pulumi.core.annotations.Import;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.ResourceArgs;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategy;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategyArgs;
import org.jspecify.annotations.Nullable;

/**
 * A fleet's update strategy in a Pulumi program.
 *
 * <p>If {@code updateStrategyName} is left out, the provider uses the logical name.
 */
public final class FleetUpdateStrategyResource extends ArmResource<FleetUpdateStrategy> {
    @Export(refs = Object.class)
    @Nullable
    Output<Object> eTag, name, provisioningState, strategy, systemData, type;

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
        this(Registration.declare(name, FleetUpdateStrategyArgs.class, inputs, new Imports(), options));
    }

    private FleetUpdateStrategyResource(Registration registration) {
        super(FleetUpdateStrategy.class, registration);
    }

    /** Looks up an existing strategy by its ARM id. Pulumi reads it, and does not manage it. */
    public static FleetUpdateStrategyResource get(
            String name, Output<String> id, @Nullable CustomResourceOptions options) {
        return new FleetUpdateStrategyResource(Registration.lookUp(name, FleetUpdateStrategy.class, id, options));
    }

    static final class Imports extends ResourceArgs {
        @Import
        @Nullable
        Output<Object> fleetName, resourceGroupName, strategy, updateStrategyName;
    }
}
