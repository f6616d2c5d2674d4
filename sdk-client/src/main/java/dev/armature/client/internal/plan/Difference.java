package dev.armature.client.internal.plan;

import dev.armature.client.Change.Effect;
import dev.armature.client.internal.compare.Choices;
import dev.armature.client.internal.compare.Comparison;
import dev.armature.client.internal.compare.ComparisonNotes;
import dev.armature.client.internal.compare.FieldChange;
import dev.armature.client.internal.compare.Intent;
import dev.armature.core.Resource;
import dev.armature.core.internal.planning.NodeControl;
import java.util.List;
import java.util.Optional;

/**
 * A comparison, with the view of the resource that it was made from.
 *
 * @param carriesNewer whether that view has what only the newest API version shows
 * @param repeatsResize whether that view has, for its target, the nodes that a failed resize left
 */
record Difference<R extends Resource>(
        Intent<R> basis, Comparison.Result<R> compared, boolean carriesNewer, boolean repeatsResize) {
    static <R extends Resource> Difference<R> of(Intent<R> intent, Optional<NewerView<R>> newer) {
        return newer.map(view -> intent.from(view.whole()))
                .map(whole -> new Difference<>(whole, Comparison.of(whole), true, false))
                .filter(whole -> intent.lifecycle().newest().takes(whole.compared.merged()))
                .orElseGet(() -> new Difference<>(intent, Comparison.of(intent), false, false))
                .withFailedResize();
    }

    /** The service does not try a resize again by itself, so a scale that was never reached counts as a change. */
    private Difference<R> withFailedResize() {
        NodeControl control = basis.lifecycle().nodes().orElse(null);
        if (control == null
                || basis.current() == null
                || basis.choices().has(Choices.Flag.ACCEPTING_SHORTFALL)
                || !basis.manages(control.names().scaleField())
                || changesScale()
                || !pathsWith(Effect.REPLACE).isEmpty()) {
            return this;
        }
        return control.withTargetAsReached(basis.existing())
                .map(basis::from)
                .map(reached -> new Difference<>(reached, Comparison.of(reached), carriesNewer, true))
                .orElse(this);
    }

    ComparisonNotes notes() {
        return compared.notes();
    }

    boolean changesScale() {
        return basis.lifecycle().nodes().stream()
                .map(nodes -> basis.schema().find(nodes.names().scaleField()))
                .anyMatch(notes().changedFields()::contains);
    }

    List<String> pathsWith(Effect effect) {
        return notes().changes().stream()
                .filter(change -> change.effect() == effect)
                .map(FieldChange::path)
                .toList();
    }
}
