package dev.armature.containerservice.common;

import dev.armature.containerservice.common.UpdateRun.Group;
import dev.armature.containerservice.common.UpdateRun.Member;
import dev.armature.containerservice.common.UpdateRun.Stage;
import dev.armature.containerservice.common.UpdateRun.Status;
import dev.armature.core.common.ErrorDetailResponse;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Builds the status trees of runs. Times are in minutes from {@link #START}. */
final class MadeUpRuns {
    static final Instant START = Instant.parse("2025-03-12T09:00:00Z");

    private MadeUpRuns() {}

    static Instant minute(int minute) {
        return START.plusSeconds(60L * minute);
    }

    /** A status with no times, a start, or a start and an end. */
    static Status status(String state, int... minutes) {
        var status = ImmutableStatus.builder().state(state);
        if (minutes.length > 0) {
            status.startTime(minute(minutes[0]));
        }
        if (minutes.length > 1) {
            status.completedTime(minute(minutes[1]));
        }
        return status.build();
    }

    static Status with(Status status, ErrorDetailResponse error) {
        return status.toBuilder().error(error).build();
    }

    static ErrorDetailResponse error(String code, String message, ErrorDetailResponse... details) {
        return ErrorDetailResponse.builder()
                .code(code)
                .message(message)
                .details(List.of(details))
                .build();
    }

    static Member member(String name, Status status) {
        return ImmutableMember.builder().name(name).status(status).build();
    }

    static Group group(String name, Status status, Member... members) {
        return ImmutableGroup.builder()
                .name(name)
                .status(status)
                .members(List.of(members))
                .build();
    }

    static Stage stage(String name, Status status, Group... groups) {
        return ImmutableStage.builder()
                .name(name)
                .status(status)
                .groups(List.of(groups))
                .build();
    }

    static Stage waiting(Stage stage, int minutes, Status status) {
        var wait = ImmutableWait.builder().waitDurationInSeconds(60 * minutes).status(status);
        return stage.toBuilder().afterStageWaitStatus(wait.build()).build();
    }

    static UpdateRun run(Status status, Stage... stages) {
        var tree = ImmutableTree.builder().status(status).stages(List.of(stages));
        return ImmutableUpdateRun.builder().name("rollout").status(tree.build()).build();
    }

    /** One stage with one group, all in the state of the run. */
    static UpdateRun runOf(Status status, Member... members) {
        return run(status, stage("s", status, group("g", status, members)));
    }

    /**
     * A failed run: all is completed but {@code m-13}, which was skipped, one near the end, which is pending, and
     * the very last member, which failed.
     */
    static UpdateRun large(int stages, int groupsPerStage, int membersPerGroup) {
        Random random = new Random(1);
        int total = stages * groupsPerStage * membersPerGroup;
        List<Stage> allStages = new ArrayList<>();
        int stageStart = 0;
        for (int s = 0, number = 1; s < stages; s++) {
            var groups = new Group[groupsPerStage];
            int stageEnd = stageStart;
            for (int g = 0; g < groupsPerStage; g++) {
                var members = new Member[membersPerGroup];
                int time = stageStart;
                for (int m = 0; m < membersPerGroup; m++, number++) {
                    int end = time + 8 + random.nextInt(25);
                    Status status = status("Completed", time, end);
                    if (number == total) {
                        status = with(status("Failed", time, end), error("DrainFailed", "A pod would not leave."));
                    } else if (number == total - 27) {
                        status = with(status("Pending", time), error("WindowShut", "It opens on Saturday."));
                    } else if (number == 13) {
                        status = status("Skipped");
                    }
                    members[m] = member("m-" + number, status);
                    time = status.completedTime().isPresent() ? end : time;
                }
                groups[g] = group(
                        "region-" + s + "-" + g,
                        status(number > total ? "Failed" : "Completed", stageStart, time),
                        members);
                stageEnd = Math.max(stageEnd, time);
            }
            allStages.add(
                    s == stages - 1
                            ? stage("ring-" + s, status("Failed", stageStart, stageEnd), groups)
                            : waiting(
                                    stage("ring-" + s, status("Completed", stageStart, stageEnd + 120), groups),
                                    120,
                                    status("Completed", stageEnd, stageEnd + 120)));
            stageStart = stageEnd + 120;
        }
        return run(status("Failed", 0, stageStart - 120), allStages.toArray(Stage[]::new));
    }
}
