package dev.armature.containerservice.v20240202preview;

import dev.armature.containerservice.v20240202preview.outputs.MemberUpdateStatusResponse;
import java.time.Instant;
import java.util.Optional;

/** How far the upgrade of one member's cluster has got. */
public final class MemberProgress extends Progress {
    private final String stage;
    private final String group;
    private final MemberUpdateStatusResponse member;

    MemberProgress(String stage, String group, MemberUpdateStatusResponse member, Instant now) {
        super(member.name(), member.status(), now);
        this.stage = stage;
        this.group = group;
        this.member = member;
    }

    /** The name of its stage. */
    public String stage() {
        return stage;
    }

    /** The name of its group. */
    public String group() {
        return group;
    }

    /** The resource id of its cluster. */
    public Optional<String> clusterResourceId() {
        return member.clusterResourceId();
    }

    /** The id of the upgrade operation on the cluster, once one has begun. */
    public Optional<String> operationId() {
        return member.operationId();
    }

    /** The service's note on it, which even a completed member may have. */
    public Optional<String> message() {
        return member.message();
    }
}
