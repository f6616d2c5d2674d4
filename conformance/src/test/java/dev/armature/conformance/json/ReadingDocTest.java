package dev.armature.conformance.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.armature.batch.v20250601.Pool;
import dev.armature.core.ArmJson;
import dev.armature.core.Page;
import dev.armature.fixtures.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/reading.md. */
class ReadingDocTest {
    public record Snapshot(String takenBy, List<Pool> pools) {}

    @Test
    void waysIn(@TempDir Path folder) throws IOException {
        String text = Samples.pool();
        Path poolFile = Files.writeString(folder.resolve("pool.json"), text);
        Path listFile = Files.writeString(folder.resolve("pools.json"), "[" + text + "," + Samples.fullPool() + "]");
        List<String> names = new ArrayList<>();

        Pool pool = Pool.fromJson(text);
        Pool saved = ArmJson.read(poolFile, Pool.class);
        Page<Pool> page = ArmJson.readPage(listFile, Pool.class);
        try (Stream<Pool> all = ArmJson.stream(listFile, Pool.class)) {
            all.forEach(each -> names.add(each.name()));
        }

        assertThat(saved).isEqualTo(pool);
        assertThat(page.items()).startsWith(pool);
        assertThat(names).containsExactly("render-linux", "every-field");
    }

    @Test
    void refusal() {
        assertThatThrownBy(
                        () -> ArmJson.readPage("{\"value\": [\n  {\"properties\": {\"vmSize\": []}}\n]}", Pool.class))
                .hasMessage(
                        "Cannot read Pool: expected a string, found an array (at value[0].properties.vmSize, line 2, column 29)");
    }

    @Test
    void ownMapper() throws IOException {
        Pool pool = Pool.fromJson(Samples.fullPool());

        ObjectMapper mapper = new ObjectMapper();
        String json = mapper.writeValueAsString(new Snapshot("nightly", List.of(pool)));
        Snapshot snapshot = mapper.readValue(json, Snapshot.class);

        assertThat(snapshot.pools()).containsExactly(pool);
    }
}
