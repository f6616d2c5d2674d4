package dev.armature.benchmarks;

import dev.armature.client.ArmClient;
import dev.armature.containerservice.v20260601.FleetArgs;
import dev.armature.containerservice.v20260601.FleetMemberArgs;
import dev.armature.containerservice.v20260601.FleetMembers;
import dev.armature.containerservice.v20260601.Fleets;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.files.Export;
import dev.armature.fixtures.FakeArm;
import dev.armature.fixtures.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Times the commands on a whole fleet, against a fake that answers as late, or throttles as hard, as Azure does. */
final class FleetTimes {
    private static final int ROUNDS = 7;
    private static final int MEMBERS = 150;
    private static final int MANY_MEMBERS = 1_000;
    private static final Duration LATENCY = Duration.ofMillis(100);
    private static final ResourceId FLEET = Fleets.id("bench", "fleets", "shop");

    private FleetTimes() {}

    static void print() throws IOException, InterruptedException {
        Tables.row("Work", "Yardstick", "Armature");
        Tables.row("---", "---", "---");
        planning();
        applying();
        throttled();
    }

    /** Every member changes, so that each plan is worked out and printed in full. */
    private static void planning() throws IOException, InterruptedException {
        try (FakeArm azure = FakeArm.start()) {
            command(azure, "apply --yes", template(MEMBERS, "first"));
            azure.failShare(1, 0, Fault.delay(LATENCY));
            double[][] seconds = new double[2][ROUNDS];
            for (int round = 0; round < ROUNDS; round++) {
                seconds[0][round] = command(azure, "plan", template(1, "last"));
                seconds[1][round] = command(azure, "plan", template(MEMBERS, "last"));
            }
            Tables.row(
                    "`plan` 150 members",
                    "One member: " + Figure.median(seconds[0]) + " s",
                    Tables.medianRatio(seconds[1], seconds[0]));
        }
    }

    /** The yardstick sends bare writes from a running JVM, while the command also starts, reads and plans. */
    private static void applying() throws IOException, InterruptedException {
        double oneByOne;
        try (FakeArm azure = FakeArm.start().failShare(1, 0, Fault.delay(LATENCY))) {
            ArmClient arm = ArmClient.builder().endpoint(azure.endpoint()).build();
            long began = System.nanoTime();
            arm.send(Fleets.createOrUpdate("bench", fleet()));
            members(MEMBERS, "first").forEach(member -> arm.send(FleetMembers.createOrUpdate("bench", member)));
            oneByOne = (System.nanoTime() - began) / 1e9;
        }
        try (FakeArm azure = FakeArm.start().failShare(1, 0, Fault.delay(LATENCY))) {
            double together = command(azure, "apply --yes", template(MEMBERS, "first"));
            Tables.row(
                    "`apply` 150 new members",
                    String.format(Locale.ROOT, "One at a time: %.1f s", oneByOne),
                    String.format(Locale.ROOT, "%.2f", together / oneByOne));
        }
    }

    private static void throttled() throws IOException, InterruptedException {
        try (FakeArm azure = FakeArm.start().throttle()) {
            double apply = command(azure, "apply --yes", template(MANY_MEMBERS, "first"));
            double plan = command(azure, "plan", template(MANY_MEMBERS, "last"));
            long refused = azure.exchanges().stream()
                    .filter(call -> call.status() == 429)
                    .count();
            System.out.printf(
                    Locale.ROOT,
                    "%nThrottled, 1,000 members: apply %.0f s, plan %.1f s, %d of %d calls answered with 429%n",
                    apply,
                    plan,
                    refused,
                    azure.exchanges().size());
        }
    }

    /** The seconds that the command takes. It throws unless the command succeeds. */
    private static double command(FakeArm azure, String command, Path file) throws IOException, InterruptedException {
        return Launcher.run(command + " " + file + " --subscription bench -g fleets --endpoint " + azure.endpoint())
                .elapsedSeconds();
    }

    private static Path template(int count, String group) throws IOException {
        List<ResourceArgs<?>> all = new ArrayList<>(List.of(fleet()));
        all.addAll(members(count, group));
        return Files.writeString(Path.of("target", "fleet.json"), Export.of(all).toTemplate());
    }

    private static FleetArgs fleet() {
        return FleetArgs.builder()
                .resourceGroupName("fleets")
                .fleetName(FLEET.name())
                .location("westeurope")
                .build();
    }

    private static List<FleetMemberArgs> members(int count, String group) {
        ResourceId clusters = ResourceId.resourceGroup("bench", "clusters");
        return IntStream.range(0, count)
                .mapToObj(i -> FleetMemberArgs.builder()
                        .resourceGroupName("fleets")
                        .fleetName(FLEET.name())
                        .fleetMemberName("member-" + i)
                        .clusterResourceId(clusters.child("Microsoft.ContainerService/managedClusters", "cluster-" + i)
                                .toString())
                        .group(group)
                        .build())
                .toList();
    }
}
