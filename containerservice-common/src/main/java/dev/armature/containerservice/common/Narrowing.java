package dev.armature.containerservice.common;

import dev.armature.containerservice.common.GateProgress.Timing;
import dev.armature.containerservice.common.internal.progress.Words;
import dev.armature.core.Model;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.rules.View;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The strategy of an ended run, cut down to the groups that have someone left behind. What a dropped stage or group
 * still held against the later stages moves before the next stage that stays. An empty stage could not keep it in
 * place, since the service skips one.
 */
final class Narrowing {
    private static final String WAIT = "afterStageWaitInSeconds";

    /** A gate for the next stage that stays, and the start of a sentence that says why. */
    private record Owed(Object gate, String why) {}

    private final Map<String, Object> strategy;
    private final List<Map<String, Object>> stages = new ArrayList<>();
    private final List<String> kept = new ArrayList<>();
    private final List<String> moved = new ArrayList<>();
    private final List<Owed> owed = new ArrayList<>();

    Narrowing(View whole, RunProgress run) {
        for (View stage : whole.field("stages").items()) {
            Optional<StageProgress> progress = named(stage, run.stages());
            if (progress.isPresent() && hasLeftBehind(progress.get().members())) {
                keep(stage, progress.get());
            } else {
                drop(stage, progress);
            }
        }
        strategy = fieldsOf(whole);
        strategy.put("stages", stages);
    }

    Map<String, Object> strategy() {
        return strategy;
    }

    /** Sentences on the gates and waits of the new run. */
    List<String> notes() {
        return kept.isEmpty()
                ? moved
                : Stream.concat(Stream.of("It keeps: " + Words.some(kept) + "."), moved.stream())
                        .toList();
    }

    private void keep(View stage, StageProgress progress) {
        Map<String, Object> narrowed = fieldsOf(stage);
        if (!owed.isEmpty()) {
            narrowed.put("beforeGates", settleBefore(stage));
        }
        progress.gates().forEach(gate -> kept.add(Words.title(gate)));
        List<Map<String, Object>> groups = new ArrayList<>();
        for (View group : stage.field("groups").items()) {
            Optional<GroupProgress> reached = named(group, progress.groups());
            if (reached.isPresent() && hasLeftBehind(reached.get().members())) {
                groups.add(fieldsOf(group));
                reached.get().gates().forEach(gate -> kept.add(Words.title(gate)));
            } else {
                dropGroup(group, reached);
            }
        }
        progress.afterStageWait()
                .filter(wait -> !wait.duration().isZero())
                .ifPresent(wait -> kept.add(Words.title(wait)));
        narrowed.put("groups", groups);
        stages.add(narrowed);
    }

    private List<Object> settleBefore(View stage) {
        if (!stage.knows("beforeGates")) {
            throw new IllegalStateException("A gate must stand before stage " + nameOf(stage)
                    + ", and this API version has none. Read the run at a newer one");
        }
        List<Object> gates = new ArrayList<>();
        for (Owed one : owed) {
            gates.add(one.gate());
            moved.add(one.why() + " stands before stage " + nameOf(stage) + ".");
        }
        owed.clear();
        stage.field("beforeGates").items().forEach(gate -> gates.add(fieldsOf(gate)));
        return gates;
    }

    private void drop(View stage, Optional<StageProgress> progress) {
        List<GateProgress> gates = progress.map(StageProgress::gates).orElse(List.of());
        List<GroupProgress> groups = progress.map(StageProgress::groups).orElse(List.of());
        String place = "stage " + nameOf(stage);
        oweUnopened(stage, Timing.BEFORE, place, gates);
        stage.field("groups").items().forEach(group -> dropGroup(group, named(group, groups)));
        oweUnopened(stage, Timing.AFTER, place, gates);
        progress.flatMap(Narrowing::unservedWait).ifPresent(stages.isEmpty() ? this::oweGateFor : this::addToLastWait);
    }

    private void dropGroup(View group, Optional<GroupProgress> progress) {
        List<GateProgress> gates = progress.map(GroupProgress::gates).orElse(List.of());
        for (Timing side : Timing.values()) {
            oweUnopened(group, side, "group " + nameOf(group), gates);
        }
    }

    /** A gate counts as opened only if the status says so. One that was skipped had nobody's approval. */
    private void oweUnopened(View part, Timing side, String place, List<GateProgress> reached) {
        List<String> opened = reached.stream()
                .filter(gate -> gate.timing() == side && gate.phase() == UpdatePhase.COMPLETED)
                .map(Progress::name)
                .collect(Collectors.toCollection(ArrayList::new));
        for (View gate : side.gatesOf(part)) {
            String name = gate.field("displayName").text();
            if (!opened.remove(name)) {
                owed.add(new Owed(fieldsOf(gate), "The " + Words.gate(name, side, place) + " was not opened, so it"));
            }
        }
    }

    /** A wait that was skipped while its stage was not is one that a user gave up. */
    private static Optional<WaitProgress> unservedWait(StageProgress stage) {
        return stage.afterStageWait()
                .filter(wait -> !wait.duration().isZero() && wait.phase() != UpdatePhase.COMPLETED)
                .filter(wait -> wait.phase() != UpdatePhase.SKIPPED || stage.phase() == UpdatePhase.SKIPPED);
    }

    private void addToLastWait(WaitProgress wait) {
        Map<String, Object> last = stages.get(stages.size() - 1);
        long before = last.get(WAIT) instanceof Number seconds ? seconds.longValue() : 0;
        last.put(WAIT, before + wait.duration().toSeconds());
        moved.add("The " + Words.title(wait) + " was not served, so it follows stage "
                + Wording.oneLine(String.valueOf(last.get("name"))) + ".");
    }

    /** A run cannot begin with a wait, and only the user can tell whether the time since has served. */
    private void oweGateFor(WaitProgress wait) {
        String title = Words.title(wait);
        String since = wait.startTime()
                .map(start -> ", begun " + Words.minute(start) + ",")
                .orElse("");
        owed.add(new Owed(
                Map.of("type", "Approval", "displayName", title),
                "The " + title + since + " was not served, so a gate for it"));
    }

    private static boolean hasLeftBehind(List<MemberProgress> members) {
        return members.stream().anyMatch(MemberProgress::isLeftBehind);
    }

    private static <P extends Progress> Optional<P> named(View planned, List<P> parts) {
        return parts.stream()
                .filter(part -> planned.field("name").is(part.name()))
                .findFirst();
    }

    private static String nameOf(View part) {
        return Wording.oneLine(part.field("name").text());
    }

    private static Map<String, Object> fieldsOf(View part) {
        return new LinkedHashMap<>(part.as(Model.class).map(Model::asMap).orElse(Map.of()));
    }
}
