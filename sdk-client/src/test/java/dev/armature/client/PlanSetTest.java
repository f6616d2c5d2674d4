package dev.armature.client;

import static dev.armature.client.Specimens.FLEET;
import static dev.armature.client.Specimens.SUBSCRIPTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.client.internal.Ticker;
import dev.armature.containerservice.v20260601.FleetArgs;
import dev.armature.containerservice.v20260601.FleetMemberArgs;
import dev.armature.containerservice.v20260601.FleetMembers;
import dev.armature.containerservice.v20260601.Fleets;
import dev.armature.containerservice.v20260601.UpdateRun;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ServiceException;
import dev.armature.fixtures.Fault;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlanSetTest extends WithBusyPool {
    private static final FleetArgs SHOP = Shop.fleet("eastus");
    private static final FleetMemberArgs EAST = Shop.member("east", "a");
    private static final FleetMemberArgs WEST = Shop.member("west", "b");

    private void given(ResourceArgs<?>... resources) {
        arm.apply(plans(resources));
        forgetWrites();
    }

    private static List<ResourceArgs<?>> fleetOf(int members) {
        return Stream.<ResourceArgs<?>>concat(
                        Stream.of(SHOP), IntStream.range(0, members).mapToObj(i -> Shop.member("m" + i, "c" + i)))
                .toList();
    }

    @Test
    void parentsAreWrittenFirstAndRunsAfterWhatTheyUse() {
        List<Resource> made = arm.apply(plans(Shop.run(), Shop.strategy(""), EAST, SHOP));

        assertThat(made).map(Resource::name).containsExactly("shop", "waves", "east", "may");
        assertThat(((UpdateRun) made.get(3)).progress().members()).hasSize(1);
    }

    @Test
    void theTextHasOnlyWhatChangesUnderItsWhereabouts() {
        given(SHOP, EAST, WEST);

        assertThat(plans(SHOP, EAST, WEST.with("group", "last"))).hasToString("""
                In subscription %s, resource group prod, fleets/shop:
                UPDATE FleetMember west
                  ~ group: "first" -> "last"
                Sends PATCH

                0 to create, 1 to update, 0 to replace, 2 unchanged.""".formatted(SUBSCRIPTION));
    }

    @Test
    void theChildrenOfAReplacedParentAreMadeAgain() {
        given(SHOP, EAST, Shop.strategy(""));
        PlanSet plans = plans(Shop.fleet("westus"), EAST, Shop.strategy("")).allowingReplacement();

        assertThat(plans.plans())
                .map(Plan::action)
                .containsExactly(Plan.Action.REPLACE, Plan.Action.CREATE, Plan.Action.CREATE);
        assertThat(plans.ignoring("location").hasChanges()).isFalse();
        arm.apply(plans);

        assertThat(plans(Shop.fleet("westus"), EAST, Shop.strategy("")).hasChanges())
                .isFalse();
    }

    @Test
    void theSameSetFinishesAReplacementThatStoppedHalfWay() {
        given(SHOP, EAST, WEST);
        PlanSet plans = plans(Shop.fleet("westus"), EAST, WEST).allowingReplacement();
        azure.failNext("PUT", "/west", Fault.status(400));

        assertThatThrownBy(() -> arm.apply(plans))
                .hasMessageContainingAll("Applied: Fleet shop", "Failed: FleetMember west");
        arm.apply(plans);

        assertThat(plans(Shop.fleet("westus"), EAST, WEST).hasChanges()).isFalse();
    }

    @Test
    void membersThatSwapClustersBothLeaveBeforeEitherJoins() {
        given(SHOP, EAST, WEST);

        arm.apply(plans(Shop.member("east", "b"), Shop.member("west", "a")).allowingReplacement());

        assertThat(writes()).containsExactly("DELETE 202", "DELETE 202", "PUT 201", "PUT 201");
    }

    @Test
    void aClusterThatAnotherMemberHoldsIsRefusedFirst() {
        given(SHOP, EAST);

        assertThatThrownBy(() -> arm.apply(plans(WEST, Shop.member("north", "a"))))
                .isInstanceOf(PlanRefusedException.class)
                .hasMessageContainingAll(
                        "north has the same clusterResourceId as", "/members/east", "Delete that one first");
        assertThatThrownBy(() -> arm.apply(plans(WEST, Shop.member("north", "b"))))
                .hasMessageContainingAll("/members/west", "Correct one of the two")
                .hasMessageNotContaining("Delete");
        assertThatThrownBy(() -> arm.apply(plans(Shop.member("north", "a"), EAST)))
                .hasMessageContainingAll("/members/east", "Correct one of the two");
        assertThat(writes()).isEmpty();
    }

    @Test
    void aClusterInAnotherFleetIsSaidToNeedItsOldMemberDeleted() {
        given(SHOP, EAST);

        assertThatThrownBy(() -> arm.apply(plans(SHOP.with("fleetName", "next"), EAST.with("fleetName", "next"))))
                .hasMessageContainingAll("409", "Delete that one first, with arm.planDeletion(");
    }

    @Test
    void whatStandsAgainstOnePlanStopsThemAll() {
        busy(SMALL, SIX_HOURS);
        PoolArgs other = SMALL.with("poolName", "other");
        busy(other, SIX_HOURS);

        assertThatThrownBy(() ->
                        arm.apply(plans(SHOP, SMALL.with("tags.a", "1"), other.with("vmSize", "Standard_D8s_v5"))))
                .isInstanceOf(PlanRefusedException.class)
                .hasMessageContaining("Pool other has or awaits 4 nodes");
        assertThat(writes()).isEmpty();
    }

    @Test
    void oneStalePlanStopsThemAll() {
        given(SHOP, EAST, WEST);
        PlanSet plans = plans(SHOP.with("tags.a", "1"), WEST.with("group", "mine"));
        given(WEST.with("group", "theirs"));

        assertThatThrownBy(() -> arm.apply(plans)).hasMessageContaining("west has changed since the plan was made");
        assertThat(writes()).isEmpty();
    }

    @Test
    void afterAFailureNothingNewIsBegun() {
        azure.failNext("PUT", "/members/east", Fault.quota());

        assertThatThrownBy(() -> arm.apply(plans(SHOP, EAST, Shop.run())))
                .isInstanceOfSatisfying(
                        ServiceException.class, e -> assertThat(e.code()).contains("QuotaExceeded"))
                .hasMessageEndingWith("Applied: Fleet shop\nFailed: FleetMember east\nNot begun: UpdateRun may");

        arm.apply(plans(SHOP, EAST));
        assertThat(arm.send(FleetMembers.get(EAST.id(SUBSCRIPTION)))
                        .provisioningState()
                        .orElseThrow())
                .hasToString("Succeeded");
    }

    @Test
    void aFleetIsReadByLists() {
        ArmClient patient = time.client().timeout(Duration.ofDays(30)).build();
        patient.apply(patient.plan(SUBSCRIPTION, fleetOf(30)));
        int before = azure.exchanges().size();

        assertThat(arm.plan(SUBSCRIPTION, fleetOf(30)).hasChanges()).isFalse();

        // The fleet, its members, and the strategies that they are held against.
        assertThat(azure.exchanges()).hasSize(before + 3);
    }

    @Test
    void whoMayNotListReadsOneByOne() {
        given(SHOP, EAST, WEST);
        azure.failNext("GET", "/members", Fault.status(403));

        assertThat(plans(EAST, WEST).hasChanges()).isFalse();
    }

    @Test
    void aThrottledSubscriptionRefusesNoCall() {
        azure.throttle();
        ArmClient patient = time.client()
                .timeout(Duration.ofDays(300))
                .ticker(new Ticker() {
                    @Override
                    public long nanos() {
                        return time.nanos();
                    }

                    @Override
                    public void sleep(Duration wait) {
                        azure.advance(wait);
                    }
                })
                .build();

        for (int i = 0; i < 300; i++) {
            patient.find(Fleets.get(FLEET));
        }

        assertThat(azure.exchanges()).noneMatch(call -> call.status() == 429);
        assertThat(time.elapsed()).isBetween(Duration.ofSeconds(2), Duration.ofSeconds(4));
    }

    @Test
    void aResourceCannotBeInASetTwice() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> plans(SMALL, LARGE))
                .withMessage("Pool render is defined twice");
    }

    @Test
    void aWrapperKeepsTheClientsTimeOut() {
        ArmClient hasty = time.client().timeout(Duration.ofMinutes(1)).build();
        // As a class that implements the interface does: it passes on what it must, and inherits the rest.
        ArmClient wrapper = (ArmClient) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {ArmClient.class},
                (proxy, method, args) -> method.isDefault()
                        ? InvocationHandler.invokeDefault(proxy, method, args)
                        : method.invoke(hasty, args));
        arm.send(Pools.createOrUpdate(SUBSCRIPTION, SMALL));

        assertThatThrownBy(() -> wrapper.apply(wrapper.plan(SUBSCRIPTION, SMALL.with("scaleSettings", AUTO))))
                .rootCause()
                .hasMessageContaining("still resizing after 1m");
    }
}
