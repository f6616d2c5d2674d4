package dev.armature.benchmarks;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.core.ArmJson;
import dev.armature.core.ResourceId;
import dev.armature.fixtures.FakeArm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Times the commands as whole processes, through the launcher. */
final class CommandTimes {
    private static final int STARTS = 15;
    private static final int ROUNDS = 3;
    private static final List<Integer> SIZES = List.of(1, 300, 3_000);
    private static final PoolArgs POOL =
            ArmJson.read(Workloads.poolWithFormula(), Pool.class).toArgs();
    // The pool's subnet must be in its account's subscription.
    private static final ResourceId ACCOUNT =
            ArmJson.read(Workloads.pool(), Pool.class).id().parent().orElseThrow();

    private CommandTimes() {}

    static void printCheck() throws IOException, InterruptedException {
        Path one = Files.writeString(Path.of("target", "one.json"), Workloads.template(POOL, 1));
        double[][] millis = new double[2][STARTS];
        for (int start = 0; start < STARTS; start++) {
            millis[0][start] = Jvm.run(Jvm.jars(Tables.JACKSON), Launcher.OPTIONS, ColdStart.Scan.class, one.toString())
                    .cpuMillis();
            millis[1][start] = Launcher.run("check " + one).cpuMillis();
        }
        Tables.row(
                "`check` one template",
                "A JVM at the floor: " + Figure.median(millis[0]) + " ms of CPU",
                Tables.medianRatio(millis[1], millis[0]),
                "");
    }

    /** The time of one pool is taken off, since a JVM's start would hide any curve. */
    static void printGrowth() throws IOException, InterruptedException {
        Map<String, double[][]> millis = new LinkedHashMap<>();
        for (int size = 0; size < SIZES.size(); size++) {
            for (int round = 0; round < ROUNDS; round++) {
                for (Map.Entry<String, Double> time : timesOf(SIZES.get(size)).entrySet()) {
                    millis.computeIfAbsent(time.getKey(), first -> new double[SIZES.size()][ROUNDS])[size][round] =
                            time.getValue();
                }
            }
        }
        Tables.row("Command", "1 pool", "300", "3,000", "Ten times the input");
        Tables.row("---", "---", "---", "---", "---");
        millis.forEach((command, times) -> {
            double[] medians = Stream.of(times)
                    .mapToDouble(rounds -> Figure.median(rounds).value())
                    .toArray();
            double growth = (medians[2] - medians[0]) / (medians[1] - medians[0]);
            Tables.row(
                    command,
                    seconds(medians[0]),
                    seconds(medians[1]),
                    seconds(medians[2]),
                    String.format(Locale.ROOT, "%.1f", growth));
        });
    }

    /** The CPU time of each command, in milliseconds. */
    private static Map<String, Double> timesOf(int pools) throws IOException, InterruptedException {
        Path template = Files.writeString(Path.of("target", "pools.json"), Workloads.template(POOL, pools));
        Path terraform = Files.writeString(Path.of("target", "terraform.json"), Workloads.terraformPlan(pools));
        Map<String, Double> times = new LinkedHashMap<>();
        try (FakeArm azure = FakeArm.start()) {
            String endpoint = " --endpoint " + azure.endpoint();
            String where = " --subscription " + ACCOUNT.subscriptionId() + " -g " + POOL.resourceGroupName() + endpoint;
            times.put("`check`", Launcher.run("check " + template).cpuMillis());
            times.put(
                    "`check` a Terraform plan",
                    Launcher.run("check " + terraform).cpuMillis());
            times.put(
                    "`convert` to Java",
                    Launcher.run("convert --to java " + template).cpuMillis());
            times.put("`apply`", Launcher.run("apply --yes " + template + where).cpuMillis());
            times.put("`plan`", Launcher.run("plan " + template + where).cpuMillis());
            times.put("`status`", Launcher.run("status " + ACCOUNT + endpoint).cpuMillis());
        }
        return times;
    }

    private static String seconds(double millis) {
        return String.format(Locale.ROOT, "%.2f s", millis / 1_000);
    }
}
