package dev.armature.client;

import static dev.armature.client.PlanSamples.fleet;
import static dev.armature.client.PlanSamples.fleetArgs;
import static dev.armature.client.PlanSamples.onlyRequest;
import static dev.armature.client.PlanSamples.paths;
import static dev.armature.client.PlanSamples.pool;
import static dev.armature.client.PlanSamples.poolArgs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.inputs.MetadataItemArgs;
import dev.armature.client.Change.Effect;
import dev.armature.client.Plan.Action;
import dev.armature.containerservice.v20240202preview.Fleet;
import dev.armature.containerservice.v20240202preview.FleetArgs;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategy;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategyArgs;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.containerservice.v20240202preview.UpdateRunArgs;
import dev.armature.containerservice.v20240202preview.inputs.UpdateRunStrategyArgs;
import dev.armature.containerservice.v20240202preview.inputs.UpdateStageArgs;
import dev.armature.core.JsonObject;
import dev.armature.fixtures.Samples;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What counts as a change, and what it takes. */
class PlanChangesTest {
    private static final String VM = "deploymentConfiguration.virtualMachineConfiguration";

    private static void assertSame(String current, String desired) {
        Plan<Pool> plan = Plan.between(pool(current), poolArgs(desired));
        assertThat(plan.changes()).isEmpty();
        assertThat(plan.action()).isEqualTo(Action.NONE);
        assertThat(plan.requests()).isEmpty();
    }

    private static void assertChanges(String current, String desired, String... expected) {
        assertThat(paths(Plan.between(pool(current), poolArgs(desired)))).containsExactly(expected);
    }

    @Test
    void spellingIsNoChange() {
        assertSame("'vmSize':'STANDARD_D2S_V3'", "'vmSize':'Standard_D2s_v3'");
        assertSame("'networkConfiguration':{'subnetId':'/A/B'}", "'networkConfiguration':{'subnetId':'/a/b'}");
        assertSame("'upgradePolicy':{'mode':'Phased'}", "'upgradePolicy':{'mode':'phased'}");
        assertSame(
                "'scaleSettings':{'autoScale':{'formula':'a=1;','evaluationInterval':'P1D'}}",
                "'scaleSettings':{'autoScale':{'formula':' a=1;\\n','evaluationInterval':'PT24H'}}");
        assertThat(Plan.between(fleet("", ""), fleetArgs("", "")).action()).isEqualTo(Action.NONE);
    }

    @Test
    void caseCountsInOtherText() {
        assertChanges("'displayName':'a'", "'displayName':'A'", "displayName");
    }

    @Test
    void defaultsEqualUnsetBothWays() {
        String filled = """
                'interNodeCommunication':'Disabled','taskSlotsPerNode':1,'taskSchedulingPolicy':{'nodeFillType':'Spread'},
                'targetNodeCommunicationMode':'Default','networkConfiguration':{'dynamicVnetAssignmentScope':'none'},
                'upgradePolicy':{'mode':'Manual','rollingUpgradePolicy':{'pauseTimeBetweenBatches':'P0D'}},
                'certificates':[{'id':'c','visibility':['Task','RemoteUser','StartTask']}],
                'startTask':{'commandLine':'x','waitForSuccess':true,'maxTaskRetryCount':0,
                             'userIdentity':{'autoUser':{'scope':'Pool'}}}""";
        String bare = "'certificates':[{'id':'c'}],'startTask':{'commandLine':'x'}";
        assertSame(filled, bare);
        assertSame(bare, filled);
        assertSame("", "'scaleSettings':{'fixedScale':{'targetDedicatedNodes':0}}");
    }

    @Test
    void emptyTextAndObjectsEqualUnsetBothWays() {
        String empties = "'displayName':'','startTask':{},'networkConfiguration':{'subnetId':''}";
        assertSame(empties, "");
        assertSame("", empties);
    }

    @Test
    void theOrderOfSetsAndKeyedListsIsNoChange() {
        assertSame("""
                'applicationLicenses':['a','b'],'metadata':[{'name':'a','value':'1'},{'name':'b','value':'2'}],
                'startTask':{'resourceFiles':[{'autoStorageContainerName':'a'},{'autoStorageContainerName':'b'}]}""", """
                'applicationLicenses':['b','a','a'],'metadata':[{'name':'b','value':'2'},{'name':'a','value':'1'}],
                'startTask':{'resourceFiles':[{'autoStorageContainerName':'b'},{'autoStorageContainerName':'a'}]}""");
    }

    @Test
    void whatTheServiceChoseOrAddedIsNoChange() {
        assertSame(
                PlanSamples.machine("'osDisk':{'caching':'None','diskSizeGB':30,'managedDisk':{'securityProfile':{}}}")
                        + ",'currentDedicatedNodes':3,'novelty':1,'scaleSettings':{'fixedScale':{'targetDedicatedNodes':3}}",
                "");
        Fleet hub = fleet("'identity':{'type':'None'}", "'hubProfile':{'dnsPrefix':'x','agentProfile':{'vmSize':'y'}}");
        assertThat(Plan.between(hub, fleetArgs("", "'hubProfile':{}")).changes())
                .isEmpty();
    }

    @Test
    void everySampleIsNoChangeFromItsOwnArguments() {
        // The sample is a node short of its target, which would be a change.
        Pool pool = Pool.fromJson(Samples.fullPool()).toBuilder()
                .currentDedicatedNodes(6)
                .build();
        UpdateRun run = UpdateRun.fromJson(Samples.runningRun());

        assertThat(Plan.between(pool, pool.toArgs()).changes()).isEmpty();
        assertThat(run.toArgs().strategy()).isEmpty();
        assertThat(Plan.between(run, run.toArgs()).changes()).isEmpty();
    }

    @Test
    void readOnlyFieldsInTheArgumentsAreNoChange() {
        assertSame("'currentDedicatedNodes':1", "'currentDedicatedNodes':2");
        Fleet fleet = Fleet.fromJson(Samples.fleet());
        assertThat(Plan.between(fleet, FleetArgs.fromJson(fleet.id(), Samples.fleet()))
                        .changes())
                .isEmpty();
    }

    @Test
    void whatTheArgumentsLackIsRemoved() {
        Pool current = pool(
                "'tags':{'cost.centre':''},'identity':{'type':'UserAssigned','userAssignedIdentities':{'i':{}}}", """
                'startTask':{'commandLine':'x'},'userAccounts':[{'name':'ann'}],
                'mountConfiguration':[{'nfsMountConfiguration':{'source':'s','relativeMountPath':'m'}}]""");

        Plan<Pool> plan = Plan.between(current, poolArgs(""));

        assertThat(paths(plan))
                .containsExactly(
                        "startTask", "identity", "mountConfiguration[0]", "userAccounts[0]", "tags[\"cost.centre\"]");
        assertThat(plan.changes()).allSatisfy(change -> {
            assertThat(change.before()).isEqualTo(current.get(change.path()));
            assertThat(change.after()).isEmpty();
        });
        assertChanges(
                PlanSamples.machine("'containerConfiguration':{'type':'DockerCompatible'}"),
                "",
                VM + ".containerConfiguration");
    }

    @Test
    void zeroMinusOneAndFalseAreValues() {
        Plan<Pool> plan = Plan.between(
                pool("'scaleSettings':{'fixedScale':{'targetDedicatedNodes':2}},'startTask':{'commandLine':'x'}"),
                poolArgs("""
                        'scaleSettings':{'fixedScale':{'targetDedicatedNodes':0}},
                        'startTask':{'commandLine':'x','waitForSuccess':false,'maxTaskRetryCount':-1}"""));

        assertThat(plan.changes()).map(change -> change.after().orElseThrow()).containsExactly(0, false, -1);
    }

    @Test
    void noBindMountsDifferFromUnsetOnes() {
        String task = "'startTask':{'commandLine':'x','containerSettings':{'imageName':'i'";
        String none = task + ",'containerHostBatchBindMounts':[]}}";
        String path = "startTask.containerSettings.containerHostBatchBindMounts";
        assertChanges(task + "}}", none, path);
        assertChanges(none, task + "}}", path);
        assertSame(none, none);
    }

    @Test
    void anUnknownPropertyOfTheArgumentsIsCompared() {
        assertSame("'novelty':{'a':1.0,'b':2}", "'novelty':{'a':1}");
        Plan<Pool> plan = Plan.between(pool("'novelty':{'a':1,'b':2}"), poolArgs("'novelty':{'a':3}"));

        assertThat(plan.changes())
                .map(Change::toString)
                .containsExactly("~ additionalProperties.properties.novelty.a: *** -> ***");
        assertThat(onlyRequest(plan)).startsWith("PUT").contains("'novelty':{'a':3,'b':2}");
    }

    @Test
    void eachChangeHasItsEffect() {
        Plan<Pool> plan =
                Plan.between(pool(""), poolArgs("'tags':{'a':'b'}", "'vmSize':'big','applicationLicenses':['maya']"));

        assertThat(plan.changes())
                .extracting(Change::path, Change::effect)
                .containsExactly(
                        tuple("vmSize", Effect.NEEDS_EMPTY_POOL),
                        tuple("tags.a", Effect.IN_PLACE),
                        tuple("applicationLicenses[0]", Effect.REPLACE));
        assertThat(plan.action()).isEqualTo(Action.REPLACE);
    }

    @Test
    void aHubCanBeAddedButNotChangedOrRemoved() {
        Fleet hub = fleet("", "'hubProfile':{'dnsPrefix':'a'}");

        Plan<Fleet> adding = Plan.between(fleet("", ""), fleetArgs("", "'hubProfile':{}"));

        assertThat(adding.action()).isEqualTo(Action.UPDATE);
        assertThat(onlyRequest(adding)).isEqualTo("PUT {'location':'westeurope','properties':{'hubProfile':{}}}");
        assertThat(Plan.between(hub, fleetArgs("", "")).action()).isEqualTo(Action.REPLACE);
        assertThat(Plan.between(hub, fleetArgs("", "'hubProfile':{'dnsPrefix':'b'}"))
                        .action())
                .isEqualTo(Action.REPLACE);
    }

    @Test
    void aRunCanBeChangedOnlyUntilItIsStarted() {
        for (String sample : List.of(Samples.notStartedRun(), Samples.runningRun(), Samples.failedRun())) {
            UpdateRun run = UpdateRun.fromJson(sample);
            String body = run.toArgs().toJson().replaceFirst("1\\.\\d+\\.\\d+", "1.40.0");

            Plan<UpdateRun> plan = Plan.between(run, UpdateRunArgs.fromJson(run.id(), body));

            boolean started = !sample.equals(Samples.notStartedRun());
            assertThat(plan.action()).isEqualTo(started ? Action.REPLACE : Action.UPDATE);
            int underWay = sample.equals(Samples.runningRun()) ? 1 : 0;
            assertThat(plan.warnings()).hasSize((started ? 1 : 0) + underWay);
        }
    }

    @Test
    void stagesKeepTheirOrder() {
        FleetUpdateStrategy current = FleetUpdateStrategy.fromJson(Samples.strategy());
        List<UpdateStageArgs> stages =
                new ArrayList<>(current.toArgs().strategy().stages());
        Collections.swap(stages, 0, 1);
        FleetUpdateStrategyArgs desired = current.toArgs().toBuilder()
                .strategy(UpdateRunStrategyArgs.builder().stages(stages).build())
                .build();

        Plan<FleetUpdateStrategy> plan = Plan.between(current, desired);

        assertThat(plan.changes())
                .extracting(Change::path, change -> change.after().orElseThrow())
                .containsExactly(tuple("strategy.stages", List.of("staging", "test", "production")));
        assertThat(plan.requests().get(0).body()).contains(desired.toJson());
    }

    @Test
    void anItemIsIgnoredByNameIndexOrWildcard() {
        Plan<Pool> plan = Plan.between(
                pool("'metadata':[{'name':'a','value':'1'},{'name':'b','value':'1'},{'name':'c','value':'1'}]"),
                poolArgs("'metadata':[{'name':'a','value':'2'},{'name':'b','value':'2'}]"));

        assertThat(paths(plan)).containsExactly("metadata[0].value", "metadata[1].value", "metadata[2]");
        assertThat(paths(plan.ignoring("metadata['c']", "metadata[0].value"))).containsExactly("metadata[1].value");
        assertThat(paths(plan.ignoring("metadata[*].value"))).containsExactly("metadata[2]");
        assertThat(plan.ignoring(paths(plan).toArray(String[]::new)).action()).isEqualTo(Action.NONE);
    }

    @Test
    void aPartOfFreeFormJsonIsIgnoredAndKept() {
        String machine = PlanSamples.machine("'extensions':[{'name':'e','publisher':'p','type':'t','settings':%s}]");
        String settings = "deploymentConfiguration.virtualMachineConfiguration.extensions[0].settings";
        Plan<Pool> plan = Plan.between(
                pool(machine.formatted("{'level':1,'hosts':[{'port':1},{'port':2}],'theirs':null}")),
                poolArgs(machine.formatted("{'level':2,'hosts':[{'port':3},{'port':4}],'ours':1}")));
        Plan<Pool> sparing = plan.ignoring(settings + ".hosts[*].port", settings + ".theirs", settings + ".ours");

        assertThat(sparing.changes().get(0).after().map(json -> ((JsonObject) json).toJson()))
                .contains(PlanSamples.json("{'level':2,'hosts':[{'port':1},{'port':2}],'theirs':null}"));
        assertThat(sparing.ignoring(settings + ".level").action()).isEqualTo(Action.NONE);
    }

    @Test
    void anItemOfAnUnknownListIsIgnored() {
        Plan<Pool> plan = Plan.between(pool("'novel':[1,2]"), poolArgs("'novel':[1,3]"));

        assertThat(paths(plan.ignoring("additionalProperties.properties.novel[0]")))
                .containsExactly("additionalProperties.properties.novel");
        assertThat(paths(plan.ignoring("additionalProperties.properties.novel[1]")))
                .isEmpty();
    }

    @Test
    void aBadPathIsRefused() {
        Plan<Pool> plan = Plan.between(pool(""), poolArgs(""));

        assertThatThrownBy(() -> plan.ignoring("startTask.comandLine"))
                .hasMessageContaining("Did you mean commandLine?");
        for (String path : List.of("", "tags.", "tags[", "vmSize.x", "metadata.name", "metadata[x]", "metadata[0]x")) {
            assertThatThrownBy(() -> plan.ignoring(path)).as(path).isInstanceOf(IllegalArgumentException.class);
        }
        assertThatThrownBy(() -> plan.resending("vmSize")).hasMessageContaining("no secret can stand there");
    }

    @Test
    void aChangeStaysOnOneLine() {
        Plan<Pool> plan = Plan.between(pool(""), poolArgs("'tags':{'a':'x\\nSends nothing\\u001b[2J'}", ""));

        assertThat(plan.toString()).hasLineCount(4).contains("+ tags.a: \"x\\nSends nothing\\u001b[2J\"");
    }

    @Test
    void copesWithAHundredThousandTagsAndItems() {
        int count = 100_000;
        PoolArgs.Builder builder = poolArgs("").toBuilder();
        StringJoiner tags = new StringJoiner(",", "'tags':{", "}");
        StringJoiner items = new StringJoiner(",", "'metadata':[", "]");
        for (int i = 0; i < count; i++) {
            tags.add("'k" + i + "':'v'");
            items.add("{'name':'k" + i + "','value':'v'}");
            builder.putTag("k" + (count - i), "v").addMetadata(MetadataItemArgs.of("k" + (count - i), "v"));
        }
        Plan<Pool> plan = Plan.between(pool(tags.toString(), items.toString()), builder.build());

        assertThat(paths(plan)).containsExactly("metadata[0]", "metadata[0]", "tags.k100000", "tags.k0");
        String[] everyTag =
                IntStream.rangeClosed(0, count).mapToObj(i -> "tags.k" + i).toArray(String[]::new);
        assertThat(plan.ignoring(everyTag).changes()).hasSize(2);
    }
}
