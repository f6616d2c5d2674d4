package dev.armature.cli;

import dev.armature.client.PlanSet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a plan may do, and what it shows. */
final class PlanOptions {
    @Option(
            names = "--drain",
            paramLabel = "TIME",
            description =
                    "Lets a pool be emptied for a change that needs it, and waits this long for its tasks, such as 6h. No task is killed.")
    @Nullable
    Duration drain;

    @Option(
            names = "--recycle",
            description = "With --drain: also empties a pool for a change that its present nodes would not get.")
    boolean recycling;

    @Option(
            names = "--allow-replacement",
            description = "Lets a resource be deleted and made again, where a change needs that.")
    boolean replacing;

    @Option(
            names = "--allow-erasure",
            description = "Allows a write that may lose what cannot be seen, such as a secret that the files lack.")
    boolean erasing;

    @Option(names = "--ignore", paramLabel = "PATH", description = "Leaves a part as it is, such as tags.owner.")
    List<String> ignored = new ArrayList<>();

    @Option(
            names = "--resend",
            paramLabel = "PATH",
            description = "Sends the secrets at or under a path again, such as userAccounts.")
    List<String> resent = new ArrayList<>();

    @Option(
            names = "--reveal",
            description = "Shows command lines, environment values and the like. Secrets stay hidden.")
    boolean revealing;

    PlanSet appliedTo(PlanSet given) {
        PlanSet plans = drain == null ? given : given.draining(drain);
        plans = recycling ? plans.recycling() : plans;
        plans = replacing ? plans.allowingReplacement() : plans;
        plans = erasing ? plans.allowingErasure() : plans;
        plans = revealing ? plans.revealing() : plans;
        for (String path : ignored) {
            plans = plans.ignoring(path);
        }
        for (String path : resent) {
            plans = plans.resending(path);
        }
        return plans;
    }
}
