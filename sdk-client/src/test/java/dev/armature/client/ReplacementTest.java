package dev.armature.client;

import static dev.armature.client.Specimens.POOL;
import static dev.armature.client.Specimens.SUBSCRIPTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.containerservice.v20240202preview.Fleet;
import dev.armature.containerservice.v20240202preview.FleetMember;
import dev.armature.containerservice.v20240202preview.FleetMemberArgs;
import dev.armature.containerservice.v20240202preview.Fleets;
import dev.armature.core.ArmRequest;
import dev.armature.core.ServiceException;
import dev.armature.fixtures.Fault;
import dev.armature.fixtures.Samples;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ReplacementTest extends WithBusyPool {
    private static final PoolArgs LICENSED = SMALL.with("applicationLicenses[0]", "maya");

    private Plan<Pool> replacement(PoolArgs desired) {
        return Plan.between(busy(SMALL, Duration.ofHours(2)), desired).allowingReplacement();
    }

    @Test
    void theOldPoolGoesOnlyOnceTheNewOneHasItsNodes() {
        Plan<Pool> plan = replacement(RENAMED).draining(SIX_HOURS);
        azure.failNext("PUT", "", Fault.quota());

        assertThatThrownBy(() -> arm.apply(plan))
                .isInstanceOf(ServiceException.class)
                .hasMessageContainingAll(
                        "QuotaReached", "Done: Create render-2. Stopped at: Wait until render-2 has its nodes");
        assertThat(writes()).containsExactly("PUT 200");
        assertReadyAs(SMALL);

        assertThat(arm.apply(plan).currentDedicatedNodes()).contains(3);
        assertThat(arm.find(Pools.get(POOL))).isEmpty();
        assertReadyAs(RENAMED);
    }

    @Test
    void withoutDrainingThePlanSaysThatTasksAreKilled() {
        Plan<Pool> plan = replacement(RENAMED);

        assertThat(plan.warnings()).singleElement().asString().contains("kills the tasks", "draining");
        arm.apply(plan);
        assertThat(azure.killedTasks()).isEqualTo(4);
    }

    @Test
    void aReplacementInPlaceIsDrainedFirst() {
        arm.apply(replacement(LICENSED).draining(SIX_HOURS));

        assertThat(writes()).containsExactly("PATCH 200", "DELETE 202", "PUT 200");
        assertReadyAs(LICENSED);
    }

    @Test
    void anotherPoolWithTheNewNameIsLeftAloneAndSoIsTheOld() {
        arm.send(Pools.createOrUpdate(SUBSCRIPTION, RENAMED.with("tags.owner", "ops")));
        Plan<Pool> plan = replacement(RENAMED);

        assertThatThrownBy(() -> arm.apply(plan))
                .isInstanceOfSatisfying(
                        ServiceException.class, e -> assertThat(e.status()).isEqualTo(412));
        assertThat(writes()).isEmpty();
    }

    static Stream<Arguments> failures() {
        return Stream.of(
                Arguments.of("DELETE", Fault.status(503).afterEffect(), "may be gone"),
                Arguments.of("DELETE", Fault.status(503), "may be gone"),
                Arguments.of("PUT", Fault.status(400), "is gone"),
                Arguments.of("PUT", Fault.status(503).afterEffect(), "is gone"));
    }

    @ParameterizedTest
    @MethodSource("failures")
    void oneThatStopsHalfWaySaysSoAndTheSamePlanFinishesIt(String method, Fault fault, String state) {
        Plan<Pool> plan = replacement(LICENSED);
        azure.failNext(method, "", fault);

        assertThatThrownBy(() -> arm.apply(plan))
                .isInstanceOf(ServiceException.class)
                .hasMessageEndingWith("Pool render " + state
                        + ". Once the cause is gone, applying the same plan again finishes the work");
        assertThat(arm.apply(plan).applicationLicenses()).containsExactly("maya");
    }

    @Test
    void ofTwoRivalsTheSecondDeletesNothingWhereTheServiceTakesIfMatch() {
        azure.seed(Samples.fleet());
        Fleet fleet = Fleet.fromJson(Samples.fleet());
        Plan<Fleet> mine = Plan.between(fleet, fleet.toArgs().with("location", "japaneast"))
                .allowingReplacement();
        Plan<Fleet> theirs = Plan.between(fleet, fleet.toArgs().with("location", "chilecentral"))
                .allowingReplacement();
        assertThat(mine.warnings()).singleElement().asString().contains("deletes its members");

        assertThatThrownBy(() -> arm.apply(mine, step -> arm.apply(theirs)))
                .isInstanceOfSatisfying(
                        ServiceException.class, e -> assertThat(e.status()).isEqualTo(412));
        assertThat(arm.send(Fleets.get(fleet.id())).get("location")).contains("chilecentral");
    }

    @Test
    void aClusterLeavesBeforeItJoinsAgain() {
        azure.seed(Samples.member());
        FleetMember member = FleetMember.fromJson(Samples.member());
        FleetMemberArgs renamed = member.toArgs().with("fleetMemberName", "other");
        FleetMemberArgs elsewhere = renamed.with("clusterResourceId", renamed.clusterResourceId() + "x");

        assertThat(Plan.between(member, elsewhere).requests())
                .map(ArmRequest::method)
                .containsExactly("PUT", "DELETE");
        assertThat(Plan.between(member, member.toArgs().with("fleetName", "other"))
                        .requests())
                .map(ArmRequest::method)
                .containsExactly("DELETE", "PUT");
        assertThat(arm.apply(Plan.between(member, renamed).allowingReplacement())
                        .name())
                .isEqualTo("other");
        assertThat(writes()).containsExactly("DELETE 202", "PUT 201");
    }
}
