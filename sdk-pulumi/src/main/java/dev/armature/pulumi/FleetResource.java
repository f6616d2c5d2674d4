package dev.armature.pulumi;

import com.pulumi.core.Output;
import com.pulumi.resources.CustomResourceOptions;
import dev.armature.containerservice.v20240202preview.Fleet;
import dev.armature.containerservice.v20240202preview.FleetArgs;
import org.jspecify.annotations.Nullable;

/**
 * A fleet of Kubernetes clusters in a Pulumi program.
 *
 * <p>If {@code fleetName} is left out, the provider uses the logical name and eight random characters.
 */
public final class FleetResource extends ArmResource<Fleet> {
    /** Declares a fleet under a logical name. */
    public FleetResource(String name, FleetArgs args) {
        this(name, args, null);
    }

    /** Declares a fleet, with Pulumi's options. */
    public FleetResource(String name, FleetArgs args, @Nullable CustomResourceOptions options) {
        this(name, Inputs.of(args), options);
    }

    /** Declares a fleet whose arguments come later, as a whole. */
    public FleetResource(String name, Output<FleetArgs> args) {
        this(name, args, null);
    }

    /** Declares a fleet whose arguments come later, with Pulumi's options. */
    public FleetResource(String name, Output<FleetArgs> args, @Nullable CustomResourceOptions options) {
        this(name, Inputs.of(args), options);
    }

    /** Declares a fleet that takes single inputs from outputs, or skips rules. */
    public FleetResource(String name, Inputs<FleetArgs> inputs) {
        this(name, inputs, null);
    }

    /** Declares a fleet from {@link Inputs}, with Pulumi's options. */
    public FleetResource(String name, Inputs<FleetArgs> inputs, @Nullable CustomResourceOptions options) {
        super(Registration.declare(name, FleetArgs.class, inputs, options));
    }

    private FleetResource(Registration<Fleet> registration) {
        super(registration);
    }

    /** Looks up an existing fleet by its ARM id. Pulumi reads it, and does not manage it. */
    public static FleetResource get(String name, Output<String> id, @Nullable CustomResourceOptions options) {
        return new FleetResource(Registration.lookUp(name, Fleet.class, id, options));
    }
}
