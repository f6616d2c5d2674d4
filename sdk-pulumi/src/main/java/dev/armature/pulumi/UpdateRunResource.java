package dev.armature.pulumi;

import com.pulumi.core.Output;
import com.pulumi.resources.CustomResourceOptions;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.containerservice.v20240202preview.UpdateRunArgs;
import org.jspecify.annotations.Nullable;

/**
 * A fleet's update run, created but not started, in a Pulumi program.
 *
 * <p>If {@code updateRunName} is left out, the provider uses the logical name.
 */
public final class UpdateRunResource extends ArmResource<UpdateRun> {
    /** Declares a run under a logical name. */
    public UpdateRunResource(String name, UpdateRunArgs args) {
        this(name, args, null);
    }

    /** Declares a run, with Pulumi's options. */
    public UpdateRunResource(String name, UpdateRunArgs args, @Nullable CustomResourceOptions options) {
        this(name, Inputs.of(args), options);
    }

    /** Declares a run whose arguments come later, as a whole. */
    public UpdateRunResource(String name, Output<UpdateRunArgs> args) {
        this(name, args, null);
    }

    /** Declares a run whose arguments come later, with Pulumi's options. */
    public UpdateRunResource(String name, Output<UpdateRunArgs> args, @Nullable CustomResourceOptions options) {
        this(name, Inputs.of(args), options);
    }

    /** Declares a run that takes single inputs from outputs, or skips rules. */
    public UpdateRunResource(String name, Inputs<UpdateRunArgs> inputs) {
        this(name, inputs, null);
    }

    /** Declares a run from {@link Inputs}, with Pulumi's options. */
    public UpdateRunResource(String name, Inputs<UpdateRunArgs> inputs, @Nullable CustomResourceOptions options) {
        super(Registration.declare(name, UpdateRunArgs.class, inputs, options));
    }

    private UpdateRunResource(Registration<UpdateRun> registration) {
        super(registration);
    }

    /** Looks up an existing run by its ARM id. Pulumi reads it, and does not manage it. */
    public static UpdateRunResource get(String name, Output<String> id, @Nullable CustomResourceOptions options) {
        return new UpdateRunResource(Registration.lookUp(name, UpdateRun.class, id, options));
    }
}
