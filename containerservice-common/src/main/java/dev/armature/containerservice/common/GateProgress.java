package dev.armature.containerservice.common;

import dev.armature.containerservice.common.internal.progress.Words;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.json.ReportJson;
import dev.armature.core.internal.rules.View;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A place where a run waits to be let through. Its {@link #name()} is its display name. */
public final class GateProgress extends Progress {
    /** On which side of its stage or group a gate stands. */
    public enum Timing {
        /** It must open before the work starts. */
        BEFORE,
        /** It must open before the work counts as done. */
        AFTER;

        /** The gates on this side of a stage or a group, in a strategy or in a status. */
        List<View> gatesOf(View part) {
            return LaterFields.of(part, this == BEFORE ? "beforeGates" : "afterGates")
                    .items();
        }
    }

    private final View gate;
    private final String stage;
    private final Optional<String> group;
    private final Timing timing;

    private GateProgress(View gate, String stage, Optional<String> group, Timing timing, Instant now) {
        super(gate.field("displayName").text(), gate.field("status"), now);
        this.gate = gate;
        this.stage = stage;
        this.group = group;
        this.timing = timing;
    }

    static List<GateProgress> allOf(View part, String stage, Optional<String> group, Instant now) {
        return Stream.of(Timing.values())
                .flatMap(timing ->
                        timing.gatesOf(part).stream().map(gate -> new GateProgress(gate, stage, group, timing, now)))
                .toList();
    }

    /** The id to approve. A gate has none until the run reaches it. */
    public Optional<ResourceId> id() {
        return LaterFields.read(gate.field("gateId"), ResourceId.class);
    }

    /** The name of its stage. */
    public String stage() {
        return stage;
    }

    /** The name of its group; empty for a gate of the stage itself. */
    public Optional<String> group() {
        return group;
    }

    /** Whether it stands before or after that stage or group. */
    public Timing timing() {
        return timing;
    }

    /** How long it has been waiting; empty unless it is pending. */
    public Optional<Duration> age() {
        return elapsed().filter(time -> phase() == UpdatePhase.PENDING);
    }

    /** Its name, its place in the run and its GUID, on one line. */
    public String describe() {
        return Words.title(this)
                + id().map(id -> ", " + Wording.oneLine(id.name())).orElse("");
    }

    boolean answersTo(String text) {
        return Stream.of(name(), id().map(ResourceId::name).orElse(""), group.orElse(stage))
                .anyMatch(text::equalsIgnoreCase);
    }

    @Override
    ReportJson details(ReportJson json) {
        return json.put("id", id()).put("stage", stage).put("group", group).put("timing", timing);
    }
}
