package dev.armature.client.internal.apply;

import dev.armature.core.ResourceId;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.planning.NodeControl;
import java.util.Optional;

/** Where the applying of a plan stands. */
public record StepReport(
        ResourceId id, int number, int steps, String description, Optional<NodeControl.Status> status) {
    @Override
    public String toString() {
        String count = steps == 1 ? "" : number + "/" + steps + " ";
        return count
                + description
                + status.map(now -> " (" + Wording.counted(now.nodes(), "node") + ", target " + now.target() + ")")
                        .orElse("");
    }
}
