package dev.armature.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs every benchmark, or those that its arguments name, and prints the tables of {@code docs/performance.md}. */
public final class Tables {
    private static final int COLD_STARTS = 15;
    static final String JACKSON = "jackson-core-2.*";
    private static final String ARMATURE = JACKSON + "|sdk-core-.*|batch-(common|v20240701)-.*";
    private static final String CLIENT = ARMATURE
            + "|sdk-client-.*|(azure-(core|core-http-jdk-httpclient|json|xml)-\\d|jackson-|reactor-core|reactive-|slf4j-api).*";

    private static final String MICROSOFT =
            "(azure-(core|core-management|json|xml|resourcemanager-batch)-\\d|jackson-|reactor-core|reactive-|slf4j-api).*";

    private Tables() {}

    public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
        Path pool = Files.write(Path.of("target", "pool.json"), Workloads.pool());
        System.out.println(
                "Java " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " cores\n");
        Predicate<String> isAsked = table -> args.length == 0 || List.of(args).contains(table);
        Launcher.install();
        if (isAsked.test("contests")) {
            row("Work", "Yardstick", "Against that", "Against Microsoft");
            row("---", "---", "---", "---");
            contests();
            cold(pool);
            CommandTimes.printCheck();
            footprint(pool);
        }
        if (isAsked.test("growth")) {
            growth();
        }
        if (isAsked.test("commands")) {
            System.out.println();
            CommandTimes.printGrowth();
        }
        if (isAsked.test("fleets")) {
            System.out.println();
            FleetTimes.print();
        }
    }

    private static void contests() throws RunnerException {
        for (RunResult result : race("contest")) {
            Contest contest = Contest.valueOf(result.getParams().getParam("contest"));
            row(
                    contest.title,
                    contest.yardstick + ": " + cell(result, "yardstickMicros") + " µs",
                    cell(result, "time"),
                    cell(result, "againstMicrosoft"));
        }
    }

    /** The programs take turns, so that a change in the machine's load falls on all alike. */
    private static void cold(Path pool) throws IOException, InterruptedException {
        List<Class<?>> programs = List.of(ColdStart.Scan.class, ColdStart.Armature.class, ColdStart.Microsoft.class);
        List<String> jars = List.of(JACKSON, ARMATURE, MICROSOFT);
        double[][] millis = new double[programs.size()][COLD_STARTS];
        for (int start = 0; start < COLD_STARTS; start++) {
            for (int i = 0; i < programs.size(); i++) {
                millis[i][start] = Jvm.run(Jvm.jars(jars.get(i)), List.of(), programs.get(i), pool.toString())
                        .cpuMillis();
            }
        }
        row(
                "A new JVM reads one pool",
                "A JVM at the floor: " + Figure.median(millis[0]) + " ms of CPU",
                medianRatio(millis[1], millis[0]),
                medianRatio(millis[1], millis[2]));
    }

    static Figure medianRatio(double[] samples, double[] yardsticks) {
        return Figure.median(IntStream.range(0, samples.length)
                .mapToDouble(round -> samples[round] / yardsticks[round])
                .toArray());
    }

    private static void growth() throws RunnerException {
        System.out.println();
        row("Work", "From", "Which takes", "Time", "Memory allocated");
        row("---", "---", "---", "---", "---");
        for (RunResult result : race("growth")) {
            Growth growth = Growth.valueOf(result.getParams().getParam("growth"));
            String size = String.format(Locale.ROOT, "%,d %s", growth.size, growth.unit);
            row(
                    growth.title,
                    size,
                    cell(result, "yardstickMicros") + " µs",
                    cell(result, "time"),
                    cell(result, "memory"));
        }
    }

    private static String cell(RunResult result, String counter) {
        Figure figure = figure(result, counter);
        return figure.value() == 0 ? "" : figure.toString();
    }

    private static Figure figure(RunResult result, String counter) {
        return Figure.mean(result.getBenchmarkResults().stream()
                .flatMap(fork -> fork.getIterationResults().stream())
                .mapToDouble(iteration -> Objects.requireNonNull(
                                iteration.getSecondaryResults().get(counter))
                        .getScore())
                .toArray());
    }

    private static void footprint(Path pool) throws IOException, InterruptedException {
        Jvm.Outcome streamed = Jvm.run(Jvm.jars(ARMATURE), List.of("-Xmx64m"), LongList.class, pool.toString());
        System.out.println("\nPools streamed under -Xmx64m: " + streamed.output() + " of " + LongList.POOLS);
        System.out.println("Armature's jars: " + size(Jvm.jars(ARMATURE)));
        System.out.println("With the client: " + size(Jvm.jars(CLIENT)));
        System.out.println("Microsoft's jars, less its HTTP client: " + size(Jvm.jars(MICROSOFT)));
    }

    private static String size(List<Path> jars) {
        long bytes = jars.stream().mapToLong(jar -> jar.toFile().length()).sum();
        return String.format(Locale.ROOT, "%d, %.2f MB", jars.size(), bytes / 1e6);
    }

    private static Collection<RunResult> race(String benchmark) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(Race.class.getName() + "." + benchmark)
                        .shouldFailOnError(true)
                        .output(Path.of("target", benchmark + ".log").toString())
                        .build())
                .run();
    }

    static void row(Object... cells) {
        System.out.println(Arrays.stream(cells).map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |")));
    }
}
