package dev.armature.containerservice.common;

import static java.util.Objects.requireNonNull;

import dev.armature.containerservice.common.internal.progress.Forecast;
import dev.armature.containerservice.common.internal.progress.MarkdownSummary;
import dev.armature.containerservice.common.internal.progress.Outline;
import dev.armature.containerservice.common.internal.progress.TextTree;
import dev.armature.containerservice.common.internal.progress.Timeline;
import dev.armature.containerservice.common.internal.progress.Words;
import dev.armature.core.Resource;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.Suggestions;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.json.ReportJson;
import dev.armature.core.internal.rules.View;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How far an update run had got when it was read: who is upgraded, who failed or is held up, and why.
 *
 * <p>Each state is the service's own; none is worked out from the parts beneath it. Missing parts and unknown states
 * never throw.
 */
public final class RunProgress extends Progress {
    private final Optional<ResourceId> id;
    private final Optional<String> target;
    private final List<StageProgress> stages;
    private final List<MemberProgress> members;

    private RunProgress(String name, Resource run, Instant now) {
        super(name, View.of(run).field("status.status"), now);
        id = run.findId();
        View upgrade = View.of(run).field("managedClusterUpdate.upgrade");
        target = upgrade.field("kubernetesVersion").isSet()
                ? Optional.of(upgrade.field("kubernetesVersion").text())
                : Optional.of(upgrade.field("type").text()).filter(type -> !type.isEmpty());
        // A member can be left pending in a run that is over. Its time stops with the run's.
        Instant until = completedTime().orElse(now);
        stages = View.of(run).field("status.stages").items().stream()
                .map(stage -> new StageProgress(stage, until))
                .toList();
        members = stages.stream().flatMap(stage -> stage.members().stream()).toList();
    }

    /**
     * The progress of an {@code UpdateRun} of any API version, with what is under way timed until {@code now}.
     *
     * @throws IllegalArgumentException if the resource is not an update run
     */
    public static RunProgress of(Resource run, Instant now) {
        String kind = Schema.of(requireNonNull(run, "run")).name();
        if (!kind.equals("UpdateRun")) {
            throw new IllegalArgumentException("run must be an UpdateRun, not " + kind);
        }
        String name =
                run.findName().or(() -> run.findId().map(ResourceId::name)).orElse("");
        return new RunProgress(name, run, requireNonNull(now, "now"));
    }

    /** The run's id, which tells it from a namesake in another fleet. A fragment may lack it. */
    public Optional<ResourceId> id() {
        return id;
    }

    /** What it upgrades to: a Kubernetes version, or else the kind of upgrade, such as {@code NodeImageOnly}. */
    public Optional<String> target() {
        return target;
    }

    /** The stages, in order. */
    public List<StageProgress> stages() {
        return stages;
    }

    /** Every member, by stage and then by group. */
    public List<MemberProgress> members() {
        return members;
    }

    /** The members in this phase. */
    public List<MemberProgress> members(UpdatePhase phase) {
        requireNonNull(phase, "phase");
        return members.stream().filter(member -> member.phase() == phase).toList();
    }

    /** The number of members in this phase. */
    public int count(UpdatePhase phase) {
        return members(phase).size();
    }

    /** The stage that is under way, its wait included, or else the one at which the run failed or was stopped. */
    public Optional<StageProgress> currentStage() {
        if (phase() == UpdatePhase.COMPLETED || phase() == UpdatePhase.SKIPPED) {
            return Optional.empty();
        }
        return stages.stream()
                .filter(stage ->
                        stage.isUnderWay() || Outline.workOf(stage).stream().anyMatch(Progress::isUnderWay))
                .findFirst()
                .or(() -> stages.stream()
                        .filter(stage -> stage.phase() == UpdatePhase.FAILED || stage.phase() == UpdatePhase.STOPPED)
                        .findFirst());
    }

    /** The wait that the run is sitting out, if it is between stages. */
    public Optional<WaitProgress> currentWait() {
        return currentStage().flatMap(StageProgress::afterStageWait).filter(wait -> wait.isUnderWay() && !isFinished());
    }

    /**
     * What failed, each with its {@link #cause()}: as a rule, members. A group, a stage or the run itself is listed only
     * if nothing beneath it accounts for its failure. Each is the same object as in {@link #members()} or the tree.
     */
    public List<Progress> failures() {
        return List.copyOf(failuresIn(this));
    }

    /** The members that are held up, each with its {@link #reason()}. */
    public List<MemberProgress> pending() {
        return members(UpdatePhase.PENDING);
    }

    /**
     * The members that this run has not upgraded, or not yet. A completed run can have some: those that a user skipped,
     * and those that the service skipped, perhaps for being at the target already.
     */
    public List<MemberProgress> notUpgraded() {
        return members.stream()
                .filter(member -> member.phase() != UpdatePhase.COMPLETED)
                .toList();
    }

    /** The gates that wait to be opened. A run that is stopping, or has ended, waits at none. */
    public List<GateProgress> pendingGates() {
        return isFinished() || phase() == UpdatePhase.STOPPING ? List.of() : pendingGatesWithin();
    }

    /**
     * The pending gate that has this display name, GUID, stage or group; or, for null, the only one.
     *
     * @throws IllegalArgumentException naming the pending gates, unless just one is meant
     */
    public GateProgress pendingGate(@Nullable String name) {
        List<GateProgress> pending = pendingGates();
        if (pending.isEmpty()) {
            throw new IllegalArgumentException("The run waits at no gate. It is " + Words.state(this));
        }
        List<GateProgress> meant = pending.stream()
                .filter(gate -> name == null || gate.answersTo(name))
                .toList();
        if (meant.size() == 1) {
            return meant.get(0);
        }
        String fault = meant.isEmpty() ? "No pending gate has that name." : "Several gates are pending. Name one.";
        throw new IllegalArgumentException(pending.stream()
                .map(gate -> "\n  " + gate.describe())
                .collect(Collectors.joining("", fault + " The run waits at:", "")));
    }

    /**
     * What a skip of this part would pass over: the members, gates and waits in it that are not yet done with.
     *
     * @param type {@code Member}, {@code Group}, {@code Stage} or {@code AfterStageWait}
     * @throws IllegalArgumentException if the run has no such part, or nothing is left of it
     */
    public List<Progress> skippedWith(String type, String name) {
        Progress target = type.equals("AfterStageWait") ? waitAfter(name) : part(type.toLowerCase(Locale.ROOT), name);
        List<Progress> left = Outline.tree(target)
                .filter(part -> part instanceof MemberProgress
                        || part instanceof GateProgress
                        || (part instanceof WaitProgress wait
                                && !wait.duration().isZero()))
                .filter(part -> part.phase() != UpdatePhase.COMPLETED && part.phase() != UpdatePhase.SKIPPED)
                .toList();
        if (left.isEmpty()) {
            throw new IllegalArgumentException(
                    "Nothing is left to skip of " + Words.title(target) + ": it is " + Words.state(target));
        }
        return left;
    }

    private Progress waitAfter(String stage) {
        return ((StageProgress) part("stage", stage))
                .afterStageWait()
                .filter(wait -> !wait.duration().isZero())
                .orElseThrow(() -> new IllegalArgumentException("The stage " + Wording.quote(stage) + " has no wait"));
    }

    private Progress part(String kind, String name) {
        Map<String, Progress> parts = new LinkedHashMap<>();
        Outline.tree(this).filter(part -> Words.kind(part).equals(kind)).forEach(part -> parts.put(part.name(), part));
        Progress part = parts.get(name);
        if (part == null) {
            String advice = Suggestions.advice(name, parts.keySet(), "");
            throw new IllegalArgumentException(
                    ("The run has no " + kind + " " + Wording.quote(name) + ". " + advice).strip());
        }
        return part;
    }

    /** Whether the run did its job. */
    public RunOutcome outcome() {
        if (!isFinished()) {
            return RunOutcome.UNFINISHED;
        }
        if (phase() == UpdatePhase.FAILED || count(UpdatePhase.FAILED) > 0) {
            return RunOutcome.FAILED;
        }
        return phase() == UpdatePhase.STOPPED || members.stream().anyMatch(MemberProgress::isLeftBehind)
                ? RunOutcome.INCOMPLETE
                : RunOutcome.SUCCEEDED;
    }

    /** Why a run that has ended did not succeed, on one line. Empty if it did, or has not ended. */
    public Optional<String> shortfall() {
        if (outcome() == RunOutcome.SUCCEEDED || outcome() == RunOutcome.UNFINISHED) {
            return Optional.empty();
        }
        List<MemberProgress> unreached = members.stream()
                .filter(member -> member.isLeftBehind() && !member.isSkippedByRequest())
                .filter(member -> member.phase() != UpdatePhase.FAILED)
                .toList();
        return Optional.of((phase() == UpdatePhase.STOPPED ? "The run was stopped." : "The run did not succeed.")
                + listed("Failed", failures())
                + listed("Skipped by request", skippedByRequest())
                + listed("Not reached", unreached));
    }

    private static String listed(String heading, List<? extends Progress> parts) {
        return parts.isEmpty() ? "" : " " + heading + ": " + Words.some(namesOf(parts)) + ".";
    }

    /** The members that a user skipped, alone or with their group or stage. */
    public List<MemberProgress> skippedByRequest() {
        return members.stream().filter(MemberProgress::isSkippedByRequest).toList();
    }

    /**
     * The members that the service skipped. Each one's {@code message()} says why: as a rule it is up to date, but it may
     * also be that no node image fits it.
     */
    public List<MemberProgress> skippedByService() {
        return members.stream().filter(MemberProgress::isSkippedByService).toList();
    }

    /**
     * When the run should end, from the times of its members so far, its concurrency and its waits. Gates and maintenance
     * windows that are still to come count for nothing. Empty unless it is running, no gate is pending, and a member has
     * been upgraded.
     */
    public Optional<Instant> estimatedEnd() {
        return Forecast.end(this, now());
    }

    /** The members that took, or are taking, over three times the median time. Empty until three have been upgraded. */
    public List<MemberProgress> slowMembers() {
        return Forecast.slowMembers(this);
    }

    /** The parts whose state is not what it was at an earlier read of the same run, in the order of the run. It throws {@link IllegalArgumentException} for another run. */
    public List<StateChange> changesSince(RunProgress earlier) {
        boolean isSame = (id.isPresent() && earlier.id.isPresent())
                ? id.equals(earlier.id)
                : name().equalsIgnoreCase(earlier.name());
        if (!isSame) {
            throw new IllegalArgumentException("The earlier progress is of another run: "
                    + Wording.escaped(earlier.id.map(ResourceId::toString).orElse(earlier.name())));
        }
        return StateChange.between(earlier, this);
    }

    /**
     * A summary for a chat, trouble first. Names and messages are in code spans, so that they stay text.
     *
     * @param mostLines at least 1
     */
    public String toMarkdown(int mostLines) {
        if (mostLines < 1) {
            throw new IllegalArgumentException("A summary takes at least 1 line, not " + mostLines);
        }
        return MarkdownSummary.of(this, mostLines);
    }

    /** A summary, a progress bar and a tree of the whole run, for a terminal or a log. Control characters are dropped. */
    public String toText() {
        return TextTree.of(this);
    }

    /**
     * A timeline of the stages, groups, members, gates and waits, as an SVG document with no script and no link. Up to 40
     * members get a row each; in a larger run, each group does. Markup in names and messages stays text.
     */
    public String toSvg() {
        return Timeline.of(this);
    }

    /** The name, the state and the counts, on one line. */
    @Override
    public String toString() {
        return Words.label(this) + ": " + Words.state(this) + ", " + Words.summary(this);
    }

    @Override
    ReportJson details(ReportJson json) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        Stream.of(UpdatePhase.values()).forEach(phase -> counts.put(phase.name(), count(phase)));
        return json.put("id", id)
                .put("target", target)
                .put("outcome", outcome())
                .put("estimatedEnd", estimatedEnd())
                .put("memberCounts", counts)
                .put("failures", failures())
                .put("pendingGates", pendingGates())
                .put("slowMembers", namesOf(slowMembers()))
                .put("skippedByRequest", namesOf(skippedByRequest()))
                .put("skippedByService", namesOf(skippedByService()))
                .put("stages", stages);
    }

    static List<String> namesOf(List<? extends Progress> parts) {
        return parts.stream().map(Progress::name).toList();
    }

    private static List<Progress> failuresIn(Progress part) {
        List<Progress> failures = new ArrayList<>();
        Outline.workOf(part).forEach(inner -> failures.addAll(failuresIn(inner)));
        boolean explained =
                failures.stream().anyMatch(failure -> failure.reason().isPresent());
        if (part.phase() == UpdatePhase.FAILED
                && (failures.isEmpty() || (!explained && part.reason().isPresent()))) {
            failures.add(part);
        }
        return failures;
    }
}
