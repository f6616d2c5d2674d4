package dev.armature.files;

import static dev.armature.files.TerraformPlans.POOL_TYPE;
import static dev.armature.files.TerraformPlans.TWO_NODES;
import static dev.armature.files.TerraformPlans.azapiPool;
import static dev.armature.files.TerraformPlans.change;
import static dev.armature.files.TerraformPlans.creation;
import static dev.armature.files.TerraformPlans.fleetValues;
import static dev.armature.files.TerraformPlans.memberValues;
import static dev.armature.files.TerraformPlans.plan;
import static dev.armature.files.TerraformPlans.poolValues;
import static dev.armature.files.TerraformPlans.state;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.core.Validation;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerraformTest extends FileTest {
    private static final String ADDRESS = "module.farm.azurerm_batch_pool.main[0]";
    private static final String BUSY = poolValues(TWO_NODES);
    private static final String EMPTY = BUSY.replace("nodes`: 2", "nodes`: 0");
    private static final String DISK = ", `data_disks`: [{`lun`: 0, `disk_size_gb`: 64}]";

    private Definition read(String json) {
        return only(Definitions.anywhere().read(file("plan.json", json)));
    }

    private DefinitionSet set(String json) {
        return Definitions.anywhere().readAll(List.of(file("plan.json", json)));
    }

    private CheckReport check(String... changes) {
        return Definitions.anywhere().check(List.of(file("plan.json", plan(changes))), Validation.on());
    }

    private static List<String> lines(CheckReport report) {
        return report.lines(severity -> "found").stream()
                .filter(line -> line.contains(": found "))
                .toList();
    }

    @Test
    void aStateIsReadThroughItsModulesWithoutItsDataSources() {
        DefinitionSet set = Definitions.anywhere().readAll(List.of(file("state.json", state(POOL_TYPE, BUSY, "{}"))));

        Definition pool = only(set.definitions());
        assertThat(pool.subscriptionId()).contains("sub");
        assertThat(valueAt(pool, "accountName")).isEqualTo("acct");
        assertThat(valueAt(pool, "displayName")).isNull();
        assertThat(pool.terraformAddress("")).contains("module.a.module.b.azurerm_batch_pool.main");
        assertThat(pool.validate()).isEmpty();
        assertThat(set.otherResources()).isEqualTo(1);
    }

    @Test
    void aFindingNamesTheAddressAndTheAttributeInEveryForm() {
        String values = poolValues(TWO_NODES + DISK.replace("`lun`: 0", "`lun`: 99"));

        CheckReport report = check(creation(POOL_TYPE, values, ""));

        assertThat(report.hasErrors()).isTrue();
        assertThat(List.of(report.toString(), report.toJson(), report.toSarif()))
                .allMatch(form -> form.contains(ADDRESS + ".data_disks[0].lun"));
    }

    @Test
    void whatIsUnknownIsUnresolvedEvenWhereThePlanShowsAnEmptyList() {
        String values = poolValues("`fixed_scale`: [{}], `data_disks`: []");
        String unknown = """
                `after_unknown`: {`data_disks`: true, `task_scheduling_policy`: true, \
                `fixed_scale`: [{`target_dedicated_nodes`: true}]},""";

        Definition pool = read(plan(creation(POOL_TYPE, values, unknown)));

        assertThat(pool.unresolved())
                .containsOnlyKeys(
                        "scaleSettings.fixedScale.targetDedicatedNodes",
                        "deploymentConfiguration.virtualMachineConfiguration.dataDisks");
        assertThat(pool.validate()).isEmpty();
        assertThatThrownBy(pool::args).hasMessageContaining(ADDRESS + ".data_disks is unresolved");
    }

    @Test
    void whatIsSensitiveIsSecureAndSoIsWhatComesOfIt() {
        String values = poolValues(TWO_NODES + """
                , `metadata`: {`hunter1`: `hunter2`}, `extensions`: [{`name`: `e`, `publisher`: `p`, `type`: `t`, \
                `settings_json`: `{\\`key\\`: \\`hunter3\\`}`}], `container_configuration`: [{`type`: `DockerCompatible`, \
                `container_registries`: [{`registry_server`: `r`, `user_name`: `u`, `password`: `hunter4`}]}]""");
        String sensitive = "`after_sensitive`: {`metadata`: true, `extensions`: [{`settings_json`: true}]},";

        Definition pool = read(plan(creation(POOL_TYPE, values, sensitive)));

        Export export = Export.ofDefinitions(List.of(pool)).revealing();
        assertThat(pool.body().toJson() + export.toTemplate() + export.toJava()).doesNotContain("hunter");
        assertThat(valueAt(pool, "metadata[0].value")).isEqualTo("hunter2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{`properties`: {`vmSize`: `Standard_D2s_v5`, `taskSlotsPerNode`: 0}}",
                "`{\\`properties\\`: {\\`vmSize\\`: \\`Standard_D2s_v5\\`, \\`taskSlotsPerNode\\`: 0}}`"
            })
    void anAzapiBodyIsAnObjectOrText(String body) {
        Definition pool = read(plan(creation("azapi_resource", azapiPool(body), "")));

        assertThat(pool.type().apiVersion()).isEqualTo("2025-06-01");
        assertThat(pool.args().get("tags.team")).contains("fx");
        assertThat(pool.args().get("accountName")).contains("acct");
        assertThat(pool.validate().stream()
                        .map(found -> pool.terraformAddress(found.path()).orElseThrow()))
                .contains("module.farm.azapi_resource.main[0].body.properties.taskSlotsPerNode");
    }

    @Test
    void aCallersNameFillsInWhatIsUnknownAndContradictsNothing() {
        String unknown = "`after_unknown`: {`account_name`: true},";
        Path open = file("open.json", plan(creation(POOL_TYPE, BUSY, unknown)));
        Path known = file("known.json", plan(change(POOL_TYPE, "no-op", BUSY, BUSY, "")));

        assertThat(valueAt(only(Definitions.anywhere().account("other").read(open)), "accountName"))
                .isEqualTo("other");
        assertThatThrownBy(() -> Definitions.anywhere().account("other").read(known))
                .hasMessageContaining("but Terraform names \"acct\"");
        assertThatThrownBy(() -> Definitions.anywhere().subscription("other").read(known))
                .hasMessageContaining("but Terraform names \"sub\"");
    }

    @Test
    void destroyingAPoolIsWarnedOfUnlessItIsEmpty() {
        String cause = "`replace_paths`: [[`vm_size`]],";
        String byFormula = poolValues("`auto_scale`: [{`formula`: `$TargetDedicatedNodes = 0;`}]");

        assertThat(lines(check(change(POOL_TYPE, "delete,create", BUSY, BUSY.replace("D2s", "D4s"), cause))))
                .singleElement()
                .asString()
                .contains("terraform-destroys " + ADDRESS + ":", "to change vm_size", "--drain");
        assertThat(lines(check(change(POOL_TYPE, "delete", byFormula, "null", ""))))
                .singleElement()
                .asString()
                .contains("may have nodes")
                .doesNotContain("--drain");
        assertThat(lines(check(change(POOL_TYPE, "delete", EMPTY, "null", "")))).isEmpty();
        assertThat(lines(check(change(POOL_TYPE, "forget", BUSY, "null", "")))).isEmpty();
    }

    @Test
    void destroyingAFleetIsWarnedOfIfItHasMembers() {
        String fleet = change("azurerm_kubernetes_fleet_manager", "delete", fleetValues(), "null", "");
        String member = change("azurerm_kubernetes_fleet_member", "delete", memberValues(), "null", "");

        assertThat(check(fleet, member).toString()).contains("terraform-destroys", "It has 1 member");
        assertThat(check(fleet, member.replace("fleets/shop", "fleets/other")).toString())
                .doesNotContain("terraform-destroys");
    }

    private static String deletion(String type, String id) {
        return change(type, "delete", "{`id`: `" + id + "`}", "null", "");
    }

    @Test
    void destroyingWhatHoldsABusyPoolIsWarnedOf() {
        String pool = change(POOL_TYPE, "no-op", BUSY, BUSY, "");
        String account = deletion("azurerm_batch_account", TerraformPlans.ACCOUNT.replace("acct", "ACCT"));

        assertThat(lines(check(pool, account)))
                .singleElement()
                .asString()
                .contains("terraform-destroys module.farm.azurerm_batch_account.main[0]:", ADDRESS, "has nodes");
        assertThat(lines(check(deletion("azurerm_resource_group", TerraformPlans.GROUP), pool)))
                .singleElement()
                .asString()
                .contains("terraform-destroys module.farm.azurerm_resource_group.main[0]:");
        assertThat(lines(check(
                        change(POOL_TYPE, "delete,create", BUSY, BUSY, "`replace_paths`: [[`vm_size`]],"), account)))
                .hasSize(2)
                .noneMatch(line -> line.contains("--drain"));
        assertThat(lines(check(change(POOL_TYPE, "no-op", EMPTY, EMPTY, ""), account)))
                .isEmpty();
        assertThat(lines(check(
                        pool,
                        account.replace("delete", "forget"),
                        deletion("azurerm_batch_account", TerraformPlans.ACCOUNT.replace("acct", "acc")),
                        deletion("azapi_update_resource", TerraformPlans.ACCOUNT),
                        deletion("random_id", "p-9hUg"))))
                .isEmpty();
    }

    @Test
    void destroyingTheGroupOfAFleetWithMembersIsWarnedOf() {
        String fleet = change("azurerm_kubernetes_fleet_manager", "no-op", fleetValues(), fleetValues(), "");
        String member = change("azurerm_kubernetes_fleet_member", "no-op", memberValues(), memberValues(), "");
        String group = deletion("azurerm_resource_group", TerraformPlans.GROUP);

        assertThat(check(group, member).toString())
                .contains("terraform-destroys module.farm.azurerm_resource_group.main[0]:", "1 member");
        assertThat(check(group, fleet).toString()).doesNotContain("terraform-destroys");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "delete,create | `container_configuration`: [{`type`: `DockerCompatible`, `container_registries`: [{`registry_server`: `r`, `user_name`: `u`, `password`: `first`}]}]",
                "update | `user_accounts`: [{`name`: `u`, `password`: `first`}]",
                "update | `extensions`: [{`name`: `e`, `publisher`: `p`, `type`: `t`, `protected_settings`: `{\\`k\\`: \\`first\\`}`}]"
            })
    void aDrainIsNotAdvisedWhereTerraformWouldStillSeeANewSecret(String actions, String secret) {
        String cause = "`replace_paths`: [[`container_configuration`]],";
        String before = poolValues(TWO_NODES + ", " + secret);

        for (String old : List.of(before, BUSY)) {
            assertThat(lines(check(change(POOL_TYPE, actions, old, before.replace("first", "second"), cause))))
                    .singleElement()
                    .asString()
                    .contains("new secret", "scale it to zero")
                    .doesNotContain("--drain");
        }
        for (String after : List.of(before.replace("D2s", "D4s"), BUSY)) {
            assertThat(lines(check(change(POOL_TYPE, actions, before, after, cause))))
                    .singleElement()
                    .asString()
                    .contains("--drain");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "`target_dedicated_nodes`: 1 | true",
                "`target_dedicated_nodes`: 1, `node_deallocation_method`: `Terminate` | true",
                "`target_dedicated_nodes`: 0, `target_low_priority_nodes`: 9 | true",
                "`target_dedicated_nodes`: 1, `node_deallocation_method`: `TaskCompletion` | false",
                "`target_dedicated_nodes`: 1, `node_deallocation_method`: `RetainedData` | false",
                "`target_dedicated_nodes`: 2 | false",
                "`target_dedicated_nodes`: 10 | false"
            })
    void aShrinkIsWarnedOfIfItKillsTasks(String scale, boolean kills) {
        String after = poolValues("`fixed_scale`: [{" + scale + "}]");

        String report = check(change(POOL_TYPE, "update", BUSY, after, "")).toString();

        assertThat(report.contains("terraform-kills-tasks " + ADDRESS + ".fixed_scale[0].node_deallocation_method:"))
                .as(report)
                .isEqualTo(kills);
    }

    @Test
    void aPoolMayShrinkWhereEitherCountIsNotKnown() {
        String byFormula = poolValues("`auto_scale`: [{`formula`: `$TargetDedicatedNodes = 9;`}]");
        String unknown = "`after_unknown`: {`fixed_scale`: [{`target_dedicated_nodes`: true}]},";

        assertThat(check(change(POOL_TYPE, "update", byFormula, BUSY, "")).toString())
                .contains("terraform-kills-tasks");
        assertThat(check(change(POOL_TYPE, "update", BUSY, BUSY, unknown)).toString())
                .contains("terraform-kills-tasks");
        assertThat(check(change(POOL_TYPE, "update", BUSY, byFormula, "")).toString())
                .doesNotContain("terraform-kills-tasks");
    }

    @Test
    void eachBlockThatTheProviderPassesOverIsWarnedOf() {
        String values = poolValues(TWO_NODES + """
                , `node_placement`: [{`policy`: `Regional`}, {`policy`: `Zonal`}], `mount`: [{`nfs_mount`: [\
                {`source`: `one:/a`, `relative_mount_path`: `a`}, {`source`: `two:/b`, `relative_mount_path`: `b`}]}]""");

        assertThat(check(creation(POOL_TYPE, values, "")).toString())
                .contains("property-ignored " + ADDRESS + ".mount[0].nfs_mount[1]:")
                .contains("property-ignored " + ADDRESS + ".node_placement[1]:")
                .doesNotContain("nfs_mount[0]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "`display_name`: true | true | display_name",
                "`user_accounts`: [{`password`: true}] | true | user_accounts[0].password",
                "`user_accounts`: [{`password`: true}] | false | user_accounts[0].password"
            })
    void noPlanIsMadeWithoutASecretThatIsNotKnownYet(String mark, boolean sensitive, String attribute) {
        String values = poolValues(TWO_NODES + ", `user_accounts`: [{`name`: `u`, `password`: `p`}]");
        String marks = "`after_unknown`: {%s}, `after_sensitive`: {%s},".formatted(mark, sensitive ? mark : "");

        assertThatThrownBy(set(plan(change(POOL_TYPE, "update", values, values, marks)))::desired)
                .hasMessageContaining(ADDRESS + "." + attribute + " is unresolved");
    }

    @Test
    void noPlanIsMadeOfAnAzapiResourceThatMayHaveASensitiveBody() {
        String pool = azapiPool("{`properties`: {" + VALID + "}}, `sensitive_body`: null");
        String change =
                change("azapi_resource", "no-op", pool, pool, "").replace("module.farm", "module.farm[\\`a].b\\`]");
        String configured = """
                {`format_version`: `1.2`, `resource_changes`: [%s], `configuration`: {`root_module`: {\
                `resources`: [{`address`: `azapi_resource.main`, `expressions`: {`%s`: {}}}], `module_calls`: {`farm`: \
                {`module`: {`resources`: [{`address`: `azapi_resource.main`, `expressions`: {`%s`: {}}}]}}}}}}""";

        for (String json : List.of(
                configured.formatted(change, "body", "sensitive_body"),
                plan(change),
                state("azapi_resource", pool, "{}"))) {
            assertThatThrownBy(set(json)::desired)
                    .isInstanceOf(DefinitionException.class)
                    .hasMessageContainingAll("azapi_resource.main", "sensitive_body");
        }
        assertThat(set(configured.formatted(change, "sensitive_body", "body")).desired())
                .hasSize(1);
    }

    @Test
    void aChangeInPlaceIsWarnedOfIfItNeedsAnEmptyPool() {
        String withDisk = poolValues(TWO_NODES + DISK);
        String withTask = poolValues(TWO_NODES + ", `start_task`: [{`command_line`: `true`}]");

        assertThat(lines(check(change(POOL_TYPE, "update", withDisk, withDisk.replace("64", "128"), ""))))
                .singleElement()
                .asString()
                .contains("terraform-needs-empty-pool " + ADDRESS + ".data_disks[0].disk_size_gb:");
        assertThat(check(change(POOL_TYPE, "update", withDisk, BUSY, "")).toString())
                .contains("terraform-needs-empty-pool " + ADDRESS + ".data_disks:");
        assertThat(lines(check(change(POOL_TYPE, "update", EMPTY, withDisk, ""))))
                .isEmpty();
        assertThat(lines(check(change(POOL_TYPE, "update", BUSY, withTask, ""))))
                .isEmpty();
    }

    @Test
    void anAzapiPoolIsWarnedOfToo() {
        String pool = azapiPool(
                "{`properties`: {" + VALID + ", `scaleSettings`: {`fixedScale`: {`targetLowPriorityNodes`: 1}}}}");

        assertThat(check(change("azapi_resource", "update", pool, pool.replace("D2s", "D4s"), ""))
                        .toString())
                .contains("terraform-needs-empty-pool module.farm.azapi_resource.main[0].body.properties.vmSize:");
    }

    @Test
    void theseWarningsCanBeSkippedOrStrictAndDoNotStopTheDrainThatAnswersThem() {
        List<Path> files = List.of(file("plan.json", plan(change(POOL_TYPE, "delete,create", BUSY, BUSY, ""))));
        Validation strict = Validation.on().warningsAsErrors();

        assertThat(Definitions.anywhere().check(files, strict).hasErrors()).isTrue();
        assertThat(Definitions.anywhere()
                        .check(files, Validation.skipping("terraform-destroys").warningsAsErrors())
                        .hasErrors())
                .isFalse();
        assertThat(Definitions.anywhere().readAll(files).check(strict).hasErrors())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "main.tf | resource `a` `b` {} | terraform plan -out FILE",
                "tfplan | PK | terraform show -json FILE",
                "terraform.tfstate | {`version`: 4, `terraform_version`: `1.9.0`, `resources`: []} | a state in Terraform's own",
                "log.json | {`@level`: `info`, `@module`: `terraform.ui`} | a log of Terraform's",
                "plan.json | {`format_version`: `1.2`, `resource_changes`: [{`mode`: `Managed`}]} | of the mode",
                "plan.json | {`format_version`: `2.0`} | is not known",
                "plan.json | {`format_version`: `1.2`, `errored`: true} | failed to finish this plan"
            })
    void terraformsOtherFilesAreToldApart(String name, String text, String message) {
        assertThatThrownBy(() -> Definitions.anywhere().read(file(name, text))).hasMessageContaining(message);
    }

    @Test
    void aValueThatCannotBeTranslatedIsNamed() {
        String values =
                poolValues("`network_configuration`: [{`endpoint_configuration`: [{`frontend_port_range`: `22`}]}]");

        assertThatThrownBy(() -> read(plan(creation(POOL_TYPE, values, ""))))
                .hasMessageContaining(ADDRESS
                        + ".network_configuration[0].endpoint_configuration[0].frontend_port_range: expected a range");
    }

    @Test
    void aNameThatNoIdCanHoldIsRefusedWithItsPlace() {
        Path state = file("state.json", state(POOL_TYPE, BUSY.replace("`work`", "`a\\u0001`"), "{}"));

        assertThatThrownBy(Definitions.anywhere().readAll(List.of(state))::desired)
                .isInstanceOf(DefinitionException.class)
                .hasMessageContainingAll("state.json:1", "control character");
    }

    @Test
    void aDamagedFileIsReadOrRefused() {
        int read = TerraformFuzzer.DRIVER.countReadMutants(400, new Random(24), folder);
        assertThat(read).isBetween(20, 380);
    }
}
