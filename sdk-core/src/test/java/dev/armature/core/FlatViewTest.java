package dev.armature.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.core.sample.Farm;
import dev.armature.core.sample.FarmArgs;
import dev.armature.core.sample.Farms;
import dev.armature.core.sample.Parts.Registry;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FlatViewTest {
    private final Farm farm = Farm.fromJson(Farms.plain());

    @Test
    void holdsPlainJsonValuesWithNoWrapper() {
        assertThat(farm.asMap())
                .doesNotContainKeys("properties", "autoScaleRun", "userAccounts")
                .containsEntry("id", farm.id().toString())
                .containsEntry("allocationState", "Steady")
                .containsEntry("taskSlotsPerNode", 4)
                .containsEntry("metadata", List.of(Map.of("name", "pipeline", "value", "nightly")))
                .containsEntry(
                        "scaleSettings",
                        Map.of(
                                "fixedScale",
                                Map.of(
                                        "targetDedicatedNodes",
                                        4,
                                        "targetLowPriorityNodes",
                                        2,
                                        "resizeTimeout",
                                        "PT15M")));
    }

    @Test
    void usesAccessorNamesAndLeavesSecretsWrapped() {
        var registry = Registry.builder()
                .userName("puller")
                .password(Secret.of("hunter2"))
                .build();

        assertThat(registry.asMap()).isEqualTo(Map.of("userName", "puller", "password", Secret.of("hunter2")));
        assertThat(farm.asMap()).containsKey("etag").doesNotContainKey("eTag");
    }

    @Test
    void argumentsHaveTheirAddressAndListTheirIdentities() {
        List<String> identities = List.copyOf(
                farm.identity().orElseThrow().userAssignedIdentities().keySet());

        assertThat(farm.toArgs().asMap())
                .containsEntry("resourceGroupName", "render-rg")
                .containsEntry("accountName", "renderfarm")
                .containsEntry("farmName", "render-linux")
                .containsEntry("identity", Map.of("type", "UserAssigned", "userAssignedIdentities", identities));
    }

    @Test
    void fromMapReversesIt() {
        assertThat(ArmJson.fromMap(farm.asMap(), Farm.class)).isEqualTo(farm);
        assertThat(ArmJson.fromMap(farm.toArgs().asMap(), FarmArgs.class)).isEqualTo(farm.toArgs());
    }

    @Test
    void fromMapNamesAValueOfTheWrongKind() {
        Map<String, Object> map = Map.of("startTask", Map.of("maxTaskRetryCount", "many"));

        assertThatThrownBy(() -> ArmJson.fromMap(map, Farm.class))
                .isInstanceOf(JsonReadException.class)
                .hasMessageContaining("startTask.maxTaskRetryCount");
    }
}
