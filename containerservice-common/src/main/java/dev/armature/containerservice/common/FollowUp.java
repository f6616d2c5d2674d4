package dev.armature.containerservice.common;

import dev.armature.containerservice.common.internal.progress.Words;
import dev.armature.core.ResourceArgs;
import dev.armature.core.WritableResource;
import dev.armature.core.internal.rules.View;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A new run for the members that an earlier one left behind: those that failed, were skipped by request or were never
 * reached. It keeps their stages and groups, with the gates and waits, and the node images that a
 * {@code Consistent} run chose.
 *
 * <p>The other stages and groups are dropped, but not what they held: a gate of theirs that nobody opened stands before
 * the next stage that stays. So does a wait that was not served: as a gate, if no earlier stage stays.
 *
 * @param <A> the version's {@code UpdateRunArgs}
 */
public final class FollowUp<A extends ResourceArgs<?>> {
    private static final String SELECTION = "managedClusterUpdate.nodeImageSelection";
    private static final String CUSTOM_VERSIONS = "customNodeImageVersions";

    private final A args;
    private final List<String> leftBehind;
    private final List<String> alsoIncluded;
    private final List<String> holds;

    private FollowUp(A args, List<String> leftBehind, List<String> alsoIncluded, List<String> holds) {
        this.args = args;
        this.leftBehind = leftBehind;
        this.alsoIncluded = alsoIncluded;
        this.holds = holds;
    }

    /**
     * The follow-up to an {@code UpdateRun} of any API version; empty if it left nobody behind.
     *
     * @param type the arguments of the run's own version
     * @throws IllegalStateException if the run has not ended, or a gate is needed and its version has none
     */
    public static <R extends WritableResource<A>, A extends ResourceArgs<R>> Optional<FollowUp<A>> of(
            R run, String newRunName, Class<A> type) {
        RunProgress progress = RunProgress.of(run, Instant.EPOCH);
        if (!progress.isFinished()) {
            throw new IllegalStateException(
                    "Who is left behind is not known until the run ends. It is " + Words.state(progress));
        }
        Map<Boolean, List<String>> included = progress.stages().stream()
                .flatMap(stage -> stage.groups().stream())
                .filter(group -> group.members().stream().anyMatch(MemberProgress::isLeftBehind))
                .flatMap(group -> group.members().stream())
                .collect(Collectors.partitioningBy(
                        MemberProgress::isLeftBehind,
                        Collectors.mapping(Progress::name, Collectors.toUnmodifiableList())));
        List<String> behind = included.getOrDefault(true, List.of());
        if (behind.isEmpty()) {
            return Optional.empty();
        }
        ResourceArgs<?> args = run.toArgs().with("updateRunName", newRunName);
        args = withSameImages(args, View.of(run));
        View strategy = View.of(run).field("strategy");
        Narrowing narrowing = new Narrowing(strategy, progress);
        if (strategy.isPresent()) {
            args = args.without("updateStrategyId").with("strategy", narrowing.strategy());
        }
        return Optional.of(
                new FollowUp<>(type.cast(args), behind, included.getOrDefault(false, List.of()), narrowing.notes()));
    }

    /** {@code Consistent} would choose anew, and so give these clusters another image than the rest. */
    private static ResourceArgs<?> withSameImages(ResourceArgs<?> args, View run) {
        View selection = View.of(args).field(SELECTION);
        List<Map<String, String>> versions =
                run.field("status.nodeImageSelection.selectedNodeImageVersions").items().stream()
                        .map(image -> Map.of("version", image.field("version").text()))
                        .toList();
        return selection.field("type").is("Consistent") && selection.knows(CUSTOM_VERSIONS) && !versions.isEmpty()
                ? args.with(SELECTION, Map.of("type", "Custom", CUSTOM_VERSIONS, versions))
                : args;
    }

    /** The arguments of the new run. */
    public A args() {
        return args;
    }

    /** The names of the members that were left behind. */
    public List<String> leftBehind() {
        return leftBehind;
    }

    /**
     * The names of the members that are done, but share a group with one that is not. A run picks whole groups, so it
     * has these too. Skip them before you start it, unless you trust the service to find them up to date.
     */
    public List<String> alsoIncluded() {
        return alsoIncluded;
    }

    /** Says whom the new run has, whether that is exact, and which gates and waits hold them. */
    @Override
    public String toString() {
        String extra = alsoIncluded.isEmpty()
                ? "The new run has just these."
                : "A run picks whole groups, so the new one also has " + alsoIncluded.size()
                        + (alsoIncluded.size() == 1 ? " that is done: " : " that are done: ") + Words.some(alsoIncluded)
                        + ".";
        return leftBehind.size() + " left behind: " + Words.some(leftBehind) + ".\n" + extra
                + holds.stream().map(line -> "\n" + line).collect(Collectors.joining());
    }
}
