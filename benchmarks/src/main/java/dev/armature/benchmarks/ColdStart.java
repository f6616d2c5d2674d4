package dev.armature.benchmarks;

import dev.armature.batch.v20240701.Pool;
import dev.armature.core.ArmJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The programs whose whole life is timed. Each reads the pool in the file that it is given, and prints a word of it. */
final class ColdStart {
    private ColdStart() {}

    static final class Scan {
        private Scan() {}

        public static void main(String[] file) throws IOException {
            System.out.println(TokenScan.of(Files.readAllBytes(Path.of(file[0]))));
        }
    }

    static final class Armature {
        private Armature() {}

        public static void main(String[] file) {
            System.out.println(
                    ArmJson.read(Path.of(file[0]), Pool.class).vmSize().orElseThrow());
        }
    }

    static final class Microsoft {
        private Microsoft() {}

        public static void main(String[] file) throws IOException {
            System.out.println(
                    MicrosoftSdk.read(Files.readAllBytes(Path.of(file[0]))).vmSize());
        }
    }
}
