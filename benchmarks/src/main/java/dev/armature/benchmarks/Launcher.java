package dev.armature.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The command line as users start it: from the unpacked archive, once its cache of classes has been made. */
final class Launcher {
    static final Path CACHE = Path.of("target", "cache").toAbsolutePath();

    /** The launcher's options for the JVM, for a yardstick to have too. */
    static final List<String> OPTIONS = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData");

    private static final Path PROGRAM = Path.of("target", "armature", "bin", "armature");

    private Launcher() {}

    static void install() throws IOException, InterruptedException {
        Jvm.run(Path.of("bash"), List.of("-ec", """
                rm -rf target/armature target/cache
                tar -x -C target -f "$(ls -t ../cli/target/armature-*.tar.gz | head -1)"
                target/armature/bin/armature --version
                for _ in {1..120}; do ls target/cache/armature/*/classes.jsa && exit; sleep 0.5; done
                exit 1"""));
    }

    /** Throws unless the command succeeds. No word has a space. */
    static Jvm.Outcome run(String line) throws IOException, InterruptedException {
        return Jvm.run(PROGRAM, List.of(line.split(" ", -1)));
    }
}
