package dev.armature.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.core.ResourceId;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Writes files for a test. In their text, a backtick stands for a double quote. */
abstract class FileTest {
    static final ResourceId GROUP = ResourceId.resourceGroup("sub", "rg");
    static final Definitions IN_ACCOUNT = Definitions.in(GROUP.child("Microsoft.Batch/batchAccounts", "acct"));
    static final String MACHINE = """
            `virtualMachineConfiguration`: {`nodeAgentSkuId`: `batch.node.ubuntu 24.04`, \
            `imageReference`: {`publisher`: `canonical`, `offer`: `ubuntu-24_04-lts`, `sku`: `server`}}""";
    static final String VALID = "`vmSize`: `Standard_D2s_v5`, `deploymentConfiguration`: {" + MACHINE + "}";

    @TempDir
    Path folder;

    Path file(String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text.replace('`', '"'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An entry for a valid pool, with more keys at its top and among its properties. */
    static String pool(String name, String top, String properties) {
        return "{`type`: `Microsoft.Batch/batchAccounts/pools`, `apiVersion`: `2024-07-01`, `name`: `%s`, %s `properties`: {%s, %s}}"
                .formatted(name, top, VALID, properties);
    }

    Path template(String sections, String... resources) {
        return file("main.json", "{" + sections + "`resources`: [" + String.join(",", resources) + "]}");
    }

    /** The one pool of a template with these sections, and these properties beside the valid ones. */
    Definition poolWith(String sections, String properties) {
        return only(Definitions.in(GROUP).read(template(sections, pool("acct/p", "", properties))));
    }

    static Definition only(List<Definition> all) {
        assertThat(all).hasSize(1);
        return all.get(0);
    }

    static Object valueAt(Definition definition, String path) {
        return definition.args(PoolArgs.class).get(path).orElse(null);
    }

    static List<String> names(List<Definition> all) {
        return all.stream().map(one -> one.name().orElse("?")).toList();
    }

    static Path reference(String relative) {
        String shared = System.getProperty("armature.shared");
        assumeTrue(shared != null, "the reference data is not beside the clone");
        return Path.of(shared, relative);
    }
}
