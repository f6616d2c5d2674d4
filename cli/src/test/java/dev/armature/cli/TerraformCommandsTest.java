package dev.armature.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.fixtures.Exchange;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plans of Terraform's, on a busy pool that has settings which the provider cannot express. */
class TerraformCommandsTest extends WithCommandLine {
    private static final String POOL_ID = ACCOUNT + "/pools/work";
    private static final String LIVE = """
            {'id': '%1$s/pools/work', 'tags': {'owner': 'fx'}, 'properties': {'vmSize': 'STANDARD_D2S_V5',
             'provisioningState': 'Succeeded', 'allocationState': 'Steady', 'currentDedicatedNodes': 3,
             'scaleSettings': {'fixedScale': {'targetDedicatedNodes': 3}}, 'taskSchedulingPolicy': {'nodeFillType': 'Pack'},
             'applicationPackages': [{'id': '%1$s/applications/renderer'}], 'upgradePolicy': {'mode': 'automatic'},
             'networkConfiguration': {'endpointConfiguration': {'inboundNatPools': [{'name': 'ssh', 'protocol': 'TCP',
              'backendPort': 22, 'frontendPortRangeStart': 1, 'frontendPortRangeEnd': 99, 'networkSecurityGroupRules':
              [{'priority': 150, 'access': 'Deny', 'sourceAddressPrefix': '*', 'sourcePortRanges': ['1024-2047']}]}]}},
             'deploymentConfiguration': {'virtualMachineConfiguration': {'nodeAgentSkuId': 'batch.node.ubuntu 24.04',
              'osDisk': {'diskSizeGB': 200},
              'imageReference': {'publisher': 'canonical', 'offer': 'ubuntu-24_04-lts', 'sku': 'server'}}}}}""".formatted(ACCOUNT);
    private static final String NETWORK = """
            [{'endpoint_configuration': [{'name': 'ssh', 'protocol': 'TCP', 'backend_port': 22, 'frontend_port_range': '1-99',
              'network_security_group_rules': [{'priority': 150, 'access': 'Deny', 'source_address_prefix': '*'}]}]}]""";
    private static final String VALUES = """
            {'id': '%s', 'name': 'work', 'resource_group_name': 'rg', 'account_name': 'studio', 'vm_size': 'Standard_D2s_v5',
             'node_agent_sku_id': 'batch.node.ubuntu 24.04', 'fixed_scale': [{'target_dedicated_nodes': 3}],
             'storage_image_reference': [{'publisher': 'canonical', 'offer': 'ubuntu-24_04-lts', 'sku': 'server'}],
             'network_configuration': %s}""".formatted(POOL_ID, NETWORK);

    @BeforeEach
    void seedBusyPool() {
        fake.seed(LIVE.replace('\'', '"'));
        fake.holdBusy(POOL_ID, Duration.ofHours(2));
    }

    /** It replaces the pool, and makes a member of a fleet that is not known yet. */
    private Path replacing(String after) {
        return file("plan.json", """
                {'format_version': '1.2', 'resource_changes': [
                 {'address': 'azurerm_batch_pool.work', 'mode': 'managed', 'type': 'azurerm_batch_pool', 'change':
                  {'actions': ['delete', 'create'], 'before': %s, 'after': %s,
                   'after_unknown': {'id': true, 'task_scheduling_policy': true}}},
                 {'address': 'azurerm_kubernetes_fleet_member.new', 'mode': 'managed',
                  'type': 'azurerm_kubernetes_fleet_member', 'change': {'actions': ['create'], 'after': {'name': 'new'},
                   'after_unknown': {'kubernetes_fleet_id': true, 'kubernetes_cluster_id': true}}}]}""".formatted(VALUES, after).replace('\'', '"'));
    }

    private Run apply(Path plan) {
        return run("apply --yes --drain 6h " + plan + " --endpoint " + fake.endpoint());
    }

    private String livePool() {
        return run("convert --to template --reveal " + POOL_ID + " --endpoint " + fake.endpoint())
                .out();
    }

    @Test
    void aDrainMakesTheChangeAndLeavesAloneWhatTheProviderCannotExpress() {
        Run run = apply(replacing(VALUES.replace("D2s", "D8s")));

        assertThat(run.code()).as(run.err()).isZero();
        assertThat(run.err()).contains("Terraform has yet to make are left to it: 1");
        assertThat(livePool())
                .contains("STANDARD_D8S_V5", "\"owner\"", "applications/renderer", "Pack", "1024-2047")
                .contains("\"diskSizeGB\": 200", "\"targetDedicatedNodes\": 3")
                .containsIgnoringCase("automatic");
        assertThat(fake.killedTasks()).isZero();
        assertThat(fake.exchanges()).extracting(Exchange::method).doesNotContain("DELETE");
    }

    @Test
    void aBlockThatIsTakenOutGoesWithAllThatIsInIt() {
        Run run = apply(replacing(VALUES.replace(NETWORK, "[]")));

        assertThat(run.code()).as(run.err()).isZero();
        assertThat(livePool()).doesNotContain("inboundNatPools").contains("applications/renderer");
    }

    @Test
    void aPoolWithANewNameIsForTerraformToMake() {
        Run run = apply(replacing(VALUES.replace("'name': 'work'", "'name': 'next'")));

        assertThat(run.code()).as(run.err()).isZero();
        assertThat(run.err()).contains("left to it: 2");
        assertThat(writes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{'token': true} | {'kept': 'yes'}",
                "{'token': true} | {'kept': 'yes', 'token': 'public'}",
                "{'token': true} | null",
                "true | {'kept': 'yes'}"
            })
    void aSensitiveValueIsNotShownAsItGoes(String sensitive, String after) {
        // The live value need not be the one that the plan has.
        String metadata = "'metadata': [{'name': 'kept', 'value': 'yes'}, {'name': 'token', 'value': 'hunter-live'}], ";
        fake.seed(LIVE.replace("'vmSize'", metadata + "'vmSize'").replace('\'', '"'));
        String values = VALUES.replace("'vm_size'", "'metadata': %s, 'vm_size'");
        Path plan = file("plan.json", """
                {'format_version': '1.2', 'resource_changes': [
                 {'address': 'azurerm_batch_pool.work', 'mode': 'managed', 'type': 'azurerm_batch_pool', 'change':
                  {'actions': ['update'], 'before': %s, 'after': %s, 'before_sensitive': {'metadata': %s}}}]}""".formatted(
                        values.formatted("{'kept': 'yes', 'token': 'hunter2'}"), values.formatted(after), sensitive)
                .replace('\'', '"'));

        for (String format : List.of("text", "json", "markdown")) {
            Run run = run("plan --reveal --format " + format + " " + plan + " --endpoint " + fake.endpoint());

            assertThat(run.out() + run.err()).contains("metadata").doesNotContain("hunter");
        }
    }

    @Test
    void convertSaysThatTerraformKnowsOnlyAPartOfAResource() {
        Path state = file("state.json", """
                {'format_version': '1.0', 'values': {'root_module': {'resources': [
                 {'address': 'azurerm_batch_pool.work', 'mode': 'managed', 'type': 'azurerm_batch_pool', 'values': %s}]}}}""".formatted(VALUES).replace('\'', '"'));

        Run run = run("convert --to template " + state);

        assertThat(run.code()).as(run.err()).isZero();
        assertThat(run.err()).contains("azurerm cannot express", "convert its id");
        assertThat(run("convert --to template " + file("template.json", run.out()))
                        .err())
                .doesNotContain("azurerm");
    }

    @Test
    void aValueThatIsNotKnownYetStopsItBeforeAnyWrite() throws IOException {
        String known = Files.readString(replacing(VALUES));

        Run run = apply(file("open.json", known.replace("\"id\": true", "\"vm_size\": true")));

        assertThat(run.code()).isNotZero();
        assertThat(run.err()).contains("azurerm_batch_pool.work.vm_size is unresolved");
        assertThat(writes()).isEmpty();
    }
}
