package dev.armature.client;

import static dev.armature.client.Specimens.FLEET;

import dev.armature.containerservice.v20260601.FleetArgs;
import dev.armature.containerservice.v20260601.FleetMemberArgs;
import dev.armature.containerservice.v20260601.FleetUpdateStrategyArgs;
import dev.armature.containerservice.v20260601.UpdateRunArgs;
import dev.armature.core.ResourceId;

/** A fleet and its children, at the newest API version. */
final class Shop {
    private Shop() {}

    static FleetArgs fleet(String location) {
        return FleetArgs.fromJson(FLEET, "{\"location\":\"" + location + "\"}");
    }

    static FleetMemberArgs member(String name, String cluster) {
        ResourceId id = FLEET.parent().orElseThrow().child("Microsoft.ContainerService/managedClusters", cluster);
        return FleetMemberArgs.fromJson(
                FLEET.child("members", name), "{\"clusterResourceId\":\"" + id + "\",\"group\":\"first\"}");
    }

    static FleetUpdateStrategyArgs strategy(String moreOfTheStage) {
        return FleetUpdateStrategyArgs.fromJson(
                FLEET.child("updateStrategies", "waves"),
                PlanSamples.json(
                        "{'strategy':{'stages':[{'name':'prod','groups':[{'name':'first'}]" + moreOfTheStage + "}]}}"));
    }

    static UpdateRunArgs run() {
        return UpdateRunArgs.fromJson(
                FLEET.child("updateRuns", "may"),
                PlanSamples.json("{'managedClusterUpdate':{'upgrade':{'type':'NodeImageOnly'}},'updateStrategyId':'"
                        + FLEET.child("updateStrategies", "waves") + "'}"));
    }
}
