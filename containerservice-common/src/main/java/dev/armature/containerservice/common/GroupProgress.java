package dev.armature.containerservice.common;

import dev.armature.containerservice.common.internal.Concurrency;
import dev.armature.core.internal.json.ReportJson;
import dev.armature.core.internal.rules.View;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** How far a group has got. */
public final class GroupProgress extends Progress {
    private final String stage;
    private final List<MemberProgress> members;
    private final List<GateProgress> gates;
    private final int maxConcurrency;

    GroupProgress(String stage, View group, Instant now) {
        super(group.field("name").text(), group.field("status"), now);
        this.stage = stage;
        members = group.field("members").items().stream()
                .map(member -> new MemberProgress(stage, name(), member, now))
                .toList();
        gates = GateProgress.allOf(group, stage, Optional.of(name()), now);
        maxConcurrency = Concurrency.count(
                        LaterFields.of(group, "maxConcurrency").text())
                .orElse(Concurrency.USUAL_IN_GROUP);
    }

    /** Its members, in the service's order. There may be none. */
    public List<MemberProgress> members() {
        return members;
    }

    /** Its own gates: those before it, and then those after it. */
    public List<GateProgress> gates() {
        return gates;
    }

    /** How many of its members may upgrade at once. */
    public int maxConcurrency() {
        return maxConcurrency;
    }

    String stage() {
        return stage;
    }

    @Override
    ReportJson details(ReportJson json) {
        return json.put("maxConcurrency", maxConcurrency).put("gates", gates).put("members", members);
    }
}
