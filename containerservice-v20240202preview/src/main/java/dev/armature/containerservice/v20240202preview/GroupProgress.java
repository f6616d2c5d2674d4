package dev.armature.containerservice.v20240202preview;

import dev.armature.containerservice.v20240202preview.outputs.UpdateGroupStatusResponse;
import java.time.Instant;
import java.util.List;

/** How far a group has got. Its members are upgraded one at a time. */
public final class GroupProgress extends Progress {
    private final List<MemberProgress> members;

    GroupProgress(String stage, UpdateGroupStatusResponse group, Instant now) {
        super(group.name(), group.status(), now);
        members = group.members().stream()
                .map(member -> new MemberProgress(stage, name(), member, now))
                .toList();
    }

    /** Its members, in the service's order. There may be none. */
    public List<MemberProgress> members() {
        return members;
    }

    @Override
    List<MemberProgress> parts() {
        return members;
    }
}
