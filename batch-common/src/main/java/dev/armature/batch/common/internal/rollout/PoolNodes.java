package dev.armature.batch.common.internal.rollout;

import dev.armature.batch.common.PoolHealth;
import dev.armature.batch.common.ScalingError;
import dev.armature.batch.common.internal.formula.ParsedFormula;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.ServiceException;
import dev.armature.core.common.ErrorDetailResponse;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.path.FieldPath;
import dev.armature.core.internal.path.PathEdit;
import dev.armature.core.internal.planning.Capacity;
import dev.armature.core.internal.planning.NodeControl;
import dev.armature.core.internal.rules.View;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells a plan how a pool's nodes stand, and how to take them away gently. */
public final class PoolNodes implements NodeControl {
    static final String FIXED = "scaleSettings.fixedScale";
    static final String FORMULA = "scaleSettings.autoScale.formula";

    private static final String SCALE = "scaleSettings";
    private static final String OPTION = FIXED + ".nodeDeallocationOption";
    private static final String TASK_COMPLETION = "TaskCompletion";
    private static final Duration SHORTEST_RESIZE = Duration.ofMinutes(5);
    // No upper limit is documented. A longer drain sends its resize again.
    private static final Duration LONGEST_RESIZE = Duration.ofDays(1);

    /** For the mark that names this class. */
    public PoolNodes() {}

    @Override
    public Names names() {
        return new Names(SCALE, "disableAutoScale", "stopResize");
    }

    @Override
    public Status status(Resource pool) {
        PoolHealth health = health(pool);
        Nodes current = Nodes.current(health);
        Nodes target = Nodes.target(health);
        boolean scalesItself = View.of(pool).field("scaleSettings.autoScale").isPresent();
        long surplus = current.beyond(target).total();
        boolean isReady = health.state() == PoolHealth.State.READY
                && (scalesItself || surplus == 0)
                && health.errors().stream().noneMatch(ScalingError::isCurrent);
        return new Status(
                current.total(),
                target.total(),
                surplus,
                health.state() != PoolHealth.State.RESIZING,
                isReady,
                scalesItself,
                failure(pool, health));
    }

    private static Optional<ServiceException> failure(Resource pool, PoolHealth health) {
        if (!isOffTarget(health)) {
            return Optional.empty();
        }
        String outcome = health.missingNodes() > 0
                ? " did not get its nodes. "
                : " did not shrink within its resizeTimeout. To kill the tasks that hold it up, set its"
                        + " nodeDeallocationOption to Requeue. ";
        return health.errors().stream()
                .filter(error -> error.source() == ScalingError.Source.RESIZE)
                .findFirst()
                .map(error -> new ServiceException(
                        Wording.oneLine("Pool " + pool.findName().orElse("") + outcome + health),
                        200,
                        Map.of(),
                        ErrorDetailResponse.builder()
                                .code(error.code())
                                .message(error.message())
                                .build()));
    }

    private static boolean isOffTarget(PoolHealth health) {
        return health.state() == PoolHealth.State.SHORT_OF_TARGET
                || (health.state() == PoolHealth.State.READY
                        && !Nodes.current(health).equals(Nodes.target(health)));
    }

    @Override
    @SuppressWarnings("unchecked") // The result is of the pool's own class.
    public <R extends Resource> Optional<R> withTargetAsReached(R pool) {
        PoolHealth health = health(pool);
        if (!View.of(pool).field(FIXED).isPresent() || !isOffTarget(health)) {
            return Optional.empty();
        }
        Resource dedicated = with(pool, FIXED + ".targetDedicatedNodes", health.currentDedicatedNodes());
        return Optional.of((R) with(dedicated, FIXED + ".targetLowPriorityNodes", health.currentLowPriorityNodes()));
    }

    private static Resource with(Resource pool, String path, int value) {
        Schema<?> schema = Schema.of(pool);
        return (Resource) new PathEdit(FieldPath.parse(schema, path), value).applyTo(pool, schema.type());
    }

    @Override
    public long target(ResourceArgs<?> args) {
        return Nodes.fixedIn(args).total();
    }

    @Override
    public boolean shrinks(Resource pool, ResourceArgs<?> args) {
        return View.of(args).field(FIXED).isPresent()
                && Nodes.held(health(pool)).beyond(Nodes.fixedIn(args)).total() > 0;
    }

    @Override
    public boolean grows(Resource pool, ResourceArgs<?> args) {
        PoolHealth health = health(pool);
        Nodes heldOrAskedFor = Nodes.current(health).atLeast(Nodes.target(health));
        return Nodes.fixedIn(args).beyond(heldOrAskedFor).total() > 0;
    }

    @Override
    public <R extends Resource> ResourceArgs<R> emptied(ResourceArgs<R> args) {
        return args.with(SCALE, Nodes.NONE.asScale());
    }

    @Override
    public <R extends Resource> Optional<ResourceArgs<R>> onTrial(ResourceArgs<R> args) {
        return View.of(args)
                .field(FORMULA)
                .as(String.class)
                .flatMap(formula -> Nodes.singlesOf(formula).stream().findFirst())
                .map(one -> args.with(SCALE, one.asScale()));
    }

    @Override
    public <R extends Resource> Optional<ResourceArgs<R>> atSizeOf(Resource pool, ResourceArgs<R> args) {
        return View.of(args).field(FORMULA).isPresent()
                ? Optional.of(args.with(SCALE, Nodes.held(health(pool)).asScale()))
                : Optional.empty();
    }

    @Override
    public <R extends Resource> ResourceArgs<R> sparingTasks(ResourceArgs<R> args) {
        return View.of(args).field(OPTION).isSet() ? args : alwaysSparingTasks(args);
    }

    @Override
    public <R extends Resource> ResourceArgs<R> alwaysSparingTasks(ResourceArgs<R> args) {
        View pool = View.of(args);
        return pool.field(FIXED).isPresent() && !isPatient(pool.field(OPTION))
                ? args.with(OPTION, TASK_COMPLETION)
                : args;
    }

    private static boolean isPatient(View option) {
        return option.is(TASK_COMPLETION) || option.is("RetainedData");
    }

    @Override
    public <R extends Resource> ResourceArgs<R> draining(ResourceArgs<R> args, Duration longestWait) {
        Duration timeout =
                Collections.min(List.of(LONGEST_RESIZE, Collections.max(List.of(SHORTEST_RESIZE, longestWait))));
        return alwaysSparingTasks(args).with(FIXED + ".resizeTimeout", timeout);
    }

    @Override
    public Optional<String> riskToTasks(Resource pool, ResourceArgs<?> args) {
        View option = View.of(args).field(OPTION);
        if (shrinks(pool, args) && !isPatient(option)) {
            return Optional.of("Shrinking it kills the tasks that run on the nodes that go, because its"
                    + " nodeDeallocationOption is " + option.text() + ". Remove that to let them finish.");
        }
        View formula = View.of(args).field(FORMULA);
        boolean isNew = formula.isPresent()
                && !formula.text()
                        .strip()
                        .equals(View.of(pool).field(FORMULA).text().strip());
        if (isNew
                && Nodes.held(health(pool)).total() > 0
                && !ParsedFormula.of(formula.text()).sparesTasks()) {
            return Optional.of("If the new formula shrinks it, running tasks are killed. To let them finish, add"
                    + " $NodeDeallocationOption = taskcompletion;");
        }
        return Optional.empty();
    }

    @Override
    public Capacity capacity(ResourceId account, String apiVersion, Reads reads) {
        return AccountCapacity.read(account, apiVersion, reads);
    }

    static PoolHealth health(Resource pool) {
        return PoolHealth.of(pool, Instant.now());
    }
}
