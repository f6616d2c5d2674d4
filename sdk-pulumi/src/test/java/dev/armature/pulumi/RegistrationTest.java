package dev.armature.pulumi;

import static org.assertj.core.api.Assertions.assertThat;

import com.pulumi.core.Alias;
import com.pulumi.core.Output;
import com.pulumi.resources.CustomResourceOptions;
import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.inputs.BatchPoolIdentityArgs;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.containerservice.v20240202preview.Fleet;
import dev.armature.containerservice.v20240202preview.FleetMember;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategy;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.core.JsonObject;
import dev.armature.fixtures.Samples;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegistrationTest {
    private static final Object[] SETTINGS = {
        "deploymentConfiguration", "virtualMachineConfiguration", "extensions", 0, "settings"
    };

    @Test
    void registersTheVersionedTokenWithEveryAlias() {
        var request = declare(Given.pool().build()).registered.get("workers");

        assertThat(request.getType()).isEqualTo("azure-native:batch/v20240701:Pool");
        assertThat(request.getCustom()).isTrue();
        assertThat(request.getVersion()).isEqualTo("2.65.0");
        assertThat(request.getAliasesList())
                .extracting(alias -> alias.getSpec().getType())
                .hasSize(16)
                .containsExactlyElementsOf(Pool.TYPE.aliases());
        assertThat(request.getAdditionalSecretOutputsList()).isEmpty();
    }

    @Test
    void keepsTheUsersOptions() {
        var options = CustomResourceOptions.builder()
                .version("2.90.0")
                .protect(true)
                .aliases(Alias.builder().name("old").build())
                .additionalSecretOutputs("tags")
                .build();

        var request = Program.update()
                .run(ctx -> new PoolResource("workers", Given.pool().build(), options))
                .registered
                .get("workers");

        assertThat(request.getVersion()).isEqualTo("2.90.0");
        assertThat(request.getProtect()).isTrue();
        assertThat(request.getAdditionalSecretOutputsList()).containsExactly("tags");
        assertThat(request.getAliasesList())
                .hasSize(17)
                .anyMatch(alias -> alias.getSpec().getName().equals("old"));
        assertThat(options.getAliases()).hasSize(1);
    }

    @Test
    void sendsFlatInputsWithTheDefaultSlotCountAndNoName() {
        String identity = Given.GROUP + "/providers/Microsoft.ManagedIdentity/userAssignedIdentities/nodes";
        PoolArgs args = Given.pool()
                .scaleSettings(ScaleSettingsArgs.auto("$TargetDedicatedNodes = 1;", Duration.ofMinutes(5)))
                .identity(BatchPoolIdentityArgs.userAssigned(identity))
                .build();

        assertThat(declare(args).inputs("workers"))
                .containsOnlyKeys(
                        "resourceGroupName",
                        "accountName",
                        "vmSize",
                        "taskSlotsPerNode",
                        "deploymentConfiguration",
                        "scaleSettings",
                        "identity")
                .containsEntry("accountName", "studio")
                .containsEntry("taskSlotsPerNode", 1.0)
                .containsEntry("identity", Map.of("type", "UserAssigned", "userAssignedIdentities", List.of(identity)))
                .containsEntry(
                        "scaleSettings",
                        Map.of(
                                "autoScale",
                                Map.of("formula", "$TargetDedicatedNodes = 1;", "evaluationInterval", "PT5M")));
    }

    @Test
    void declaresEachFleetResource() {
        Program program = Program.update().run(ctx -> {
            new FleetResource("fleet", Fleet.fromJson(Samples.fleet()).toArgs());
            new FleetMemberResource(
                    "member", FleetMember.fromJson(Samples.member()).toArgs());
            new UpdateRunResource(
                    "run", UpdateRun.fromJson(Samples.notStartedRun()).toArgs());
            new FleetUpdateStrategyResource(
                    "strategy",
                    Output.of(FleetUpdateStrategy.fromJson(Samples.strategy()).toArgs()));
        });

        Map.of(
                        "fleet",
                        Fleet.TYPE,
                        "member",
                        FleetMember.TYPE,
                        "run",
                        UpdateRun.TYPE,
                        "strategy",
                        FleetUpdateStrategy.TYPE)
                .forEach((name, type) -> {
                    assertThat(program.registered.get(name).getType()).isEqualTo(type.token());
                    assertThat(program.registered.get(name).getAliasesList())
                            .extracting(alias -> alias.getSpec().getType())
                            .isEqualTo(type.aliases());
                    assertThat(program.inputs(name)).containsEntry("fleetName", "storefront");
                });
        assertThat(program.input("member", "fleetMemberName")).isEqualTo("canary-1");
        assertThat(program.input("run", "updateRunName")).isEqualTo("upgrade-planned");
        assertThat(program.input("strategy", "strategy", "stages", 1, "name")).isEqualTo("staging");
    }

    @Test
    void sendsFreeFormSettingsWithTheirNullsAndNumbers() {
        Map<String, Object> inner = new HashMap<>();
        inner.put("proxy", null);
        Map<String, Object> settings = Map.of(
                "inner",
                inner,
                "list",
                Arrays.asList(null, "a"),
                "empty",
                Map.of(),
                "bytes",
                5_000_000_000L,
                "ratio",
                new BigDecimal("0.10"));

        assertThat(declare(Given.poolWithSettings(settings)).input("workers", SETTINGS))
                .isEqualTo(Map.of(
                        "inner",
                        inner,
                        "list",
                        Arrays.asList(null, "a"),
                        "empty",
                        Map.of(),
                        "bytes",
                        5e9,
                        "ratio",
                        0.1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"9007199254740993", "9223372036854775808", "0.12345678901234567890", "1e400", "1e-400"})
    void refusesANumberThatWouldLoseDigits(String number) {
        Map<String, Object> settings = new HashMap<>();
        settings.put("proxy", null);
        settings.put("ids", List.of(new BigDecimal(number)));

        assertThat(failure(Given.poolWithSettings(settings)))
                .contains("Pool \"workers\"", "extensions[0].settings.ids[0]", "lose digits");
    }

    @Test
    void refusesUnknownPropertiesAtAnyDepth() {
        JsonObject novel = JsonObject.of(Map.of("novel", "private-value"));
        PoolArgs top = Given.pool()
                .additionalProperties(JsonObject.of(Map.of("properties", novel)))
                .build();
        PoolArgs nested = Given.pool()
                .scaleSettings(ScaleSettingsArgs.fixed(1).toBuilder()
                        .additionalProperties(novel)
                        .build())
                .build();

        assertThat(failure(top)).contains("Cannot send \"properties.novel\"").doesNotContain("private-value");
        assertThat(failure(nested)).contains("Cannot send \"novel\" in scaleSettings.additionalProperties");
    }

    private static Program declare(PoolArgs args) {
        return Program.update().run(ctx -> new PoolResource("workers", args));
    }

    private static String failure(PoolArgs args) {
        return Program.preview().failure(ctx -> new PoolResource("workers", args));
    }
}
