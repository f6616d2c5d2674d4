package dev.armature.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.armature.conformance.Versions;
import dev.armature.containerservice.v20240202preview.FleetArgs;
import dev.armature.containerservice.v20240202preview.FleetMemberArgs;
import dev.armature.containerservice.v20240202preview.FleetMemberPatchArgs;
import dev.armature.containerservice.v20240202preview.FleetMembers;
import dev.armature.containerservice.v20240202preview.FleetPatchArgs;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategies;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategyArgs;
import dev.armature.containerservice.v20240202preview.Fleets;
import dev.armature.containerservice.v20240202preview.UpdateRunArgs;
import dev.armature.containerservice.v20240202preview.UpdateRuns;
import dev.armature.containerservice.v20240202preview.enums.ManagedClusterUpgradeType;
import dev.armature.containerservice.v20240202preview.enums.NodeImageSelectionType;
import dev.armature.containerservice.v20240202preview.enums.TargetType;
import dev.armature.containerservice.v20240202preview.inputs.APIServerAccessProfileArgs;
import dev.armature.containerservice.v20240202preview.inputs.AgentProfileArgs;
import dev.armature.containerservice.v20240202preview.inputs.FleetHubProfileArgs;
import dev.armature.containerservice.v20240202preview.inputs.ManagedClusterUpdateArgs;
import dev.armature.containerservice.v20240202preview.inputs.ManagedClusterUpgradeSpecArgs;
import dev.armature.containerservice.v20240202preview.inputs.NodeImageSelectionArgs;
import dev.armature.containerservice.v20240202preview.inputs.SkipTargetArgs;
import dev.armature.containerservice.v20240202preview.inputs.UpdateRunStrategyArgs;
import dev.armature.containerservice.v20240202preview.inputs.UpdateStageArgs;
import dev.armature.core.InputArgs;
import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.Severity;
import dev.armature.core.Validation;
import dev.armature.core.ValidationException;
import dev.armature.core.Violation;
import dev.armature.core.common.ManagedServiceIdentityArgs;
import dev.armature.core.common.ManagedServiceIdentityType;
import dev.armature.core.internal.rules.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Each row gives a rule, where it reports, a value that trips it, and the nearest value that does not. */
class FleetRulesTest {
    private static final String PROVIDERS = "/subscriptions/sub/resourceGroups/rg/providers/";
    private static final String SUBNET = PROVIDERS + "Microsoft.Network/virtualNetworks/v/subnets/s";
    private static final String IDENTITY = PROVIDERS + "Microsoft.ManagedIdentity/userAssignedIdentities/i";
    private static final String CLUSTER = PROVIDERS + "Microsoft.ContainerService/managedClusters/c";
    private static final String STRATEGY = PROVIDERS + "Microsoft.ContainerService/fleets/fleet/updateStrategies/s";
    private static final String AGENT_SUBNET = "hubProfile.agentProfile.subnetId";
    private static final String API_SUBNET = "hubProfile.apiServerAccessProfile.subnetId";
    private static final String VERSION = "managedClusterUpdate.upgrade.kubernetesVersion";
    private static final String X50 = "x".repeat(50);

    private record Row(String rule, String path, InputArgs trips, InputArgs passes) {}

    private static final List<Row> ROWS = List.of(
            row(
                    "fleet-name-format",
                    "fleetName",
                    "x".repeat(64),
                    "x".repeat(63),
                    name -> fleet().fleetName(name).build()),
            row(
                    "fleet-name-format",
                    "fleetName",
                    "Fleet",
                    "0-f",
                    name -> member().fleetName(name).build()),
            row(
                    "fleet-name-format",
                    "fleetName",
                    "f-",
                    "f",
                    name -> strategy().fleetName(name).build()),
            row(
                    "fleet-name-format",
                    "fleetName",
                    "",
                    "f",
                    name -> run().fleetName(name).build()),
            row(
                    "fleet-location-required",
                    "location",
                    "",
                    "East US",
                    location -> fleet().location(location).build()),
            row(
                    "fleet-tag-limits",
                    "tags.a",
                    257,
                    256,
                    length -> fleet().tags(Map.of("a", "x".repeat(length))).build()),
            row(
                    "fleet-tag-limits",
                    "tags[\"a%\"]",
                    "a%",
                    "a$",
                    name -> FleetPatchArgs.builder().tags(Map.of(name, "")).build()),
            row(
                    "fleet-identity-type",
                    "identity.type",
                    "System",
                    "SystemAssigned,UserAssigned",
                    type -> fleet().identity(identity(type, IDENTITY)).build()),
            row(
                    "fleet-identity-id-format",
                    "identity.userAssignedIdentities[0]",
                    CLUSTER,
                    IDENTITY,
                    id -> FleetPatchArgs.builder()
                            .identity(identity("UserAssigned", id))
                            .build()),
            row(
                    "fleet-identity-map-matches-type",
                    "identity.userAssignedIdentities",
                    "SystemAssigned",
                    "SystemAssigned, UserAssigned",
                    type -> fleet().identity(identity(type, IDENTITY)).build()),
            new Row(
                    "fleet-identity-map-matches-type",
                    "identity.userAssignedIdentities",
                    fleet().identity(identity("UserAssigned")).build(),
                    FleetPatchArgs.builder().identity(identity("UserAssigned")).build()),
            row(
                    "hub-dns-prefix-format",
                    "hubProfile.dnsPrefix",
                    "X".repeat(55),
                    "X".repeat(54),
                    FleetRulesTest::dnsPrefix),
            row("hub-dns-prefix-format", "hubProfile.dnsPrefix", "-x", "", FleetRulesTest::dnsPrefix),
            row("hub-subnet-id-format", AGENT_SUBNET, "s", SUBNET, id -> hub(id, "", false, false)),
            row("hub-subnet-id-format", API_SUBNET, "s", SUBNET, id -> hub("", id, true, false)),
            row("hub-api-subnet-required", API_SUBNET, SUBNET, "", agent -> hub(agent, "", true, false)),
            row("hub-api-subnet-unused", API_SUBNET, false, true, integrated -> hub(SUBNET, SUBNET, integrated, false)),
            row("hub-private-needs-agent-subnet", AGENT_SUBNET, "", SUBNET, agent -> hub(agent, "", false, true)),
            row(
                    "member-name-format",
                    "fleetMemberName",
                    X50 + "x",
                    X50,
                    name -> member().fleetMemberName(name).build()),
            row(
                    "member-cluster-required",
                    "clusterResourceId",
                    "",
                    CLUSTER,
                    id -> member().clusterResourceId(id).build()),
            row(
                    "member-cluster-id-format",
                    "clusterResourceId",
                    CLUSTER + "/agentPools/a",
                    CLUSTER.toLowerCase(Locale.ROOT),
                    id -> member().clusterResourceId(id).build()),
            row(
                    "member-group-format",
                    "group",
                    X50 + "x",
                    X50,
                    group -> member().group(group).build()),
            row(
                    "member-group-format",
                    "group",
                    "a_b",
                    "",
                    group -> FleetMemberPatchArgs.builder().group(group).build()),
            row(
                    "strategy-name-format",
                    "updateStrategyName",
                    X50 + "x",
                    X50,
                    name -> strategy().updateStrategyName(name).build()),
            new Row("strategy-stages-not-empty", "strategy.stages", staged(), staged(UpdateStageArgs.of("s", "g"))),
            row(
                    "stage-name-format",
                    "strategy.stages[0].name",
                    X50 + "x",
                    X50,
                    name -> staged(UpdateStageArgs.of(name, "g"))),
            row(
                    "stage-name-unique",
                    "strategy.stages[1].name",
                    "a",
                    "b",
                    name -> staged(UpdateStageArgs.of("a", "a"), UpdateStageArgs.of(name, "b"))),
            row(
                    "stage-wait-non-negative",
                    "strategy.stages[0].afterStageWaitInSeconds",
                    -1,
                    0,
                    wait -> staged(UpdateStageArgs.of("s", "g").toBuilder()
                            .afterStageWaitInSeconds(wait)
                            .build())),
            row(
                    "stage-groups-not-empty",
                    "strategy.stages[0].groups",
                    0,
                    1,
                    count -> run().strategy(stages(groups(count))).build()),
            row("stage-group-count", "strategy.stages[0].groups", 51, 50, count -> staged(groups(count))),
            row(
                    "group-name-format",
                    "strategy.stages[0].groups[0].name",
                    X50 + "x",
                    X50,
                    name -> staged(UpdateStageArgs.of("s", name))),
            row(
                    "group-name-unique",
                    "strategy.stages[1].groups[0].name",
                    "a",
                    "b",
                    name -> staged(UpdateStageArgs.of("a", "a"), UpdateStageArgs.of("b", name))),
            row(
                    "run-name-format",
                    "updateRunName",
                    X50 + "x",
                    X50,
                    name -> run().updateRunName(name).build()),
            row("run-version-required", VERSION, "Full", "NodeImageOnly", type -> upgrading(update(type, ""))),
            row(
                    "run-version-required",
                    VERSION,
                    "ControlPlaneOnly",
                    "SomethingNew",
                    type -> upgrading(update(type, ""))),
            row("run-version-forbidden", VERSION, "1.30.3", "", version -> upgrading(update("NodeImageOnly", version))),
            row("run-version-format", VERSION, "1.30", "1.30.0", version -> upgrading(update("Full", version))),
            row(
                    "run-node-image-unused",
                    "managedClusterUpdate.nodeImageSelection",
                    "ControlPlaneOnly",
                    "Full",
                    type -> upgrading(update(type, "1.30.3")
                            .nodeImageSelection(NodeImageSelectionArgs.builder()
                                    .type(NodeImageSelectionType.LATEST)
                                    .build()))),
            row(
                    "run-strategy-exclusive",
                    "updateStrategyId",
                    STRATEGY,
                    "",
                    id -> run().strategy(stages(groups(1))).updateStrategyId(id).build()),
            row(
                    "run-strategy-id-format",
                    "updateStrategyId",
                    "s",
                    STRATEGY,
                    id -> run().updateStrategyId(id).build()),
            row(
                    "run-strategy-same-fleet",
                    "updateStrategyId",
                    "fleet2",
                    "fleet",
                    name -> run().fleetName(name).updateStrategyId(STRATEGY).build()),
            row(
                    "run-status-not-sent",
                    "additionalProperties.properties.status",
                    "status",
                    "statusPage",
                    name -> run().additionalProperties(JsonObject.of(Map.of("properties", Map.of(name, Map.of()))))
                            .build()),
            row(
                    "skip-target-complete",
                    "name",
                    "",
                    "g",
                    name -> SkipTargetArgs.builder()
                            .type(TargetType.GROUP)
                            .name(name)
                            .build()));

    @TestFactory
    Stream<DynamicTest> eachRuleTripsAloneAndNotAtItsBoundary() {
        return ROWS.stream()
                .map(row -> dynamicTest(row.rule(), () -> {
                    for (Model trips : Versions.all(row.trips())) {
                        assertThat(violations(trips))
                                .extracting(Violation::rule, Violation::path)
                                .containsExactly(tuple(row.rule(), row.path()));
                        assertThatCode(() -> trips.get(row.path())).doesNotThrowAnyException();
                    }
                    for (Model passes : Versions.all(row.passes())) {
                        assertThat(violations(passes))
                                .noneMatch(
                                        found -> found.rule().equals(row.rule()) || found.severity() == Severity.ERROR);
                    }
                }));
    }

    /** Another test holds the manual's tables to the rules in the source. */
    @Test
    void everyRuleInTheManualHasARow() throws IOException {
        String page = Files.readString(Path.of("../docs/rules.md"));
        String tables = page.substring(page.indexOf("## Fleets"), page.indexOf("## Files"));

        assertThat(Pattern.compile("(?m)^\\| `([a-z-]+)`")
                        .matcher(tables)
                        .results()
                        .map(row -> row.group(1)))
                .hasSameElementsAs(Stream.concat(
                                ROWS.stream().map(Row::rule),
                                StableFleetRulesTest.rows().map(StableFleetRulesTest.Row::rule))
                        .toList());
    }

    @Test
    void aSkipIsCheckedWhenItIsMade() {
        assertThatThrownBy(() -> UpdateRuns.skip(run().build().id("sub"), SkipTargetArgs.of(TargetType.GROUP, "")))
                .hasMessageContaining("skip-target-complete");
    }

    @Test
    void noNameInAUrlCanBeSkipped() {
        Optional<String> none = Optional.empty();
        List<Runnable> requests = List.of(
                () -> Fleets.createOrUpdate("sub", fleet().fleetName(none).build(), Validation.off()),
                () -> FleetMembers.createOrUpdate(
                        "sub", member().fleetMemberName(none).build(), Validation.off()),
                () -> FleetUpdateStrategies.createOrUpdate(
                        "sub", strategy().updateStrategyName(none).build(), Validation.off()),
                () -> UpdateRuns.createOrUpdate("sub", run().updateRunName(none).build(), Validation.off()));

        assertThat(requests)
                .allSatisfy(request -> assertThatThrownBy(request::run)
                        .isInstanceOf(ValidationException.class)
                        .hasMessageContaining("The name is missing"));
    }

    private static List<Violation> violations(Model args) {
        return Validator.validate((InputArgs) args, Validation.on());
    }

    private static <T> Row row(String rule, String path, T trips, T passes, Function<T, InputArgs> args) {
        return new Row(rule, path, args.apply(trips), args.apply(passes));
    }

    private static FleetArgs.Builder fleet() {
        return FleetArgs.builder().resourceGroupName("rg").fleetName("fleet").location("westeurope");
    }

    private static ManagedServiceIdentityArgs identity(String type, String... ids) {
        return ManagedServiceIdentityArgs.builder()
                .type(ManagedServiceIdentityType.of(type))
                .userAssignedIdentities(List.of(ids))
                .build();
    }

    private static FleetArgs dnsPrefix(String prefix) {
        return fleet().hubProfile(
                        FleetHubProfileArgs.builder().dnsPrefix(prefix).build())
                .build();
    }

    private static FleetArgs hub(String agentSubnet, String apiSubnet, boolean integrated, boolean isPrivate) {
        var agent = AgentProfileArgs.builder().subnetId(Optional.of(agentSubnet).filter(id -> !id.isEmpty()));
        var access = APIServerAccessProfileArgs.builder()
                .subnetId(Optional.of(apiSubnet).filter(id -> !id.isEmpty()))
                .enableVnetIntegration(integrated)
                .enablePrivateCluster(isPrivate);
        var hub = FleetHubProfileArgs.builder().agentProfile(agent.build()).apiServerAccessProfile(access.build());
        return fleet().hubProfile(hub.build()).build();
    }

    private static FleetMemberArgs.Builder member() {
        return FleetMemberArgs.builder()
                .resourceGroupName("rg")
                .fleetName("fleet")
                .fleetMemberName("m")
                .clusterResourceId(CLUSTER);
    }

    private static FleetUpdateStrategyArgs.Builder strategy() {
        return FleetUpdateStrategyArgs.builder()
                .resourceGroupName("rg")
                .fleetName("fleet")
                .updateStrategyName("s")
                .strategy(stages(groups(1)));
    }

    private static FleetUpdateStrategyArgs staged(UpdateStageArgs... stages) {
        return strategy().strategy(stages(stages)).build();
    }

    private static UpdateRunStrategyArgs stages(UpdateStageArgs... stages) {
        return UpdateRunStrategyArgs.builder().stages(List.of(stages)).build();
    }

    private static UpdateStageArgs groups(int count) {
        return UpdateStageArgs.of(
                "s", IntStream.range(0, count).mapToObj(i -> "g" + i).toArray(String[]::new));
    }

    private static UpdateRunArgs.Builder run() {
        return UpdateRunArgs.builder()
                .resourceGroupName("rg")
                .fleetName("fleet")
                .updateRunName("r")
                .managedClusterUpdate(update("Full", "1.30.3").build());
    }

    private static UpdateRunArgs upgrading(ManagedClusterUpdateArgs.Builder update) {
        return run().managedClusterUpdate(update.build()).build();
    }

    private static ManagedClusterUpdateArgs.Builder update(String type, String version) {
        var upgrade = ManagedClusterUpgradeSpecArgs.builder().type(ManagedClusterUpgradeType.of(type));
        return ManagedClusterUpdateArgs.builder()
                .upgrade(upgrade.kubernetesVersion(version).build());
    }
}
