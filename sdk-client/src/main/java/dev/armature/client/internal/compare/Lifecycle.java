package dev.armature.client.internal.compare;

import static java.util.Objects.requireNonNull;

import dev.armature.core.HasNodes;
import dev.armature.core.InputArgs;
import dev.armature.core.Model;
import dev.armature.core.Resource;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.marks.ChangeMarks.Updates;
import dev.armature.core.internal.planning.NewestVersion;
import dev.armature.core.internal.planning.NodeControl;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a resource's {@link Updates} mark and its provisioning state say about changing it. */
public final class Lifecycle {
    private static final ClassValue<Lifecycle> BY_ARGS_CLASS = new ClassValue<>() {
        @Override
        protected Lifecycle computeValue(Class<?> argsClass) {
            return new Lifecycle(requireNonNull(argsClass.getAnnotation(Updates.class)));
        }
    };

    private final Updates mark;
    private final Optional<NodeControl> nodes;
    private final NewestVersion newest;

    private Lifecycle(Updates mark) {
        this.mark = mark;
        nodes = mark.nodes() == void.class ? Optional.empty() : Optional.of(instance(mark.nodes(), NodeControl.class));
        newest = instance(mark.newest(), NewestVersion.class);
    }

    private static <T> T instance(Class<?> implementation, Class<T> type) {
        try {
            return implementation.asSubclass(type).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    static Lifecycle of(Class<?> argsClass) {
        return BY_ARGS_CLASS.get(argsClass);
    }

    /** How the nodes of any resource stand, if it is of a kind that has some. */
    public static Optional<NodeControl.Status> nodesOf(Resource resource) {
        return resource instanceof HasNodes
                ? of(Schema.of(resource).argsClass()).status(resource)
                : Optional.empty();
    }

    public static String provisioningState(Resource resource) {
        return resource.get("provisioningState").map(Object::toString).orElse("Succeeded");
    }

    private static boolean isIn(Resource resource, String... provisioningStates) {
        return Stream.of(provisioningStates).anyMatch(provisioningState(resource)::equalsIgnoreCase);
    }

    public static boolean isBeingDeleted(Resource resource) {
        return isIn(resource, "Deleting", "Leaving");
    }

    public static boolean hasFailed(Resource resource) {
        return isIn(resource, "Failed", "Canceled");
    }

    /** The body of a PATCH, if there is one and it can carry all these fields. */
    public @Nullable Schema<? extends InputArgs> patchFor(Set<Property> fields) {
        if (mark.patch() == void.class) {
            return null;
        }
        Schema<? extends InputArgs> patch = Schema.of(mark.patch().asSubclass(InputArgs.class));
        return fields.stream().allMatch(field -> patch.find(field.name()) != null) ? patch : null;
    }

    /** The resource's state, if that rules out any change. */
    public Optional<String> frozenState(Resource resource) {
        return state(resource).filter(state -> !state.equalsIgnoreCase(mark.is()));
    }

    public boolean isUnderWay(Resource resource) {
        return Stream.of(mark.underWay()).anyMatch(state(resource).orElse("")::equalsIgnoreCase);
    }

    private Optional<String> state(Resource resource) {
        return mark.onlyWhile().isEmpty()
                ? Optional.empty()
                : resource.get(mark.onlyWhile()).map(Object::toString);
    }

    /** What a resource, or its arguments, would hold that no other can at the same time; in lower case. */
    public Optional<String> exclusiveValue(Model model) {
        return mark.exclusive().isEmpty()
                ? Optional.empty()
                : model.get(mark.exclusive()).map(value -> value.toString().toLowerCase(Locale.ROOT));
    }

    public String exclusiveField() {
        return mark.exclusive();
    }

    public boolean comesAfterSiblings() {
        return mark.afterSiblings();
    }

    public List<String> childCollections() {
        return List.of(mark.children());
    }

    public NewestVersion newest() {
        return newest;
    }

    public Optional<NodeControl> nodes() {
        return nodes;
    }

    public Optional<NodeControl.Status> status(Resource resource) {
        return nodes.map(control -> control.status(resource));
    }

    /** Whether no resize, and no earlier write, is under way. */
    public boolean isSteady(Resource resource) {
        return status(resource)
                .map(NodeControl.Status::isSteady)
                .orElseGet(() -> isIn(resource, "Succeeded") || hasFailed(resource) || isBeingDeleted(resource));
    }

    /** The nodes that it has, or that are on their way. */
    public long occupants(Resource resource) {
        return status(resource)
                .map(now -> now.isSteady() ? now.nodes() : Math.max(now.nodes(), now.target()))
                .orElse(0L);
    }

    /** Whether it has nodes, or may get some at any time. */
    public boolean mayRunTasks(Resource resource) {
        return occupants(resource) > 0
                || status(resource).filter(NodeControl.Status::scalesItself).isPresent();
    }
}
