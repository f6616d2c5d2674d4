package dev.armature.examples;

import dev.armature.client.ArmClient;
import dev.armature.containerservice.v20240202preview.FleetArgs;
import dev.armature.containerservice.v20240202preview.FleetMemberArgs;
import dev.armature.containerservice.v20240202preview.FleetMembers;
import dev.armature.containerservice.v20240202preview.Fleets;
import dev.armature.containerservice.v20240202preview.MemberProgress;
import dev.armature.containerservice.v20240202preview.UpdatePhase;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.containerservice.v20240202preview.UpdateRunArgs;
import dev.armature.containerservice.v20240202preview.UpdateRunProgress;
import dev.armature.containerservice.v20240202preview.UpdateRuns;
import dev.armature.containerservice.v20240202preview.enums.ManagedClusterUpgradeType;
import dev.armature.containerservice.v20240202preview.enums.TargetType;
import dev.armature.containerservice.v20240202preview.enums.UpdateState;
import dev.armature.containerservice.v20240202preview.inputs.ManagedClusterUpdateArgs;
import dev.armature.containerservice.v20240202preview.inputs.ManagedClusterUpgradeSpecArgs;
import dev.armature.containerservice.v20240202preview.inputs.SkipTargetArgs;
import dev.armature.containerservice.v20240202preview.inputs.UpdateRunStrategyArgs;
import dev.armature.containerservice.v20240202preview.inputs.UpdateStageArgs;
import dev.armature.core.ResourceId;
import dev.armature.fixtures.FakeArm;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;

/** Follows a three-stage upgrade on {@link FakeArm}. A member fails; the example skips it, restarts and finishes. */
public final class Rollout {
    private static final String SUBSCRIPTION = "11111111-2222-3333-4444-555555555555";
    private static final String RESOURCE_GROUP = "platform-rg";
    private static final String FLEET = "storefront";

    private final FakeArm azure;
    private final ArmClient arm;
    private final PrintStream out;

    private Rollout(FakeArm azure, PrintStream out) {
        this.azure = azure;
        this.arm = ArmClient.builder()
                .endpoint(azure.endpoint())
                .pollInterval(Duration.ofMillis(50))
                .build();
        this.out = out;
    }

    /** Prints the rollout as it goes. Given a file name, it also saves the timeline there. */
    public static void main(String[] args) throws IOException {
        UpdateRunProgress progress = run(System.out);
        if (args.length > 0) {
            Files.writeString(Path.of(args[0]), progress.toSvg());
        }
    }

    static UpdateRunProgress run(PrintStream out) {
        try (FakeArm azure = FakeArm.start()) {
            Rollout rollout = new Rollout(azure, out);
            rollout.createFleet();
            ResourceId runId = rollout.createRun();
            azure.pauseClock(Instant.parse("2025-03-12T09:00:00Z")).failUpgrade("prod-eu-1");
            return rollout.finish(runId);
        }
    }

    private UpdateRunProgress finish(ResourceId runId) {
        UpdateRunProgress progress = startAndFollow(runId);
        if (progress.phase() == UpdatePhase.FAILED) {
            for (MemberProgress member : progress.members(UpdateState.FAILED)) {
                out.println("Skipping " + member);
                arm.send(UpdateRuns.skip(runId, SkipTargetArgs.of(TargetType.MEMBER, member.name())));
            }
            progress = startAndFollow(runId);
        }
        out.print("\n" + progress.toText());
        return progress;
    }

    private UpdateRunProgress startAndFollow(ResourceId runId) {
        UpdateRun started = arm.send(UpdateRuns.start(runId));
        UpdateRun ended = arm.waitUntil(
                UpdateRuns.get(runId), UpdateRuns.finishedSince(started), Duration.ofHours(12), this::show);
        return ended.progress();
    }

    /** Against Azure this would be {@code out.println(run.progress())}: only the fake's time needs moving by hand. */
    private void show(UpdateRun run) {
        out.println(run.progress(azure.now()));
        azure.advance(Duration.ofMinutes(10));
    }

    private void createFleet() {
        FleetArgs fleet = FleetArgs.builder()
                .resourceGroupName(RESOURCE_GROUP)
                .fleetName(FLEET)
                .location("westeurope")
                .build();
        arm.send(Fleets.createOrUpdate(SUBSCRIPTION, fleet));
        join("canary", "canary-1");
        join("preview", "preview-1");
        join("europe", "prod-eu-1");
        join("europe", "prod-eu-2");
        join("america", "prod-us-1");
    }

    private void join(String group, String name) {
        FleetMemberArgs member = FleetMemberArgs.builder()
                .resourceGroupName(RESOURCE_GROUP)
                .fleetName(FLEET)
                .fleetMemberName(name)
                .group(group)
                .clusterResourceId(ResourceId.resourceGroup(SUBSCRIPTION, RESOURCE_GROUP)
                        + "/providers/Microsoft.ContainerService/managedClusters/" + name)
                .build();
        arm.send(FleetMembers.createOrUpdate(SUBSCRIPTION, member));
    }

    private ResourceId createRun() {
        UpdateRunStrategyArgs strategy = UpdateRunStrategyArgs.builder()
                .addStage(UpdateStageArgs.of("test", "canary").toBuilder()
                        .afterStageWaitInSeconds(600)
                        .build())
                .addStage(UpdateStageArgs.of("staging", "preview").toBuilder()
                        .afterStageWaitInSeconds(1200)
                        .build())
                .addStage(UpdateStageArgs.of("production", "europe", "america"))
                .build();
        ManagedClusterUpgradeSpecArgs upgrade = ManagedClusterUpgradeSpecArgs.builder()
                .type(ManagedClusterUpgradeType.FULL)
                .kubernetesVersion("1.31.5")
                .build();
        UpdateRunArgs run = UpdateRunArgs.builder()
                .resourceGroupName(RESOURCE_GROUP)
                .fleetName(FLEET)
                .updateRunName("to-1-31")
                .strategy(strategy)
                .managedClusterUpdate(
                        ManagedClusterUpdateArgs.builder().upgrade(upgrade).build())
                .build();
        return arm.send(UpdateRuns.createOrUpdate(SUBSCRIPTION, run)).id();
    }
}
