package dev.armature.pulumi;

import com.pulumi.core.Output;
import com.pulumi.core.annotations.Export;
import com.pulumi.core.annotations.Import;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.ResourceArgs;
import dev.armature.containerservice.v20240202preview.Fleet;
import dev.armature.containerservice.v20240202preview.FleetArgs;
import org.jspecify.annotations.Nullable;

/**
 * A fleet of Kubernetes clusters in a Pulumi program.
 *
 * <p>If {@code fleetName} is left out, the provider uses the logical name and eight random characters.
 */
public final class FleetResource extends ArmResource<Fleet> {
    @Export(refs = Object.class)
    @Nullable
    Output<Object> eTag, hubProfile, identity, location, name, provisioningState, systemData, tags, type;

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
        this(Registration.declare(name, FleetArgs.class, inputs, new Imports(), options));
    }

    private FleetResource(Registration registration) {
        super(Fleet.class, registration);
    }

    /** Looks up an existing fleet by its ARM id. Pulumi reads it, and does not manage it. */
    public static FleetResource get(String name, Output<String> id, @Nullable CustomResourceOptions options) {
        return new FleetResource(Registration.lookUp(name, Fleet.class, id, options));
    }

    static final class Imports extends ResourceArgs {
        @Import
        @Nullable
        Output<Object> fleetName, hubProfile, identity, location, resourceGroupName, tags;
    }
}
