package dev.armature.cli;

import dev.armature.fixtures.FakeArm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "fake",
        description =
                "Serves a fake Azure Resource Manager on loopback, until it is stopped. The first line printed is its endpoint.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = "%nExample:%n  armature fake --port 8080 --seed pool.json")
final class FakeCommand extends BaseCommand {
    @Option(names = "--port", paramLabel = "N", description = "By default, a free one.")
    int port;

    @Option(names = "--seed", paramLabel = "FILE", description = "Saved responses to start with.")
    List<Path> seeds = new ArrayList<>();

    @Option(
            names = "--fail-upgrade",
            paramLabel = "MEMBER",
            description = "Makes the next upgrade of this fleet member fail. A restart then succeeds.")
    List<String> failingMembers = new ArrayList<>();

    @Option(
            names = "--tls",
            description = "Speaks HTTPS. The second line printed is a file with the certificate to trust.")
    boolean tls;

    @Override
    int run() throws IOException, InterruptedException {
        try (FakeArm fake = tls ? FakeArm.startTls(port) : FakeArm.start(port)) {
            seeds.forEach(fake::seed);
            failingMembers.forEach(fake::failUpgrade);
            print(fake.endpoint());
            if (fake.certificate().isPresent()) {
                Path file = Files.writeString(
                        Files.createTempFile("fake-arm", ".pem"),
                        fake.certificate().get());
                file.toFile().deleteOnExit();
                print(file);
            }
            Thread.currentThread().join();
        }
        return FINE;
    }
}
