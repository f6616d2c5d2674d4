package dev.armature.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.enums.AllocationState;
import dev.armature.containerservice.v20240202preview.Fleet;
import dev.armature.core.Secret;
import dev.armature.fixtures.Samples;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathsTest {
    private final Pool pool = Pool.fromJson(Samples.pool());
    private final Pool full = Pool.fromJson(Samples.fullPool());

    @Test
    void givesTheAccessorsTypedValue() {
        assertThat(pool.get("startTask.resourceFiles[0].filePath")).contains("prepare-node.sh");
        assertThat(pool.get("allocationState")).contains(AllocationState.STEADY);
        assertThat(pool.get("currentDedicatedNodes")).contains(4);
        assertThat(pool.get("scaleSettings.fixedScale.resizeTimeout")).contains(Duration.ofMinutes(15));
        assertThat(pool.get("id")).contains(pool.id());
        assertThat(pool.get("startTask")).contains(pool.startTask().orElseThrow());
        assertThat(pool.get("metadata")).contains(pool.metadata());
        assertThat(full.get("userAccounts[0].password")).contains(Secret.of("sample-secret-user"));
        assertThat(pool.toArgs().get("accountName")).contains("renderfarm");
    }

    @Test
    void takesWireAndSnakeCaseNames() {
        assertThat(pool.get("start_task.resource_files[0].file_path")).contains("prepare-node.sh");
        assertThat(full.get("startTask.containerSettings.registry.username")).contains("puller");
        Fleet fleet = Fleet.fromJson(Samples.fleet());
        assertThat(fleet.get("eTag")).contains(fleet.etag().orElseThrow());
    }

    @Test
    void reachesIntoMapsAndFreeFormJson() {
        assertThat(pool.get("tags.team")).contains("rendering");
        assertThat(full.get("deploymentConfiguration.virtualMachineConfiguration.extensions[0].settings.stores[0]"))
                .contains("/var/lib/certs");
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
        assertThat(pool.get(path)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "vmSise, vmSize",
        "startTask.resourceFiles[0].fileParh, filePath",
        "autoScaleRun.evaluatonTime, evaluationTime",
        "userAccounts[3].pasword, password"
    })
    void suggestsTheNearestNameEvenBeneathAnUnsetField(String path, String nearest) {
        assertThatIllegalArgumentException().isThrownBy(() -> pool.get(path)).withMessageContaining(nearest);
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
        assertThatIllegalArgumentException().isThrownBy(() -> pool.get(path));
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
        assertThatIllegalArgumentException().isThrownBy(() -> pool.get(path)).withMessageContaining(fault);
    }
}
