package dev.armature.conformance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.v20240701.inputs.DataDiskArgs;
import dev.armature.core.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds each module's api.txt to the code, so that every change to the public API shows in review. */
class ApiListingTest {
    private static final String REGENERATE = "mvn -q -Dquick -P api";

    @ParameterizedTest
    @EnumSource
    void listingIsUpToDate(PublishedModule module) throws IOException {
        Path file = Path.of("..", module.artifactId, "api.txt");
        String listing = "# The public API of " + module.artifactId + ". Written by: " + REGENERATE + "\n\n"
                + module.api().stream().map(ApiType::listing).collect(joining("\n"));
        if (Boolean.getBoolean("armature.api.write")) {
            Files.writeString(file, listing);
        }

        assertThat(file)
                .as("The public API has changed. If that is meant, run: %s", REGENERATE)
                .hasContent(listing);
    }

    @Test
    void aBuilderListsWhatItInheritsFromTheGeneratedClass() {
        assertThat(new ApiType(DataDiskArgs.Builder.class).listing())
                .contains("DataDiskArgs.Builder lun(int lun)", "DataDiskArgs build()")
                .doesNotContain("Immutable");
    }

    @Test
    void protectedMembersAreLeftOut() {
        assertThat(new ApiType(Model.class).listing()).contains("toJson()").doesNotContain("frozen");
    }
}
