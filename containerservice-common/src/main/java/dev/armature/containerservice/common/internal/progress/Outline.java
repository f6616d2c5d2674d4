package dev.armature.containerservice.common.internal.progress;

import dev.armature.containerservice.common.GateProgress;
import dev.armature.containerservice.common.GateProgress.Timing;
import dev.armature.containerservice.common.GroupProgress;
import dev.armature.containerservice.common.Progress;
import dev.armature.containerservice.common.RunProgress;
import dev.armature.containerservice.common.StageProgress;
import dev.armature.containerservice.common.WaitProgress;
import java.util.List;
import java.util.stream.Stream;

/** Which parts of a run lie beneath which, in the order in which the run comes to them. */
public final class Outline {
    private Outline() {}

    /** The stages of a run, the groups and the wait of a stage, or the members of a group. */
    public static List<? extends Progress> workOf(Progress part) {
        if (part instanceof RunProgress run) {
            return run.stages();
        }
        if (part instanceof StageProgress stage) {
            return Stream.<Progress>concat(stage.groups().stream(), stage.afterStageWait().stream())
                    .toList();
        }
        return part instanceof GroupProgress group ? group.members() : List.of();
    }

    /** The part and all beneath it, gates included. */
    public static Stream<Progress> tree(Progress part) {
        return Stream.concat(Stream.of(part), beneath(part).flatMap(Outline::tree));
    }

    /** What gets a row directly beneath the part. A wait of no length gets none. */
    static List<Progress> rowsBeneath(Progress part) {
        return beneath(part)
                .filter(inner ->
                        !(inner instanceof WaitProgress wait && wait.duration().isZero()))
                .toList();
    }

    private static Stream<Progress> beneath(Progress part) {
        return Stream.of(gatesOf(part, Timing.BEFORE), workOf(part).stream(), gatesOf(part, Timing.AFTER))
                .flatMap(parts -> parts);
    }

    private static Stream<GateProgress> gatesOf(Progress part, Timing timing) {
        List<GateProgress> gates = List.of();
        if (part instanceof StageProgress stage) {
            gates = stage.gates();
        } else if (part instanceof GroupProgress group) {
            gates = group.gates();
        }
        return gates.stream().filter(gate -> gate.timing() == timing);
    }
}
