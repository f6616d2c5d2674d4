package dev.armature.client.internal.plan;

import dev.armature.core.Resource;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.planning.Capacity;
import java.util.List;
import java.util.Optional;

/**
 * What a plan knows beyond the resource and its arguments: from further reads, and from the other plans of its set.
 *
 * @param isRemade whether the resource goes with its parent, and has to be made again
 * @param rival another resource that holds what only one can, and stays
 * @param children what goes with the resource if it is deleted, and is not made again; empty if that was not read
 * @param setWarnings what the rules across resources say of it
 */
public record Surroundings<R extends Resource>(
        Fate fate,
        boolean isRemade,
        Optional<NewerView<R>> newer,
        Optional<Supply> supply,
        Optional<Rival> rival,
        Optional<List<ResourceId>> children,
        List<String> setWarnings) {
    /** What becomes of the old resource without the plan's doing. */
    public enum Fate {
        STAYS,
        LEAVING,
        GONE
    }

    /** Another resource with the value that only one may have: a live one, or one that the same set asks for. */
    public record Rival(ResourceId id, boolean isInSet) {}

    /** What nodes the account can get; or, with no capacity, why that could not be read. */
    public record Supply(Optional<Capacity> capacity, String whyUnread) {}

    public static <R extends Resource> Surroundings<R> unknown() {
        return new Surroundings<>(
                Fate.STAYS, false, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), List.of());
    }

    public Surroundings<R> withFate(Fate other) {
        return new Surroundings<>(other, isRemade, newer, supply, rival, children, setWarnings);
    }

    Surroundings<R> remade() {
        return new Surroundings<>(fate, true, newer, supply, rival, children, setWarnings);
    }

    public Surroundings<R> withNewer(Optional<NewerView<R>> other) {
        return new Surroundings<>(fate, isRemade, other, supply, rival, children, setWarnings);
    }

    public Surroundings<R> withSupply(Supply other) {
        return new Surroundings<>(fate, isRemade, newer, Optional.of(other), rival, children, setWarnings);
    }

    public Surroundings<R> withRival(Optional<Rival> other) {
        return new Surroundings<>(fate, isRemade, newer, supply, other, children, setWarnings);
    }

    public Surroundings<R> withChildren(List<ResourceId> others) {
        return new Surroundings<>(fate, isRemade, newer, supply, rival, Optional.of(others), setWarnings);
    }

    public Surroundings<R> withSetWarnings(List<String> others) {
        return new Surroundings<>(fate, isRemade, newer, supply, rival, children, others);
    }
}
