package dev.armature.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.batch.v20250601.Pool;
import dev.armature.containerservice.v20260601.UpdateRun;
import dev.armature.files.internal.source.ResponseReader;
import dev.armature.fixtures.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SavedResourcesTest extends FileTest {
    @Test
    void eachResponseIsReadWholeAsItsOwnType() throws IOException {
        String other = "{\"id\": \"" + GROUP + "\"}";
        Path page = Files.writeString(
                folder.resolve("all.json"),
                "{\"value\": [" + String.join(",", Samples.fullPool(), other, Samples.failedRun()) + "]}");

        assertThat(ResponseReader.holdsOnlyResponses(page)).isTrue();
        assertThat(SavedResources.read(page))
                .containsExactly(Pool.fromJson(Samples.fullPool()), UpdateRun.fromJson(Samples.failedRun()));
    }

    @Test
    void aDefinitionIsNotASavedResource() {
        Path template = template("", pool("acct/p", "", ""));
        assertThat(List.of(template, file("body.json", "{" + VALID + "}"), file("main.bicep", "param a string")))
                .noneMatch(ResponseReader::holdsOnlyResponses);
        assertThatThrownBy(() -> SavedResources.read(template)).hasMessageContaining("is not a saved pool");
    }
}
