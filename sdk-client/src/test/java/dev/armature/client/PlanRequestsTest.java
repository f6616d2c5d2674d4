package dev.armature.client;

import static dev.armature.client.PlanSamples.IDENTITY;
import static dev.armature.client.PlanSamples.SUBSCRIPTION;
import static dev.armature.client.PlanSamples.fleet;
import static dev.armature.client.PlanSamples.fleetArgs;
import static dev.armature.client.PlanSamples.onlyRequest;
import static dev.armature.client.PlanSamples.paths;
import static dev.armature.client.PlanSamples.pool;
import static dev.armature.client.PlanSamples.poolArgs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.client.Plan.Action;
import dev.armature.containerservice.v20240202preview.Fleet;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.containerservice.v20240202preview.UpdateRunArgs;
import dev.armature.core.ArmRequest;
import dev.armature.core.Validation;
import dev.armature.core.ValidationException;
import dev.armature.fixtures.Samples;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a plan sends. */
class PlanRequestsTest {
    private static final String ANN = "'userAccounts':[{'name':'ann'}]";
    private static final String ANN_WITH_PASSWORD = "'userAccounts':[{'name':'ann','password':'hunter2'}]";
    private static final String TAG = "'tags':{'a':'1'}";

    /** To remove this takes a PUT. */
    private static final String NAMED = "'displayName':'x',";

    private static String request(String current, String desired) {
        return onlyRequest(Plan.between(pool(current), poolArgs(desired)));
    }

    /** A fixed scale as it is sent to a pool that is there. */
    private static String sparing(String fixed) {
        return fixed.replace("}}", ",'nodeDeallocationOption':'TaskCompletion'}}");
    }

    private static String fixed(String members) {
        return "'scaleSettings':{'fixedScale':{" + members + "}}";
    }

    private static String patch(String properties) {
        return "PATCH {'properties':{" + properties + "}}";
    }

    @Test
    void aCreateMustNotOverwrite() {
        Plan<Pool> plan = Plan.create(SUBSCRIPTION, poolArgs(ANN_WITH_PASSWORD)).ignoring("userAccounts");

        assertThat(plan.action()).isEqualTo(Action.CREATE);
        assertThat(paths(plan)).contains("vmSize", "userAccounts[0]");
        assertThat(plan.requests())
                .containsExactly(Pools.createOrUpdate(SUBSCRIPTION, poolArgs(ANN_WITH_PASSWORD))
                        .ifAbsent());
    }

    @Test
    void aResizeSendsTheScaleAlone() {
        String network = ",'networkConfiguration':{'subnetId':'" + PlanSamples.SUBNET + "'}";
        Plan<Pool> plan = Plan.between(
                pool(fixed("'targetDedicatedNodes':2") + network),
                poolArgs(fixed("'targetDedicatedNodes':5") + network));

        assertThat(onlyRequest(plan)).isEqualTo(patch(sparing(fixed("'targetDedicatedNodes':5"))));
        assertThat(plan.requests().get(0).headers()).containsEntry("If-Match", "v1");
    }

    @Test
    void theDeallocationOptionGoesWithTheNextResize() {
        Pool current = pool(fixed("'targetDedicatedNodes':2"));
        String option = ",'nodeDeallocationOption':'TaskCompletion'";

        assertThat(Plan.between(current, poolArgs(fixed("'targetDedicatedNodes':2" + option)))
                        .action())
                .isEqualTo(Action.NONE);
        assertThat(onlyRequest(Plan.between(current, poolArgs(fixed("'targetDedicatedNodes':1" + option)))))
                .isEqualTo(patch(fixed("'targetDedicatedNodes':1" + option)));
    }

    @Test
    void aPatchSpellsOutAReturnToTheDefault() {
        assertThat(request(
                        fixed("'targetDedicatedNodes':2,'targetLowPriorityNodes':3"),
                        fixed("'targetDedicatedNodes':2")))
                .isEqualTo(patch(sparing(fixed("'targetDedicatedNodes':2,'targetLowPriorityNodes':0"))));
    }

    @Test
    void aPatchSwitchesBetweenFixedAndAutomaticScale() {
        String auto = "'scaleSettings':{'autoScale':{'formula':'$TargetDedicatedNodes = 1;'}}";
        String zero = fixed("'targetDedicatedNodes':0");

        assertThat(request(zero, auto)).isEqualTo(patch(auto));
        assertThat(request(auto, zero)).isEqualTo(patch(sparing(zero)));
    }

    @Test
    void aPatchRemovesAStartTaskAndClearsAList() {
        assertThat(request("'startTask':{'commandLine':'x'},'metadata':[{'name':'a','value':'b'}]", ""))
                .isEqualTo(patch("'startTask':{},'metadata':[]"));
    }

    @Test
    void aRemovalInsideABlockTakesAPut() {
        String task = "'startTask':{'commandLine':'x'";

        assertThat(request(task + ",'environmentSettings':[{'name':'A'}]}", task + "}"))
                .startsWith("PUT")
                .doesNotContain("environmentSettings");
        assertThat(request(
                        task + ",'userIdentity':{'autoUser':{'scope':'Pool'}}}",
                        task + ",'userIdentity':{'userName':'u'}}"))
                .startsWith("PUT")
                .doesNotContain("autoUser");
        assertThat(request("'displayName':'x'", "")).startsWith("PUT").doesNotContain("displayName");
    }

    @Test
    void oneOfTwoIdentitiesIsReallyRemoved() {
        String one = "'identity':{'type':'UserAssigned','userAssignedIdentities':{'" + IDENTITY + "a':{}";
        Pool current = pool(one + ",'" + IDENTITY + "b':{}}}", "");

        assertThat(onlyRequest(Plan.between(current, poolArgs(one + "}}", "")))).startsWith("PUT {" + one + "}}");
        assertThat(onlyRequest(Plan.between(current, poolArgs("")))).startsWith("PUT {'identity':{'type':'None'}");
    }

    @Test
    void aPutCarriesOverWhatThePlanLeavesAlone() {
        String kept = fixed("'targetDedicatedNodes':7");
        String disk = "'osDisk':{'diskSizeGB':30,'tier':'x'}";
        Pool current = pool(
                "'tags':{'owner':'ops'},'tenantId':'t'",
                String.join(
                        ",",
                        kept,
                        PlanSamples.machine(disk),
                        "'novelty':true,'displayName':'theirs'",
                        "'resourceTags':{'gone':'1'}"));

        Plan<Pool> plan =
                Plan.between(current, poolArgs("'displayName':'mine'")).ignoring("tags.owner", "displayName");

        assertThat(paths(plan)).containsExactly("resourceTags.gone");
        assertThat(onlyRequest(plan))
                .startsWith("PUT {'tags':{'owner':'ops'},")
                .contains(sparing(kept), disk, "'novelty':true", "'displayName':'theirs'")
                .doesNotContain("tenantId");
    }

    @Test
    void aPutRepeatsWhatCannotChangeAsTheServiceHasIt() {
        UpdateRun run = UpdateRun.fromJson(Samples.notStartedRun());
        String body = "{'properties':{'managedClusterUpdate':{'upgrade':{'type':'NodeImageOnly'}}}}";

        assertThat(onlyRequest(Plan.between(run, UpdateRunArgs.fromJson(run.id(), PlanSamples.json(body)))))
                .isEqualTo("PUT " + body.replace("Only'}", "Only'},'nodeImageSelection':{'type':'Latest'}"));
    }

    @Test
    void anIgnoredPartOutlivesTheRestOfItsBlock() {
        String subnet = "'networkConfiguration':{'subnetId':'" + PlanSamples.SUBNET + "'";
        Plan<Pool> plan = Plan.between(pool(subnet + ",'enableAcceleratedNetworking':true}"), poolArgs(""))
                .ignoring("networkConfiguration.subnetId");

        assertThat(onlyRequest(plan)).isEqualTo(patch(subnet + ",'enableAcceleratedNetworking':false}"));
    }

    @Test
    void aWithheldSecretIsListedAndCanBeSentAgain() {
        Plan<Pool> plan = Plan.between(pool(ANN), poolArgs(ANN_WITH_PASSWORD));

        assertThat(plan.action()).isEqualTo(Action.NONE);
        assertThat(plan.uncomparedSecrets()).containsExactly("userAccounts[0].password");
        Plan<Pool> forced = plan.resending("userAccounts[0].password");
        assertThat(onlyRequest(forced)).isEqualTo(patch(ANN_WITH_PASSWORD));
        assertThat(forced.warnings()).isEmpty();
        assertThat(forced.toString()).doesNotContain("hunter2");
        assertThat(plan.resending("userAccounts['bob']").warnings())
                .singleElement()
                .asString()
                .contains("'bob'");
    }

    @Test
    void anUnknownSecretStopsOnlyARequestThatNeedsIt() {
        Pool current = pool(NAMED + ANN);
        PoolArgs resized = current.toArgs().toBuilder()
                .scaleSettings(ScaleSettingsArgs.fixed(1))
                .build();
        PoolArgs unnamed = current.toArgs().without("displayName");

        assertThat(onlyRequest(Plan.between(current, resized))).startsWith("PATCH");
        Plan<Pool> put = Plan.between(current, unnamed, Validation.off());
        assertThatThrownBy(put::requests)
                .isInstanceOf(ValidationException.class)
                .hasMessageContaining("userAccounts[0].password");
        assertThat(put.toString()).contains("- displayName", "Cannot be sent");
    }

    @Test
    void anIgnoredBlockTakesItsSecretsFromTheArguments() {
        Pool current = pool(NAMED + "'userAccounts':[{'name':'ann','elevationLevel':'Admin'}]");

        assertThat(onlyRequest(
                        Plan.between(current, poolArgs(ANN_WITH_PASSWORD)).ignoring("userAccounts")))
                .contains("{'name':'ann','password':'hunter2','elevationLevel':'Admin'}");
        assertThatThrownBy(Plan.between(current, poolArgs("")).ignoring("userAccounts")::requests)
                .hasMessageContaining("userAccounts[0].password");
    }

    @Test
    void anIgnoredMountKeepsItsImpliedKeyOrIsRefused() {
        Pool current = pool(NAMED + """
                'mountConfiguration':[{'azureBlobFileSystemConfiguration':
                    {'accountName':'a','containerName':'c','relativeMountPath':'m'}}]""");

        assertThatThrownBy(Plan.between(current, poolArgs("")).ignoring("mountConfiguration")::requests)
                .hasMessageContaining("accountKey");
    }

    @Test
    void warnsOnlyWhenItResendsABlockThatMayHoldASecret() {
        String machine = PlanSamples.machine("'extensions':[{'name':'e','publisher':'p','type':'t'}]");
        Pool current = pool(NAMED + machine);

        assertThat(Plan.between(current, poolArgs(TAG, NAMED + machine)).warnings())
                .isEmpty();
        assertThat(Plan.between(current, poolArgs(machine)).warnings())
                .singleElement()
                .asString()
                .contains("extensions[0].protectedSettings");
    }

    @Test
    void secretsReachTheWireAndNotThePlan() {
        String task = "'startTask':{'commandLine':'run %1$s','environmentSettings':[{'name':'A','value':'%1$s'}],"
                .concat("'resourceFiles':[{'httpUrl':'https://files.example/f?sig=%1$s','filePath':'f'}]}");
        PoolArgs desired = poolArgs(ANN_WITH_PASSWORD + "," + task.replace("%1$s", "abc"));
        Pool current = pool(task.replace("%1$s", "xyz"));

        for (Plan<Pool> plan : List.of(Plan.between(current, desired), Plan.create(SUBSCRIPTION, desired))) {
            assertThat(onlyRequest(plan)).contains("hunter2", "sig=abc");
            StringBuilder shown = new StringBuilder(plan + " " + plan.requests());
            plan.changes().forEach(change -> shown.append(change.before()).append(change.after()));
            assertThat(shown).contains("sig=***").doesNotContain("hunter2", "abc", "xyz");
        }
    }

    @Test
    void plansFromAResourceThatHasNoArguments() {
        Pool current = pool(NAMED + PlanSamples.machine("'dataDisks':[{'lun':0}]"));
        assertThatThrownBy(current::toArgs).isInstanceOf(IllegalStateException.class);

        assertThat(onlyRequest(Plan.between(current, poolArgs(TAG, "")))).doesNotContain("dataDisks");
        assertThat(onlyRequest(Plan.between(current, poolArgs("'tags':{'a':'2'}", ""))
                        .ignoring("deploymentConfiguration", "displayName")))
                .isEqualTo("PATCH {'tags':{'a':'2'}}");
        assertThatThrownBy(Plan.between(current, poolArgs("")).ignoring("deploymentConfiguration")::requests)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("dataDisks[0].diskSizeGB");
    }

    @Test
    void aFragmentCanBeComparedButNotWritten() {
        Plan<Pool> plan = Plan.between(Pool.fromJson("{\"properties\":{\"vmSize\":\"small\"}}"), poolArgs(""));

        assertThat(plan.toString()).contains("~ vmSize", "without an ETag", "has no id");
    }

    @Test
    void aReplacementDeletesFirstUnlessTheAddressChanges() {
        Pool current = pool(fixed("'targetDedicatedNodes':7"));
        Plan<Pool> licensed = Plan.between(current, poolArgs("'applicationLicenses':['maya']"));
        Plan<Pool> renamed =
                Plan.between(current, poolArgs("").toBuilder().poolName("other").build());

        assertThat(licensed.requests()).map(ArmRequest::method).containsExactly("DELETE", "PUT");
        assertThat(licensed.requests().get(1).body().orElseThrow()).contains("\"targetDedicatedNodes\":7");
        assertThat(licensed.requests().get(1).headers()).containsEntry("If-None-Match", "*");
        assertThat(paths(renamed)).containsExactly("poolName");
        assertThat(renamed.requests()).map(ArmRequest::method).containsExactly("PUT", "DELETE");
    }

    @Test
    void aResourceThatFailedIsSentAgainWhole() {
        Plan<Fleet> plan = Plan.between(fleet("", "'provisioningState':'Failed'"), fleetArgs("", ""));

        assertThat(plan.toString()).contains("~ provisioningState: \"Failed\" -> \"Succeeded\"");
        assertThat(onlyRequest(plan)).startsWith("PUT");
    }

    @Test
    void anEmptyCommandLineIsSentBecauseItRunsTheImagesEntryPoint() {
        String task = "'startTask':{'commandLine':'%s','containerSettings':{'imageName':'warm'}}";
        PoolArgs desired = poolArgs(task.formatted(""));

        assertThat(Pools.createOrUpdate(SUBSCRIPTION, desired).body().orElseThrow())
                .contains("\"commandLine\":\"\"");
        assertThat(request(task.formatted("./warm"), task.formatted(""))).contains("'commandLine':''");
        Pool named = pool(NAMED + task.formatted(""));
        assertThat(onlyRequest(Plan.between(named, desired))).startsWith("PUT").contains("'commandLine':''");
        assertThat(onlyRequest(Plan.between(named, poolArgs("")).ignoring("startTask")))
                .contains("'commandLine':''");
    }

    @Test
    void aPatchIsHeldToTheRulesThatNeedTheWholePool() {
        String task = "'startTask':{'commandLine':'./go','resourceFiles':[{'httpUrl':'https://files.example/f'}]}";
        Plan<Pool> plan = Plan.between(pool(""), poolArgs(task));

        assertThatThrownBy(plan::requests)
                .isInstanceOf(ValidationException.class)
                .hasMessageContaining("startTask.resourceFiles[0].filePath");
        assertThat(onlyRequest(
                        Plan.between(pool(""), poolArgs(task), Validation.skipping("resource-file-path-required"))))
                .startsWith("PATCH");
        assertThat(request(task, task + "," + fixed("'targetDedicatedNodes':1")))
                .isEqualTo(patch(sparing(fixed("'targetDedicatedNodes':1"))));
    }

    @Test
    void aPutLeavesOutAValueOfTheServicesThatNoLongerFits() {
        String zonal = PlanSamples.machine("'nodePlacementConfiguration':{'policy':'Zonal'}");
        String rolling = "'upgradePolicy':{'mode':'rolling','rollingUpgradePolicy':{'enableCrossZoneUpgrade':true}}";
        Pool current = pool(NAMED + zonal + "," + rolling);
        String upgrade = "'upgradePolicy':{'mode':'rolling'}";

        assertThat(onlyRequest(Plan.between(current, poolArgs(zonal + "," + upgrade))))
                .contains("'enableCrossZoneUpgrade':true");
        for (String name : List.of("", NAMED)) {
            assertThat(onlyRequest(Plan.between(current, poolArgs(name + upgrade))))
                    .startsWith("PUT")
                    .doesNotContain("enableCrossZoneUpgrade");
        }
    }

    @Test
    void aConfidentialPoolCanBecomeATrustedOne() {
        String disk = ",'osDisk':{'managedDisk':{'securityProfile':{'securityEncryptionType':'VMGuestStateOnly'}}}";
        Plan<Pool> plan = Plan.between(
                pool(PlanSamples.machine("'securityProfile':{'securityType':'confidentialVM'}" + disk)),
                poolArgs(PlanSamples.machine("'securityProfile':{'securityType':'trustedLaunch'}")));

        assertThat(onlyRequest(plan)).startsWith("PUT").doesNotContain("securityEncryptionType");
        assertThat(paths(plan)).anyMatch(path -> path.endsWith("osDisk"));
    }

    @Test
    void aTagsNameMatchesInAnyCase() {
        Pool current = pool("'tags':{'Owner':'ann','a':'1'}", "");

        assertThat(paths(Plan.between(current, poolArgs("'tags':{'owner':'ann','A':'1'}", ""))))
                .isEmpty();
        assertThat(paths(Plan.between(current, poolArgs(TAG, "")).ignoring("tags.owner")))
                .isEmpty();
        assertThat(onlyRequest(Plan.between(current, poolArgs("'tags':{'owner':'Ann','a':'1'}", ""))))
                .startsWith("PATCH {'tags':{'Owner':'Ann','a':'1'}");
    }

    @Test
    void aValueOfTheServicesThatNeverFittedIsNeitherAChangeNorSent() {
        String filled = "'upgradePolicy':{'mode':'manual','rollingUpgradePolicy':{'enableCrossZoneUpgrade':false}}";
        Plan<Pool> unnaming = Plan.between(pool(NAMED + filled), poolArgs(""));

        assertThat(paths(unnaming)).containsExactly("displayName");
        assertThat(onlyRequest(unnaming)).startsWith("PUT").doesNotContain("enableCrossZoneUpgrade");
        assertThat(request(filled, fixed("'targetDedicatedNodes':1")))
                .isEqualTo(patch(sparing(fixed("'targetDedicatedNodes':1"))));
    }

    @Test
    void aResizeNeedsNoKeyForAMountThatStays() {
        String mount = "'mountConfiguration':[{'azureBlobFileSystemConfiguration':"
                + "{'accountName':'a','containerName':'c','relativeMountPath':'m'}}]";
        String resized = fixed("'targetDedicatedNodes':1");

        assertThat(request(mount, mount + "," + resized)).isEqualTo(patch(sparing(resized)));
    }
}
