package dev.armature.batch.v20240701.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ArgsMarks.SentIfEmpty;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** A command that each node runs when it joins the pool or restarts. */
@Value.Immutable
public abstract class StartTaskArgs extends InputArgs {
    StartTaskArgs() {}

    /**
     * The command, needed once anything else is set. No shell runs it, so wrap variables and pipes in
     * {@code /bin/sh -c} or {@code cmd /c}. In a container, {@code ""} runs the image's entry point.
     */
    @Sensitive
    @SentIfEmpty
    public abstract Optional<String> commandLine();

    /**
     * The files downloaded before it starts, at most 100. With the command and the variables, they may total 32,768
     * characters.
     */
    public abstract List<ResourceFileArgs> resourceFiles();

    /** Its environment variables, each with a name of its own. */
    public abstract List<EnvironmentSettingArgs> environmentSettings();

    /** Who it runs as; the service's default is an automatic user without administrator rights. */
    public abstract Optional<UserIdentityArgs> userIdentity();

    /** Whether a node takes no tasks until this has succeeded; the service's default is true. */
    @Default("true")
    public abstract Optional<Boolean> waitForSuccess();

    /** How many more tries follow a failure, or -1 for no limit; the service's default is 0. */
    @Default("0")
    public abstract Optional<Integer> maxTaskRetryCount();

    /** The container to run it in, on a pool that has a container configuration. */
    public abstract Optional<TaskContainerSettingsArgs> containerSettings();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableStartTaskArgs.Builder {
        Builder() {}
    }
}
