package dev.armature.containerservice.common;

import dev.armature.containerservice.common.internal.progress.Outline;
import dev.armature.containerservice.common.internal.progress.Words;
import dev.armature.core.JsonReport;
import dev.armature.core.internal.json.ReportJson;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A part of a run whose state changed between two reads. */
public final class StateChange implements JsonReport {
    private final Optional<Progress> before;
    private final Progress part;

    private StateChange(Optional<Progress> before, Progress part) {
        this.before = before;
        this.part = part;
    }

    static List<StateChange> between(RunProgress earlier, RunProgress later) {
        Map<String, Progress> old = byPlace(earlier);
        return byPlace(later).entrySet().stream()
                .map(now -> new StateChange(Optional.ofNullable(old.get(now.getKey())), now.getValue()))
                .filter(StateChange::isNews)
                .toList();
    }

    /** Gates need not have names, so namesakes are counted. */
    private static Map<String, Progress> byPlace(RunProgress run) {
        Map<String, Progress> parts = new LinkedHashMap<>();
        Map<String, Integer> namesakes = new HashMap<>();
        Outline.tree(run).forEach(part -> {
            String name = part.getClass() + " " + part.name();
            parts.put(name + " " + namesakes.merge(name, 1, Integer::sum), part);
        });
        return parts;
    }

    /** After a restart, a part can fail again between two reads. */
    private boolean isNews() {
        return before.map(old -> !old.state().equalsIgnoreCase(part.state())
                        || !old.completedTime().equals(part.completedTime()))
                .orElse(part.phase() != UpdatePhase.NOT_STARTED);
    }

    /** The part as it is now. */
    public Progress part() {
        return part;
    }

    /** The phase that it was in. */
    public UpdatePhase before() {
        return before.map(Progress::phase).orElse(UpdatePhase.NOT_STARTED);
    }

    /** The stage that the part is, or is in; empty for the run itself. */
    public Optional<String> stage() {
        if (part instanceof MemberProgress member) {
            return Optional.of(member.stage());
        } else if (part instanceof GateProgress gate) {
            return Optional.of(gate.stage());
        } else if (part instanceof GroupProgress group) {
            return Optional.of(group.stage());
        }
        return part instanceof RunProgress ? Optional.empty() : Optional.of(part.name());
    }

    /** The group that the part is, or is in. */
    public Optional<String> group() {
        if (part instanceof MemberProgress member) {
            return Optional.of(member.group());
        } else if (part instanceof GateProgress gate) {
            return gate.group();
        }
        return part instanceof GroupProgress ? Optional.of(part.name()) : Optional.empty();
    }

    /** When it ended or began, as the service says; for any other change, when that was seen. */
    public Instant time() {
        return part.completedTime()
                .or(() -> part.startTime()
                        .filter(start -> !before.flatMap(Progress::startTime).equals(Optional.of(start))))
                .orElse(part.now());
    }

    @Override
    public String toJson() {
        return new ReportJson()
                .put("kind", Words.kind(part))
                .put("name", part.name())
                .put("stage", stage())
                .put("group", group())
                .put("time", time())
                .put("before", before.map(Progress::state).orElse("NotStarted"))
                .put("after", part.state())
                .put("reason", part.reason())
                .text();
    }

    /** One line, such as {@code member east-1: Running -> Completed}. */
    @Override
    public String toString() {
        return Words.title(part) + ": " + before.map(Words::state).orElse("Not started") + " -> " + Words.state(part)
                + Words.why(part).map(why -> " (" + why + ")").orElse("");
    }
}
