package dev.armature.batch.common;

import static java.util.Objects.requireNonNull;

import dev.armature.batch.common.ScalingError.Source;
import dev.armature.core.JsonReport;
import dev.armature.core.OpenEnum;
import dev.armature.core.Resource;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.DurationText;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.json.ReportJson;
import dev.armature.core.internal.rules.View;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Whether a pool has the nodes that it should have, and if not, why.
 *
 * <p>The service's own states do not tell: a pool that ran into a quota is {@code Succeeded} and {@code Steady}, and an
 * error stays on a pool long after it has ceased to matter.
 */
public final class PoolHealth implements JsonReport {
    /** Where a pool stands. */
    public enum State {
        /** It is steady, with at least its target of each kind of node. The target may be zero. */
        READY,
        /** Nodes are being added or removed, or a resize is being stopped. */
        RESIZING,
        /** It is steady, but lacks nodes of one kind or both. */
        SHORT_OF_TARGET,
        /** It is being deleted. */
        DELETING,
        /** The document lacks its allocation state or node counts, or has a state that this version does not know. */
        UNKNOWN
    }

    // The service ends a resize at its time-out, but not to the second.
    private static final Duration RESIZE_GRACE = Duration.ofMinutes(5);

    private final String name;
    private final NodeCounts current;
    private final NodeCounts target;
    private final State state;
    private final List<ScalingError> errors;
    private final Optional<Duration> overdueFor;
    private final Optional<Duration> stuckFor;
    private final Optional<String> lastEvaluation;

    private PoolHealth(String name, View pool, Instant now) {
        this.name = name;
        current = NodeCounts.current(pool);
        target = NodeCounts.target(pool, now);
        state = stateOf(pool, current.shortOf(target));
        errors = errorsOf(pool, current.equals(target), now);
        overdueFor = overdueFor(pool, now);
        stuckFor = state == State.RESIZING ? stuckFor(pool.field("resizeOperationStatus"), now) : Optional.empty();
        lastEvaluation = pool.field("autoScaleRun.results")
                .as(String.class)
                .filter(results -> NodeCounts.scalesItself(pool) && !results.isBlank());
    }

    /**
     * The health of a {@code Pool} of any API version, with its errors aged as at {@code now}.
     *
     * @throws IllegalArgumentException if the resource is not a pool
     */
    public static PoolHealth of(Resource pool, Instant now) {
        String kind = Schema.of(requireNonNull(pool, "pool")).name();
        if (!kind.equals("Pool")) {
            throw new IllegalArgumentException("pool must be a Pool, not " + kind);
        }
        String name =
                pool.findName().or(() -> pool.findId().map(ResourceId::name)).orElse("");
        return new PoolHealth(name, View.of(pool), requireNonNull(now, "now"));
    }

    /** The pool's name, or {@code ""} if its document has none. */
    public String name() {
        return name;
    }

    /** Where the pool stands. */
    public State state() {
        return state;
    }

    /** Whether the pool is ready or resizing, with no {@linkplain ScalingError#isCurrent() current} error and nothing overdue. */
    public boolean isHealthy() {
        return (state == State.READY || state == State.RESIZING)
                && errors.stream().noneMatch(ScalingError::isCurrent)
                && !isAutoScaleOverdue()
                && !isResizeOverdue();
    }

    /** Whether it is still resizing well after the resize's time-out. */
    public boolean isResizeOverdue() {
        return stuckFor.isPresent();
    }

    /** The variables as its formula last left them, in the service's text. They tell why it chose its target. */
    public Optional<String> lastEvaluation() {
        return lastEvaluation;
    }

    /** Whether its formula has gone unevaluated for over three intervals. Turning autoscale off and on can cure that. */
    public boolean isAutoScaleOverdue() {
        return overdueFor.isPresent();
    }

    @Override
    public String toJson() {
        return new ReportJson()
                .put("name", name)
                .put("state", state)
                .put("healthy", isHealthy())
                .put("currentDedicatedNodes", current.dedicated())
                .put("targetDedicatedNodes", target.dedicated())
                .put("currentLowPriorityNodes", current.lowPriority())
                .put("targetLowPriorityNodes", target.lowPriority())
                .put("missingNodes", missingNodes())
                .put("autoScaleOverdue", isAutoScaleOverdue())
                .put("resizeOverdue", isResizeOverdue())
                .put("lastEvaluation", lastEvaluation)
                .put("errors", errors)
                .text();
    }

    /** The dedicated nodes that the pool has. */
    public int currentDedicatedNodes() {
        return current.dedicated();
    }

    /** The dedicated nodes that it should have: the fixed number, or what its formula last asked for. */
    public int targetDedicatedNodes() {
        return target.dedicated();
    }

    /** The low-priority nodes that the pool has. */
    public int currentLowPriorityNodes() {
        return current.lowPriority();
    }

    /** The low-priority nodes that it should have: the fixed number, or what its formula last asked for. */
    public int targetLowPriorityNodes() {
        return target.lowPriority();
    }

    /** The nodes that the pool lacks. A surplus of one kind does not make up for the other. */
    public int missingNodes() {
        return current.shortOf(target);
    }

    /** The errors of the last resize, then that of the last autoscale evaluation, however old. */
    public List<ScalingError> errors() {
        return errors;
    }

    /** The state and the node counts on one line, then a line for each error and for the last evaluation. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(stateInWords());
        text.append(": " + current.dedicated() + " of " + target.dedicated() + " dedicated and ");
        text.append(current.lowPriority() + " of " + target.lowPriority() + " low-priority nodes");
        errors.forEach(error -> text.append("\n  ").append(error));
        overdueFor.ifPresent(
                age -> text.append("\n  Autoscale is overdue: it last ran " + DurationText.of(age) + " ago"));
        stuckFor.ifPresent(age -> text.append("\n  The resize is overdue: it began " + DurationText.of(age) + " ago"));
        lastEvaluation.ifPresent(
                results -> text.append("\n  Last evaluation: " + Wording.oneLine(results.replace(";", "; "))));
        return text.toString();
    }

    String stateInWords() {
        return switch (state) {
            case READY -> "Ready";
            case RESIZING -> "Resizing";
            case SHORT_OF_TARGET -> "Short of target";
            case DELETING -> "Being deleted";
            case UNKNOWN -> "Unknown";
        };
    }

    private static Optional<Duration> stuckFor(View resize, Instant now) {
        Duration timeout = resize.field("resizeTimeout").as(Duration.class).orElse(Duration.ofMinutes(15));
        return resize.field("startTime")
                .as(Instant.class)
                .map(start -> Duration.between(start, now))
                .filter(age -> age.minus(RESIZE_GRACE).compareTo(timeout) > 0);
    }

    private static Optional<Duration> overdueFor(View pool, Instant now) {
        Duration interval = pool.field("scaleSettings.autoScale.evaluationInterval")
                .as(Duration.class)
                .orElse(Duration.ofMinutes(15));
        return pool.field("autoScaleRun.evaluationTime")
                .as(Instant.class)
                .map(last -> Duration.between(last, now))
                .filter(age -> NodeCounts.scalesItself(pool) && age.dividedBy(3).compareTo(interval) > 0);
    }

    private static State stateOf(View pool, int missingNodes) {
        View provisioning = pool.field("provisioningState");
        if (provisioning.is("Deleting")) {
            return State.DELETING;
        }
        View allocation = pool.field("allocationState");
        if (allocation.is("Resizing") || allocation.is("Stopping")) {
            return State.RESIZING;
        }
        boolean counted = pool.field("currentDedicatedNodes").isPresent()
                || pool.field("currentLowPriorityNodes").isPresent();
        boolean provisioned =
                provisioning.as(OpenEnum.class).map(OpenEnum::isKnown).orElse(true);
        if (!allocation.is("Steady") || !counted || !provisioned) {
            return State.UNKNOWN;
        }
        return missingNodes > 0 ? State.SHORT_OF_TARGET : State.READY;
    }

    private static List<ScalingError> errorsOf(View pool, boolean atTarget, Instant now) {
        List<ScalingError> errors = new ArrayList<>();
        View resize = pool.field("resizeOperationStatus");
        Optional<Instant> started = resize.field("startTime").as(Instant.class);
        for (View error : resize.field("errors").items()) {
            errors.add(new ScalingError(Source.RESIZE, error, started, now, !atTarget));
        }
        View run = pool.field("autoScaleRun");
        if (run.field("error").isPresent()) {
            Optional<Instant> evaluated = run.field("evaluationTime").as(Instant.class);
            boolean current = NodeCounts.scalesItself(pool) && !NodeCounts.isLeftOver(evaluated, now);
            errors.add(new ScalingError(Source.AUTOSCALE, run.field("error"), evaluated, now, current));
        }
        return List.copyOf(errors);
    }
}
