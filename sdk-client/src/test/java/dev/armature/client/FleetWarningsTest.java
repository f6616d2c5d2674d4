package dev.armature.client;

import static dev.armature.client.Specimens.FLEET;
import static dev.armature.client.Specimens.SUBSCRIPTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.containerservice.common.Preflight;
import dev.armature.containerservice.v20260601.AutoUpgradeProfileArgs;
import dev.armature.containerservice.v20260601.FleetMemberArgs;
import dev.armature.containerservice.v20260601.FleetMembers;
import dev.armature.containerservice.v20260601.UpdateRuns;
import dev.armature.core.ResourceId;
import dev.armature.core.Validation;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a plan says of a fleet as a whole. */
class FleetWarningsTest extends WithBusyPool {
    private static final FleetMemberArgs EAST = Shop.member("east", "a");
    private static final FleetMemberArgs STRAY = Shop.member("stray", "b").with("group", "last");

    @BeforeEach
    void makeTheFleet() {
        arm.apply(plans(Shop.fleet("eastus"), EAST));
    }

    @Test
    void aMemberIsHeldAgainstTheLiveStrategies() {
        assertThat(plans(STRAY).warnings()).isEmpty();
        arm.apply(plans(Shop.strategy("")));

        assertThat(plans(EAST, STRAY).warnings())
                .singleElement()
                .asString()
                .contains("stray", "\"last\" is in no stage");
        assertThat(plans(EAST).warnings()).isEmpty();
    }

    @Test
    void aStrategyIsHeldAgainstTheLiveMembers() {
        arm.apply(plans(STRAY));

        assertThat(plans(Shop.strategy("")).toString()).contains("Warning: ", "members in no stage", "stray");
        assertThat(plans(Shop.strategy(""), STRAY.with("group", "first")).warnings())
                .isEmpty();
    }

    @Test
    void aRunNeedsItsStrategyInTheSetOrInTheFleet() {
        assertThat(plans(Shop.run()).warnings()).singleElement().asString().contains("\"waves\" is neither");
        assertThat(plans(Shop.run(), Shop.strategy("")).warnings()).isEmpty();
        assertThat(arm.plan(SUBSCRIPTION, List.of(Shop.run()), Validation.skipping("strategy-missing"))
                        .warnings())
                .isEmpty();
        assertThatThrownBy(arm.plan(
                        SUBSCRIPTION, List.of(Shop.run()), Validation.on().warningsAsErrors())::check)
                .hasMessageContaining("strategy-missing");

        arm.apply(plans(Shop.strategy("")));
        assertThat(plans(Shop.run()).warnings()).isEmpty();
    }

    @Test
    void toDeleteARunThatIsUnderWayIsWarnedOf() {
        arm.apply(plans(Shop.strategy(""), Shop.run()));
        ResourceId run = Shop.run().id(SUBSCRIPTION);
        assertThat(arm.planDeletion(List.of(arm.send(UpdateRuns.get(run)))).warnings())
                .isEmpty();

        arm.begin(UpdateRuns.start(run));
        azure.advance(Duration.ofSeconds(30));

        assertThat(arm.planDeletion(List.of(arm.send(UpdateRuns.get(run)))).warnings())
                .singleElement()
                .asString()
                .contains("is under way");
    }

    @Test
    void anArcClusterJoinsAndAPreflightSaysThatRunsPassItBy() {
        String cluster = FLEET.parent()
                .orElseThrow()
                .child("Microsoft.Kubernetes/connectedClusters", "till")
                .toString();
        arm.apply(plans(Shop.member("till", "c").with("clusterResourceId", cluster)));

        Preflight preflight = Preflight.of(
                Shop.strategy(""), arm.list(FleetMembers.list(FLEET)).toList());

        assertThat(preflight.arcMembers()).containsExactly("till");
        assertThat(preflight.toString())
                .contains("Every AKS member is in a stage", "do not upgrade Arc clusters: till");
    }

    @Test
    void aProfilesStrategyAndImagesChangeInPlaceWithAWarning() {
        AutoUpgradeProfileArgs profile = AutoUpgradeProfileArgs.fromJson(
                FLEET.child("autoUpgradeProfiles", "weekly"), "{\"channel\":\"Stable\"}");
        arm.apply(plans(Shop.strategy(""), profile));

        for (AutoUpgradeProfileArgs changed : List.of(
                profile.with(
                        "updateStrategyId",
                        FLEET.child("updateStrategies", "waves").toString()),
                profile.with("nodeImageSelection.type", "Consistent"))) {
            assertThat(plans(changed).toString()).contains("UPDATE AutoUpgradeProfile", "fixed at creation");
        }
        assertThat(plans(profile.with("disabled", true)).warnings()).isEmpty();
    }
}
