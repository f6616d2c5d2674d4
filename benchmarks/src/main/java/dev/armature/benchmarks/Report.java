package dev.armature.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs every benchmark, and prints the tables of {@code docs/performance.md}. */
public final class Report {
    private static final int COLD_STARTS = 15;
    private static final String JACKSON = "jackson-core-2.*";
    private static final String ARMATURE = JACKSON + "|sdk-core-.*|batch-v.*";
    private static final String DATABIND = "jackson-(core|databind|annotations)-2.*";
    private static final String MICROSOFT =
            "(azure-(core|core-management|json|xml|resourcemanager-batch)-\\d|jackson-|reactor-core|reactive-|slf4j-api).*";

    private Report() {}

    public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
        Path pool = Files.write(Path.of("target", "pool.json"), Inputs.pool());
        System.out.println(
                "Java " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " cores\n");
        row("Work", "Compared with", "Armature", "Microsoft", "`readTree`");
        row("---", "---", "---", "---", "---");
        warm();
        cold(pool);
        growth();
        footprint(pool);
    }

    private static void warm() throws RunnerException {
        Map<String, Figure> time = new HashMap<>();
        for (RunResult result : jmh(Warm.class, new OptionsBuilder())) {
            time.put(result.getPrimaryResult().getLabel(), Figure.of(result.getPrimaryResult()));
        }
        ratios("Read a 3 KB pool", "the floor", time, "scanPool", "readPool");
        ratios("Read a run of 1,000 members", "the floor", time, "scanRun", "readRun");
        ratios("Write a pool request", "Microsoft", time, "writePoolMicrosoft", "writePool");
        ratios(
                "Validate a 3 KB pool with a formula",
                "reading it",
                time,
                "readPoolWithFormula",
                "validatePoolWithFormula");
        ratios("Validate a pool with every field set", "reading it", time, "readFullPool", "validateFullPool");
    }

    private static void ratios(String work, String against, Map<String, Figure> time, String baseName, String name) {
        Figure base = Objects.requireNonNull(time.get(baseName), baseName);
        Function<String, String> ratio = key -> time.containsKey(key) && !key.equals(baseName)
                ? time.get(key).over(base).toString()
                : "";
        row(
                work,
                against + ", " + base + " µs",
                ratio.apply(name),
                ratio.apply(name + "Microsoft"),
                ratio.apply(name + "Tree"));
    }

    /** The programs take turns, so that a change in the machine's load falls on all alike. */
    private static void cold(Path pool) throws IOException, InterruptedException {
        List<Class<?>> programs = List.of(
                ColdStart.Scan.class, ColdStart.Armature.class, ColdStart.Microsoft.class, ColdStart.Tree.class);
        List<String> jars = List.of(JACKSON, ARMATURE, MICROSOFT, DATABIND);
        double[][] millis = new double[programs.size()][COLD_STARTS];
        for (int start = 0; start < COLD_STARTS; start++) {
            for (int i = 0; i < programs.size(); i++) {
                millis[i][start] = Jvm.run(Jvm.jars(jars.get(i)), List.of(), programs.get(i), pool.toString())
                        .cpuMillis();
            }
        }
        Figure scan = Figure.median(millis[0]);
        row(
                "A new JVM reads one pool",
                "a JVM that scans, " + scan + " ms of CPU",
                Figure.median(millis[1]).over(scan),
                Figure.median(millis[2]).over(scan),
                Figure.median(millis[3]).over(scan));
    }

    private static void growth() throws RunnerException {
        Collection<RunResult> results = jmh(Growth.class, new OptionsBuilder().addProfiler(GCProfiler.class));
        System.out.println();
        row("Ten times the input", "Time", "Memory allocated");
        row("---", "---", "---");
        for (Growth.Work work : Growth.Work.values()) {
            RunResult small = find(results, work, "1");
            RunResult large = find(results, work, "10");
            row(
                    work.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                    Figure.of(large.getPrimaryResult()).over(Figure.of(small.getPrimaryResult())),
                    allocated(large).over(allocated(small)));
        }
    }

    private static RunResult find(Collection<RunResult> results, Growth.Work work, String scale) {
        return results.stream()
                .filter(result -> result.getParams().getParam("work").equals(work.name())
                        && result.getParams().getParam("scale").equals(scale))
                .findFirst()
                .orElseThrow();
    }

    private static Figure allocated(RunResult result) {
        return Figure.of(Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")));
    }

    private static void footprint(Path pool) throws IOException, InterruptedException {
        Jvm.Outcome streamed = Jvm.run(Jvm.jars(ARMATURE), List.of("-Xmx64m"), LongList.class, pool.toString());
        System.out.println("\nPools streamed under -Xmx64m: " + streamed.output() + " of " + LongList.POOLS);
        System.out.println("Armature's jars: " + size(Jvm.jars(ARMATURE)));
        System.out.println("Microsoft's jars, less its HTTP client: " + size(Jvm.jars(MICROSOFT)));
    }

    private static String size(List<Path> jars) {
        long bytes = jars.stream().mapToLong(jar -> jar.toFile().length()).sum();
        return String.format(Locale.ROOT, "%d, %.2f MB", jars.size(), bytes / 1e6);
    }

    private static Collection<RunResult> jmh(Class<?> benchmarks, ChainedOptionsBuilder options)
            throws RunnerException {
        return new Runner(options.include(benchmarks.getName())
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.MICROSECONDS)
                        .shouldFailOnError(true)
                        .output(Path.of("target", benchmarks.getSimpleName() + ".log")
                                .toString())
                        .build())
                .run();
    }

    private static void row(Object... cells) {
        System.out.println(Arrays.stream(cells).map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |")));
    }
}
