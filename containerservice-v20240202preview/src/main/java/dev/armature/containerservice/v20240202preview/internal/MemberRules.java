package dev.armature.containerservice.v20240202preview.internal;

import static dev.armature.core.internal.rules.Rule.error;

import dev.armature.containerservice.v20240202preview.FleetMemberArgs;
import dev.armature.containerservice.v20240202preview.FleetMemberPatchArgs;
import dev.armature.core.internal.rules.IdFormat;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;

/** A member of a fleet. */
public final class MemberRules {
    private static final Rule NAME_FORMAT = error("member-name-format").always();
    private static final Rule CLUSTER_REQUIRED = error("member-cluster-required");
    private static final Rule CLUSTER_ID = error("member-cluster-id-format");
    private static final Rule GROUP_FORMAT = error("member-group-format");

    private static final IdFormat CLUSTER =
            new IdFormat("an AKS cluster", "Microsoft.ContainerService/managedClusters/{name}");

    private MemberRules() {}

    public static void check(Site at, FleetMemberArgs member) {
        FleetRules.fleetName(at, member.fleetName());
        at.field("fleetMemberName").name(NAME_FORMAT, member.fleetMemberName().orElse(""), FleetRules.LABEL);
        Site cluster = at.field("clusterResourceId");
        if (member.clusterResourceId().isEmpty()) {
            cluster.report(CLUSTER_REQUIRED, "The id is empty. Set that of the cluster that joins.");
        } else {
            cluster.id(CLUSTER_ID, member.clusterResourceId(), CLUSTER);
        }
        group(at, member.group().orElse(""));
    }

    public static void check(Site at, FleetMemberPatchArgs patch) {
        group(at, patch.group().orElse(""));
    }

    private static void group(Site at, String group) {
        if (!group.isEmpty()) {
            at.field("group").name(GROUP_FORMAT, group, FleetRules.LABEL);
        }
    }
}
