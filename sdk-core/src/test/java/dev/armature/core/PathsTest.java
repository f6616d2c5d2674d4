package dev.armature.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.armature.core.sample.Farm;
import dev.armature.core.sample.Farms;
import dev.armature.core.sample.State;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathsTest {
    private final Farm farm = Farm.fromJson(Farms.plain());
    private final Farm full = Farm.fromJson(Farms.full());

    @Test
    void givesTheAccessorsTypedValue() {
        assertThat(farm.get("startTask.resourceFiles[0].filePath")).contains("prepare-node.sh");
        assertThat(farm.get("allocationState")).contains(State.STEADY);
        assertThat(farm.get("currentDedicatedNodes")).contains(4);
        assertThat(farm.get("scaleSettings.fixedScale.resizeTimeout")).contains(Duration.ofMinutes(15));
        assertThat(farm.get("id")).contains(farm.id());
        assertThat(farm.get("startTask")).contains(farm.startTask().orElseThrow());
        assertThat(farm.get("metadata")).contains(farm.metadata());
        assertThat(full.get("userAccounts[0].password")).contains(Secret.of("sample-secret-user"));
        assertThat(farm.toArgs().get("accountName")).contains("renderfarm");
    }

    @Test
    void takesWireAndSnakeCaseNames() {
        assertThat(farm.get("start_task.resource_files[0].file_path")).contains("prepare-node.sh");
        assertThat(full.get("startTask.containerSettings.registry.username")).contains("puller");
        assertThat(farm.get("eTag")).contains(farm.etag().orElseThrow());
    }

    @Test
    void reachesIntoMapsAndFreeFormJson() {
        assertThat(farm.get("tags.team")).contains("rendering");
        assertThat(full.get("extensions[0].settings.stores[0]")).contains("/var/lib/certs");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "autoScaleRun",
                "autoScaleRun.error.code",
                "metadata[1].name",
                "userAccounts[0].name",
                "tags.absent"
            })
    void isEmptyWhereNothingIsSet(String path) {
        assertThat(farm.get(path)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "vmSise, vmSize",
        "startTask.resourceFiles[0].fileParh, filePath",
        "autoScaleRun.evaluatonTime, evaluationTime",
        "userAccounts[3].pasword, password"
    })
    void suggestsTheNearestNameEvenBeneathAnUnsetField(String path, String nearest) {
        assertThatIllegalArgumentException().isThrownBy(() -> farm.get(path)).withMessageContaining(nearest);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                ".",
                "vmSize.",
                "startTask..commandLine",
                "metadata[",
                "metadata[-1]",
                "metadata[x]",
                "metadata.name",
                "vmSize[0]",
                "vmSize.length"
            })
    void refusesAPathThatCanLeadNowhere(String path) {
        assertThatIllegalArgumentException().isThrownBy(() -> farm.get(path));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            properties.vmSize        | Leave that out
            tags[team]               | a quoted name
            tags[0]                  | not a list
            tags[*]                  | not a list
            tags.                    | a name is missing at character 6
            ['vmSize']               | a name is missing at character 1
            startTask['commandLine'] | neither a list nor a map
            """)
    void saysWhatIsWrongWithASpellingThatPathsDoNotHave(String path, String fault) {
        assertThatIllegalArgumentException().isThrownBy(() -> farm.get(path)).withMessageContaining(fault);
    }
}
