package dev.armature.examples;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.batch.v20240701.inputs.DeploymentConfigurationArgs;
import dev.armature.batch.v20240701.inputs.ImageReferenceArgs;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.client.ArmClient;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.core.ArmRequest;
import dev.armature.core.Resource;
import dev.armature.files.DefinitionException;
import dev.armature.files.SavedResources;
import dev.armature.fixtures.FakeArm;
import dev.armature.fixtures.Samples;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/**
 * What {@code mvn -q -P quickstart} runs: a tour of reading, building and sending, or with {@code -Dfile=PATH} a summary of the
 * resources in that file. It talks only to a fake ARM of its own, on loopback.
 */
public final class QuickStart {
    private QuickStart() {}

    /** Exits with status 1 if the file cannot be read. */
    public static void main(String[] args) {
        String file = System.getProperty("file");
        if (file == null) {
            tour(System.out);
        } else if (!summarise(file, System.out, System.err)) {
            System.exit(1);
        }
    }

    static void tour(PrintStream out) {
        out.println("== Reading a pool");
        Summary.of(Pool.fromJson(Samples.pool())).forEach(out::println);

        out.println();
        out.println("== Reading an update run");
        Summary.of(UpdateRun.fromJson(Samples.failedRun())).forEach(out::println);

        var ubuntu = ImageReferenceArgs.marketplace("canonical", "ubuntu-24_04-lts", "server");
        PoolArgs args = PoolArgs.builder()
                .resourceGroupName("render-rg")
                .accountName("renderfarm")
                .poolName("workers")
                .vmSize("Standard_D2s_v3")
                .deploymentConfiguration(DeploymentConfigurationArgs.virtualMachine(ubuntu, "batch.node.ubuntu 24.04"))
                .scaleSettings(ScaleSettingsArgs.fixed(3))
                .build();
        ArmRequest<Pool> request = Pools.createOrUpdate("11111111-2222-3333-4444-555555555555", args);

        out.println();
        out.println("== Building a pool");
        out.println(request.method() + " " + request.uri(URI.create("https://management.azure.com")));
        out.println(args.toPrettyJson());

        out.println();
        out.println("== Creating it on a fake ARM, and reading it back");
        try (FakeArm azure = FakeArm.start()) {
            ArmClient arm = ArmClient.builder().endpoint(azure.endpoint()).build();
            Pool created = arm.send(request);
            Pool pool = arm.send(Pools.get(created.id()));
            Summary.of(pool).forEach(out::println);
        }

        out.println();
        out.println("To read a file of your own: mvn -q -P quickstart -Dfile=PATH");
    }

    /** Prints a summary and gives true, or prints one line that says what is wrong and gives false. */
    static boolean summarise(String file, PrintStream out, PrintStream err) {
        try {
            List<Resource> resources = SavedResources.read(Path.of(file));
            resources.forEach(resource -> Summary.of(resource).forEach(out::println));
            if (resources.size() != 1) {
                out.println(resources.size() + " resources");
            }
            return true;
        } catch (DefinitionException | InvalidPathException e) {
            err.println(e.getMessage());
        }
        return false;
    }
}
