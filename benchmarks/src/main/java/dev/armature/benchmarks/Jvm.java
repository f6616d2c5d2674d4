package dev.armature.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Runs a program in a new JVM, with only the jars that it needs. */
final class Jvm {
    /** What the program printed, and the times of its whole process. */
    record Outcome(String output, double cpuMillis, double elapsedSeconds) {}

    private Jvm() {}

    /** The entries of this JVM's class path whose file names match. */
    static List<Path> jars(String namePattern) {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(Path::of)
                .filter(entry -> entry.getFileName().toString().matches(namePattern))
                .toList();
    }

    static Outcome run(List<Path> jars, List<String> options, Class<?> main, String argument)
            throws IOException, InterruptedException {
        List<Path> classPath = new ArrayList<>(jars);
        classPath.addAll(jars("classes"));
        List<String> arguments = new ArrayList<>(options);
        arguments.add("-cp");
        arguments.add(classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        arguments.addAll(List.of(main.getName(), argument));
        return run(arguments);
    }

    static Outcome run(List<String> arguments) throws IOException, InterruptedException {
        return run(Path.of(System.getProperty("java.home"), "bin", "java"), arguments);
    }

    static Outcome run(Path program, List<String> arguments) throws IOException, InterruptedException {
        // The shell reports a child's CPU time to the millisecond, and Java only while the child lives.
        List<String> command = new ArrayList<>(List.of("bash", "-c", "TIMEFORMAT='%3U %3S'; time \"$@\"", "timed"));
        command.add(program.toString());
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("XDG_CACHE_HOME", Launcher.CACHE.toString());
        long began = System.nanoTime();
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        if (process.waitFor() != 0) {
            throw new IllegalStateException(arguments + " failed:\n" + output);
        }
        int lastLine = output.lastIndexOf('\n');
        double seconds = Arrays.stream(output.substring(lastLine + 1).split(" ", -1))
                .mapToDouble(time -> Double.parseDouble(time.replace(',', '.')))
                .sum();
        return new Outcome(
                output.substring(0, Math.max(0, lastLine)), 1_000 * seconds, (System.nanoTime() - began) / 1e9);
    }
}
