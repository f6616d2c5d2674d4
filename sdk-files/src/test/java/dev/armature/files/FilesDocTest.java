package dev.armature.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.v20250601.Pool;
import dev.armature.batch.v20250601.PoolArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.Violation;
import dev.armature.fixtures.Samples;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The code of docs/files.md. */
class FilesDocTest extends FileTest {
    @Test
    void readsATemplate() {
        Path template = template(
                "`parameters`: {`slots`: {`type`: `int`}},",
                pool("acct/p", "", "`taskSlotsPerNode`: `[parameters('slots')]`"));
        Path parameterFile = file("p.json", "{`slots`: {`value`: 2}}");
        String subscriptionId = "sub";

        ResourceId group = ResourceId.resourceGroup(subscriptionId, "render");
        List<Definition> all = Definitions.in(group).parameters(parameterFile).read(template);
        for (Violation found : all.get(0).validate()) {
            System.out.println(all.get(0).place(found.path()) + ": " + found);
        }
        PoolArgs args = all.get(0).args(PoolArgs.class);

        assertThat(args.taskSlotsPerNode()).isEqualTo(2);
    }

    @Test
    void exportsAPool() {
        Pool pool = Pool.fromJson(Samples.pool());

        Export export = Export.of(List.of(pool.toArgs()));
        String java = export.toJava();
        String template = export.toTemplate();

        assertThat(List.of(java, template))
                .allMatch(text -> text.contains(pool.vmSize().orElseThrow()));
    }
}
