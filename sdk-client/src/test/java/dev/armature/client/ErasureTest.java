package dev.armature.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.containerservice.v20260601.FleetMemberArgs;
import dev.armature.containerservice.v20260601.FleetUpdateStrategyArgs;
import dev.armature.core.ArmJson;
import dev.armature.core.ResourceArgs;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What a plan cannot see is kept, or else is lost only with leave. */
class ErasureTest extends WithBusyPool {
    private static final String MACHINE = "deploymentConfiguration.virtualMachineConfiguration";
    private static final PoolArgs EMPTY = SMALL.with("scaleSettings", ScaleSettingsArgs.fixed(0));
    private static final FleetUpdateStrategyArgs GATED = Shop.strategy(",'beforeGates':[{'type':'Approval'}]");

    private static ResourceArgs<?> preview(FleetUpdateStrategyArgs args) {
        return ArmJson.convert(args, dev.armature.containerservice.v20240202preview.FleetUpdateStrategyArgs.class);
    }

    @Test
    void aPutAtAnOlderVersionKeepsWhatThatCannotExpress() {
        arm.apply(plans(Shop.fleet("eastus"), GATED));
        PlanSet plans = plans(preview(Shop.strategy(",'afterStageWaitInSeconds':60")));

        assertThat(plans.warnings()).isEmpty();
        arm.apply(plans);

        assertThat(plans(GATED.with("strategy.stages[0].afterStageWaitInSeconds", 60))
                        .hasChanges())
                .isFalse();
    }

    @Test
    void soDoesAChildThatIsMadeAgain() {
        FleetMemberArgs labelled = Shop.member("east", "a").with("labels.env", "prod");
        arm.apply(plans(Shop.fleet("eastus"), GATED, labelled));
        ResourceArgs<?> oldMember = ArmJson.convert(
                Shop.member("east", "a"), dev.armature.containerservice.v20240202preview.FleetMemberArgs.class);

        arm.apply(plans(Shop.fleet("westus"), preview(Shop.strategy("")), oldMember)
                .allowingReplacement());

        assertThat(plans(Shop.fleet("westus"), GATED, labelled).hasChanges()).isFalse();
    }

    @Test
    void removingWhatHoldsSuchASettingNeedsLeave() {
        arm.apply(plans(Shop.fleet("eastus"), GATED));
        PlanSet plans = plans(preview(Shop.strategy("").with("strategy.stages[0].name", "live")));

        assertThatThrownBy(() -> arm.apply(plans)).hasMessageContainingAll("beforeGates", "allowingErasure()");
    }

    @Test
    void aPoolKeepsItsNewerSettingsThroughADrain() {
        var guarded = ArmJson.convert(SMALL.with("displayName", "x"), dev.armature.batch.v20250601.PoolArgs.class)
                .with(MACHINE + ".securityProfile.proxyAgentSettings.enabled", true);
        arm.apply(plans(guarded));

        arm.apply(plans(LARGE).draining(SIX_HOURS));

        assertThat(plans(guarded.without("displayName").with("vmSize", "Standard_D8s_v5"))
                        .hasChanges())
                .isFalse();
    }

    @Test
    void whereNoOneVersionCanExpressAllThatIsAnErasure() {
        var guarded = ArmJson.convert(EMPTY.with("displayName", "x"), dev.armature.batch.v20250601.PoolArgs.class)
                .with(MACHINE + ".securityProfile.proxyAgentSettings.enabled", true);
        arm.apply(plans(guarded));

        assertThatThrownBy(() -> arm.apply(plans(EMPTY.with("targetNodeCommunicationMode", "Simplified"))))
                .isInstanceOf(PlanRefusedException.class)
                .hasMessageContainingAll("proxyAgentSettings", "Move the arguments to 2025-06-01");
    }

    @Test
    void aDiskTierThatHasOnlyMovedIsNoHiddenSetting() {
        PoolArgs withDisk = EMPTY.with(
                MACHINE + ".dataDisks[0]", Map.of("lun", 0, "diskSizeGB", 64, "storageAccountType", "Premium_LRS"));
        arm.apply(plans(withDisk.with("displayName", "x")));

        arm.apply(plans(withDisk));

        assertThat(writes()).containsExactly("PUT 200", "PUT 200");
    }

    static Stream<Arguments> secrets() {
        PoolArgs withUser = EMPTY.with(
                "userAccounts[0]",
                Map.of("name", "ann", "password", "p", "linuxUserConfiguration", Map.of("uid", 1001, "gid", 1001)));
        PoolArgs withExtension =
                EMPTY.with(MACHINE + ".extensions[0]", Map.of("name", "a", "publisher", "b", "type", "c"));
        return Stream.of(
                Arguments.of(withUser.with("userAccounts[0].elevationLevel", "Admin"), withUser, "sshPrivateKey"),
                Arguments.of(withExtension.with("displayName", "x"), withExtension, "protectedSettings"));
    }

    @ParameterizedTest
    @MethodSource("secrets")
    void aWriteThatMayEraseASecretNeedsLeave(PoolArgs before, PoolArgs after, String secret) {
        arm.apply(plans(before));
        forgetWrites();

        assertThatThrownBy(() -> arm.apply(plans(after)))
                .isInstanceOf(PlanRefusedException.class)
                .hasMessageContaining(secret);
        assertThat(writes()).isEmpty();
        arm.apply(plans(after).allowingErasure());
        assertThat(plans(after).hasChanges()).isFalse();
    }
}
