package dev.armature.containerservice.common;

import dev.armature.containerservice.common.internal.Concurrency;
import dev.armature.core.internal.json.ReportJson;
import dev.armature.core.internal.rules.View;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** How far a stage has got. Its groups go side by side, and its wait follows them. */
public final class StageProgress extends Progress {
    private final List<GroupProgress> groups;
    private final List<GateProgress> gates;
    private final int maxConcurrency;
    private final Optional<WaitProgress> afterStageWait;

    StageProgress(View stage, Instant now) {
        super(stage.field("name").text(), stage.field("status"), now);
        groups = stage.field("groups").items().stream()
                .map(group -> new GroupProgress(name(), group, now))
                .toList();
        View wait = stage.field("afterStageWaitStatus");
        afterStageWait = wait.isPresent() ? Optional.of(new WaitProgress(name(), wait, now)) : Optional.empty();
        gates = GateProgress.allOf(stage, name(), Optional.empty(), now);
        maxConcurrency = Concurrency.count(
                        LaterFields.of(stage, "maxConcurrency").text())
                .orElse(Concurrency.MOST_IN_STAGE);
    }

    /** The members of all its groups. */
    public List<MemberProgress> members() {
        return groups.stream().flatMap(group -> group.members().stream()).toList();
    }

    /** Its groups, in the service's order. */
    public List<GroupProgress> groups() {
        return groups;
    }

    /** The wait between its groups and the next stage. */
    public Optional<WaitProgress> afterStageWait() {
        return afterStageWait;
    }

    /** Its own gates: those before it, and then those after it. */
    public List<GateProgress> gates() {
        return gates;
    }

    /** How many of its members may upgrade at once. */
    public int maxConcurrency() {
        return maxConcurrency;
    }

    @Override
    ReportJson details(ReportJson json) {
        return json.put("maxConcurrency", maxConcurrency)
                .put("gates", gates)
                .put("groups", groups)
                .put("afterStageWait", afterStageWait);
    }
}
