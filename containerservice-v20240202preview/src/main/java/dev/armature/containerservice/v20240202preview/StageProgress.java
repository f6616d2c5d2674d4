package dev.armature.containerservice.v20240202preview;

import dev.armature.containerservice.v20240202preview.outputs.UpdateStageStatusResponse;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How far a stage has got. Its groups go side by side, and its wait follows them. */
public final class StageProgress extends Progress {
    private final List<GroupProgress> groups;
    private final Optional<WaitProgress> afterStageWait;

    StageProgress(UpdateStageStatusResponse stage, Instant now) {
        super(stage.name(), stage.status(), now);
        groups = stage.groups().stream()
                .map(group -> new GroupProgress(name(), group, now))
                .toList();
        afterStageWait = stage.afterStageWaitStatus().map(wait -> new WaitProgress(stage.name(), wait, now));
    }

    /** Its groups, in the service's order. */
    public List<GroupProgress> groups() {
        return groups;
    }

    /** The wait between its groups and the next stage. */
    public Optional<WaitProgress> afterStageWait() {
        return afterStageWait;
    }

    @Override
    List<Progress> parts() {
        return Stream.<Progress>concat(groups.stream(), afterStageWait.stream()).toList();
    }
}
