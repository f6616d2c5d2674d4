package dev.armature.pulumi;

import com.pulumi.core.Output;
import com.pulumi.resources.CustomResourceOptions;
import dev.armature.containerservice.v20240202preview.FleetMember;
import dev.armature.containerservice.v20240202preview.FleetMemberArgs;
import org.jspecify.annotations.Nullable;

/**
 * A cluster's membership of a fleet in a Pulumi program.
 *
 * <p>If {@code fleetMemberName} is left out, the provider uses the logical name.
 */
public final class FleetMemberResource extends ArmResource<FleetMember> {
    /** Declares a member under a logical name. */
    public FleetMemberResource(String name, FleetMemberArgs args) {
        this(name, args, null);
    }

    /** Declares a member, with Pulumi's options. */
    public FleetMemberResource(String name, FleetMemberArgs args, @Nullable CustomResourceOptions options) {
        this(name, Inputs.of(args), options);
    }

    /** Declares a member whose arguments come later, as a whole. */
    public FleetMemberResource(String name, Output<FleetMemberArgs> args) {
        this(name, args, null);
    }

    /** Declares a member whose arguments come later, with Pulumi's options. */
    public FleetMemberResource(String name, Output<FleetMemberArgs> args, @Nullable CustomResourceOptions options) {
        this(name, Inputs.of(args), options);
    }

    /** Declares a member that takes single inputs from outputs, or skips rules. */
    public FleetMemberResource(String name, Inputs<FleetMemberArgs> inputs) {
        this(name, inputs, null);
    }

    /** Declares a member from {@link Inputs}, with Pulumi's options. */
    public FleetMemberResource(String name, Inputs<FleetMemberArgs> inputs, @Nullable CustomResourceOptions options) {
        super(Registration.declare(name, FleetMemberArgs.class, inputs, options));
    }

    private FleetMemberResource(Registration<FleetMember> registration) {
        super(registration);
    }

    /** Looks up an existing member by its ARM id. Pulumi reads it, and does not manage it. */
    public static FleetMemberResource get(String name, Output<String> id, @Nullable CustomResourceOptions options) {
        return new FleetMemberResource(Registration.lookUp(name, FleetMember.class, id, options));
    }
}
