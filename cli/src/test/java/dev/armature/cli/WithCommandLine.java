package dev.armature.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.fixtures.FakeArm;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;

/** Runs the command line in this JVM, on files in a folder of its own and a fake Azure. */
abstract class WithCommandLine {
    static final String GROUP = "/subscriptions/sub/resourceGroups/rg/providers/";
    static final String ACCOUNT = GROUP + "Microsoft.Batch/batchAccounts/studio";

    @TempDir
    Path folder;

    @AutoClose
    final FakeArm fake = FakeArm.start();

    private int setUpCalls;

    record Run(int code, String out, String err) {}

    static Run run(String line) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Armature.run(new PrintWriter(out), new PrintWriter(err), line.split(" ", -1));
        assertThat(err.toString()).doesNotContain("\tat ");
        return new Run(code, out.toString(), err.toString());
    }

    String where() {
        return " --subscription sub -g rg --endpoint " + fake.endpoint();
    }

    Run byId(String line) {
        return run(line + " --endpoint " + fake.endpoint());
    }

    Run online(String line) {
        return run(line + where());
    }

    /** Applies a file, and does not count that among the writes. */
    void given(Object fileAndOptions) {
        Run run = online("apply --yes " + fileAndOptions);
        assertThat(run.code).as(run.err).isZero();
        setUpCalls = fake.exchanges().size();
    }

    Path file(String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Does as {@link #template}, with a secure parameter {@code key}. */
    Path withKey(String... resources) {
        return json("{'parameters': {'key': {'type': 'securestring'}}, 'resources': [" + String.join(",\n", resources)
                + "]}");
    }

    /** A new file with these resources, in which single quotes stand for double ones and backticks for single ones. */
    Path template(String... resources) {
        return json("{'resources': [" + String.join(",\n", resources) + "]}");
    }

    Path json(String singleQuoted) {
        String json = singleQuoted.replace('\'', '"').replace('`', '\'');
        return file(Integer.toHexString(json.hashCode()) + ".json", json);
    }

    static String pool(String name, String size, int nodes, String moreProperties) {
        return """
                {'type': 'Microsoft.Batch/batchAccounts/pools', 'apiVersion': '2025-06-01', 'name': 'studio/%s',
                 'properties': {'vmSize': 'Standard_%s', 'scaleSettings': {'fixedScale': {'targetDedicatedNodes': %d}},
                  'deploymentConfiguration': {'virtualMachineConfiguration': {'nodeAgentSkuId': 'batch.node.ubuntu 24.04',
                   'imageReference': {'publisher': 'canonical', 'offer': 'ubuntu-24_04-lts', 'sku': 'server'}}}%s}}""".formatted(name, size, nodes, moreProperties);
    }

    static String fleet(String name, String location) {
        return "{'type': 'Microsoft.ContainerService/fleets', 'apiVersion': '2026-06-01', 'name': '%s', 'location': '%s'}"
                .formatted(name, location);
    }

    static String member(String path, String cluster, String group) {
        return """
                {'type': 'Microsoft.ContainerService/fleets/members', 'apiVersion': '2026-06-01', 'name': '%s',
                 'properties': {'clusterResourceId': '%sMicrosoft.ContainerService/managedClusters/%s', 'group': '%s'}}""".formatted(path, GROUP, cluster, group);
    }

    List<String> writes() {
        return fake.exchanges().stream()
                .skip(setUpCalls)
                .filter(call -> !call.method().equals("GET"))
                .map(call -> call.method() + " " + call.uri().getPath().replaceFirst(".*/", ""))
                .toList();
    }
}
