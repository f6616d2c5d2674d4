package dev.armature.client.internal.plan;

import dev.armature.client.Change.Effect;
import dev.armature.client.Plan.Action;
import dev.armature.client.PlanRefusedException;
import dev.armature.client.internal.Lazy;
import dev.armature.client.internal.compare.Choices;
import dev.armature.client.internal.compare.Comparison;
import dev.armature.client.internal.compare.ComparisonNotes.Remark;
import dev.armature.client.internal.compare.FieldChange;
import dev.armature.client.internal.compare.Intent;
import dev.armature.client.internal.compare.Lifecycle;
import dev.armature.client.internal.compare.ShownChange;
import dev.armature.client.internal.compare.Unsupplied;
import dev.armature.client.internal.plan.Surroundings.Fate;
import dev.armature.core.ArmRequest;
import dev.armature.core.InputArgs;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.Wording;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The plan for one resource, which the public {@code Plan} wraps. Nothing is worked out until it is asked for. */
public final class ResourcePlan<R extends Resource> {
    private final Intent<R> intent;
    private final Surroundings<R> around;
    private final Lazy<Difference<R>> difference;
    private final Lazy<Action> action = new Lazy<>(this::chooseAction);
    private final Lazy<PlanRequests<R>> writes = new Lazy<>(() -> PlanRequests.of(this));
    private final Lazy<List<PlanStep>> steps = new Lazy<>(() -> Schedule.of(this));
    private final Lazy<List<String>> warnings = new Lazy<>(() -> PlanWarnings.of(this));

    private ResourcePlan(Intent<R> intent, Surroundings<R> around, Lazy<Difference<R>> difference) {
        this.intent = intent;
        this.around = around;
        this.difference = difference;
    }

    private ResourcePlan(Intent<R> intent, Surroundings<R> around) {
        this(intent, around, new Lazy<>(() -> Difference.of(intent, around.newer())));
    }

    /** A resource that is being deleted counts as gone, once that has been waited for. */
    public static <R extends Resource> ResourcePlan<R> of(Intent<R> intent) {
        R current = intent.current();
        if (current == null || current.findId().isEmpty() || !Lifecycle.isBeingDeleted(current)) {
            return new ResourcePlan<>(intent, Surroundings.unknown());
        }
        return new ResourcePlan<>(
                current.id().equals(intent.target()) && !intent.isToDelete() ? intent.fromNothing() : intent,
                Surroundings.<R>unknown().withFate(Fate.LEAVING));
    }

    /** The plan for another intent, in the same surroundings. */
    public ResourcePlan<R> with(Intent<R> other) {
        return new ResourcePlan<>(
                other, Objects.equals(other.current(), intent.current()) ? around : around.withNewer(Optional.empty()));
    }

    public ResourcePlan<R> with(Surroundings<R> other) {
        return other.newer().equals(around.newer())
                ? new ResourcePlan<>(intent, other, difference)
                : new ResourcePlan<>(intent, other);
    }

    /** This plan, not done until the nodes are there. */
    public ResourcePlan<R> waiting() {
        return new ResourcePlan<>(intent.with(Choices.Flag.WAITING), around, difference);
    }

    public Intent<R> intent() {
        return intent;
    }

    public Surroundings<R> surroundings() {
        return around;
    }

    Difference<R> difference() {
        return difference.get();
    }

    public Action action() {
        return action.get();
    }

    private Action chooseAction() {
        if (intent.isToDelete()) {
            return Action.DELETE;
        }
        if (intent.current() == null || around.isRemade()) {
            return Action.CREATE;
        }
        if (difference().notes().changes().isEmpty()) {
            return Action.NONE;
        }
        return difference().pathsWith(Effect.REPLACE).isEmpty() ? Action.UPDATE : Action.REPLACE;
    }

    public List<FieldChange> changes() {
        if (intent.isToDelete()) {
            return List.of();
        }
        return around.isRemade() && intent.current() != null
                ? Comparison.of(intent.fromNothing()).notes().changes()
                : difference().notes().changes();
    }

    public List<ShownChange> shownChanges() {
        return changes().stream().map(change -> change.shown(intent.choices())).toList();
    }

    public List<String> uncomparedSecrets() {
        return action() == Action.CREATE || action() == Action.DELETE
                ? List.of()
                : difference().notes().uncomparedSecrets();
    }

    /** The paths of the secrets that were not given, and that a request must hold. */
    public List<String> missingSecrets() {
        return intent.choices().unsupplied().stream()
                .filter(path -> requests().stream()
                        .flatMap(request -> request.body().stream())
                        .anyMatch(body -> Unsupplied.isSent(path, body)))
                .toList();
    }

    /** Whether the resource that is there now is deleted, to be replaced or for good. */
    public boolean deletes() {
        return action() == Action.REPLACE || action() == Action.DELETE;
    }

    /** What goes with it, as far as that was read. */
    public List<ResourceId> alsoDeleted() {
        return deletes() ? around.children().orElse(List.of()) : List.of();
    }

    /** Whether a secret is sent again because of this path. */
    public boolean resends(String path) {
        return difference().notes().places(Remark.RESENT_SECRET).stream()
                .anyMatch(secret -> secret.resent().covering().contains(path));
    }

    public List<String> unmanaged() {
        return difference().notes().unmanaged();
    }

    public List<String> warnings() {
        return warnings.get();
    }

    public List<ArmRequest<?>> requests() {
        return steps().stream()
                .<ArmRequest<?>>flatMap(step -> Stream.ofNullable(step.request()))
                .toList();
    }

    public List<PlanStep> steps() {
        return steps.get();
    }

    public PlanRequests<R> writes() {
        return writes.get();
    }

    /** The arguments that bring the changes about, and lose nothing else. */
    public ResourceArgs<R> merged() {
        return intent.current() == null
                ? intent.desired()
                : difference().compared().merged();
    }

    /** The body of the PATCH that makes the changes, or null if they take a PUT. */
    @Nullable
    Schema<? extends InputArgs> patch() {
        return action() == Action.UPDATE ? difference().notes().patch(intent.lifecycle()) : null;
    }

    /** The paths of the settings that only the newest API version shows, and that lie in what is sent. */
    List<String> newerSettingsSent() {
        Set<Property> fields = patch() == null ? null : difference().notes().changedFields();
        return around.newer().map(view -> view.pathsIn(fields)).orElse(List.of());
    }

    /** What the plan does to the resource's nodes. */
    public NodeChange<R> nodes() {
        return new NodeChange<>(this);
    }

    /** Whether the plan, or something else, deletes what is at its id, and so all beneath that. */
    public boolean startsAnew() {
        boolean keepsItsId = intent.current() == null || intent.existing().id().equals(intent.target());
        return keepsItsId && (around.fate() == Fate.LEAVING || deletes());
    }

    /** Whether it replaces the resource by one with another id. */
    public boolean isRenamed() {
        return action() == Action.REPLACE && !startsAnew();
    }

    /** What another plan would do that this one did not say: the paths of changes, warnings of losses, and deleted children. */
    public List<String> omits(ResourcePlan<?> other) {
        Map<String, List<FieldChange>> listed = changes().stream().collect(Collectors.groupingBy(FieldChange::path));
        Stream<String> paths = other.changes().stream()
                .filter(change ->
                        listed.getOrDefault(change.path(), List.of()).stream().noneMatch(change::isToldBy))
                .map(FieldChange::path);
        Set<String> said = Set.copyOf(Losses.of(this).all());
        Stream<String> losses = Losses.of(other).all().stream().filter(loss -> !said.contains(loss));
        Set<ResourceId> named = Set.copyOf(alsoDeleted());
        Stream<String> children = other.alsoDeleted().stream()
                .filter(child -> around.children().isPresent() && !named.contains(child))
                .map(PlanText::inParent);
        return Stream.of(paths, losses, children).flatMap(unlisted -> unlisted).toList();
    }

    public PlanRefusedException refusal(String reason) {
        return new PlanRefusedException(intent.subject() + " " + Wording.escaped(reason));
    }
}
