package dev.armature.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.armature.fixtures.FakeArm;
import dev.armature.fixtures.Samples;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs the common commands once, on a fake of its own, so that the launcher can archive the classes that they load. */
final class Rehearsal {
    private static final String GROUP = "/subscriptions/s/resourceGroups/g/providers/";
    private static final String RUN = GROUP + "Microsoft.ContainerService/fleets/shop/updateRuns/images";

    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        Armature.prepare();
        System.exit(succeeds() ? 0 : 1);
    }

    static boolean succeeds() throws IOException {
        return checksEveryField() && deploys();
    }

    /** This pool has fields that exclude each other, and JSON is YAML too. */
    private static boolean checksEveryField() throws IOException {
        Path file = Files.createTempFile("armature", ".yaml");
        try {
            Files.writeString(file, Samples.fullPool());
            return exitCode(List.of("check", file.toString())) == BaseCommand.FAILED;
        } finally {
            Files.delete(file);
        }
    }

    private static boolean deploys() throws IOException {
        Path file = Files.createTempFile("armature", ".json");
        try (FakeArm fake = FakeArm.start();
                InputStream resource = requireNonNull(Rehearsal.class.getResourceAsStream("rehearsal.json"))) {
            String template = new String(resource.readAllBytes(), UTF_8);
            String endpoint = "--endpoint=" + fake.endpoint();
            List<String> files = List.of(file.toString(), "--subscription=s", "-g=g", endpoint);
            Files.writeString(file, template.replace("2025-06-01", "2024-07-01"));
            boolean isChecked = run(List.of("check", file.toString()));
            Files.writeString(file, template);
            return isChecked
                    && run(List.of("check", "--format=sarif"), files)
                    && run(List.of("convert", "--to=java"), files)
                    && run(List.of("apply", "--yes", "-p", "password=rehearsal"), files)
                    && run(List.of("plan", "-p", "size=Standard_D4s_v5", "--drain=1h"), files)
                    && run(List.of("status", GROUP + "Microsoft.Batch/batchAccounts/studio", endpoint))
                    && run(List.of("run", "start", "--yes", "--watch", RUN, endpoint));
        } finally {
            Files.delete(file);
        }
    }

    private static boolean run(List<String> command) {
        return run(command, List.of());
    }

    private static boolean run(List<String> command, List<String> more) {
        return exitCode(Stream.concat(command.stream(), more.stream()).toList()) == BaseCommand.FINE;
    }

    private static int exitCode(List<String> command) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        return Armature.run(nowhere, nowhere, command.toArray(String[]::new));
    }
}
