package dev.armature.files;

import static dev.armature.files.FileFuzzer.SECRET;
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

import dev.armature.core.Validation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Jazzer's target for Terraform's plans and states, with sensitive values. */
public final class TerraformFuzzer {
    private static final String BLOCKS = TWO_NODES + """
            , `metadata`: {`a`: `§`, `b`: ``}, `disk_encryption`: [{`disk_encryption_target`: `OsDisk`}], \
            `extensions`: [{`name`: `e`, `publisher`: `p`, `type`: `t`, `settings_json`: `{\\`k\\`: [1]}`}], \
            `user_accounts`: [{`password`: `§`, `name`: `u`}], `start_task`: [{`command_line`: `§`, `task_retry_maximum`: 1}], \
            `network_configuration`: [{`endpoint_configuration`: [{`name`: `ssh`, `protocol`: `TCP`, `backend_port`: 22, \
            `frontend_port_range`: `1-99`, `network_security_group_rules`: [{`priority`: 150, `access`: `Deny`, \
            `source_address_prefix`: `*`, `source_port_ranges`: [`1`]}]}]}]""";
    private static final String UNKNOWN =
            "`after_unknown`: {`mount`: true, `task_scheduling_policy`: true, `user_accounts`: [{`password`: true}]},";
    private static final String AZAPI =
            azapiPool("{`properties`: {`vmSize`: `§`, `scaleSettings`: {`autoScale`: {`formula`: `a = 1;`}}}}");

    private static final List<String> SEEDS = Stream.of(
                    plan(change(POOL_TYPE, "update", poolValues(TWO_NODES), poolValues(BLOCKS), UNKNOWN)),
                    plan(change(
                            POOL_TYPE,
                            "delete,create",
                            poolValues(BLOCKS),
                            poolValues(BLOCKS),
                            "`replace_paths`: [[`a`]],")),
                    plan(change("azapi_resource", "update", AZAPI, AZAPI.replace("§", "big"), "")),
                    plan(
                            change("azurerm_kubernetes_fleet_manager", "delete", fleetValues(), "null", ""),
                            change("azurerm_kubernetes_fleet_member", "no-op", memberValues(), memberValues(), "")),
                    plan(creation(
                            "azurerm_kubernetes_fleet_update_run",
                            """
                            {`name`: `r`, `stage`: [{`name`: `s`, `group`: [{`name`: `g`}]}], \
                            `managed_cluster_update`: [{`upgrade`: [{`type`: `Full`, `kubernetes_version`: `§`}]}]}""",
                            "`after_unknown`: {`kubernetes_fleet_manager_id`: true},")),
                    state(POOL_TYPE, poolValues(BLOCKS), "{`metadata`: true}"),
                    poolValues(BLOCKS))
            .map(seed -> seed.replace('`', '"'))
            .toList();

    static final FileFuzzer DRIVER = new FileFuzzer(SEEDS, TerraformFuzzer::read);

    private TerraformFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        DRIVER.writeSeeds();
    }

    public static void fuzzerTestOneInput(byte[] input) {
        DRIVER.readBesideCorpus(input);
    }

    /** An input that starts as a resource's values do is put into a state, in which all are sensitive and each § is a secret. */
    private static void read(String text, Path file, StringBuilder shown) throws IOException {
        boolean isValues = text.startsWith("{\"id\"");
        String around = state(POOL_TYPE, "@", "true").replace('`', '"');
        String content = isValues ? around.replace("@", text.replace(": \"§\",", ": \"" + SECRET + "\",")) : text;
        List<Path> files = List.of(Files.writeString(file, content));
        CheckReport report = Definitions.anywhere().check(files, Validation.on());
        shown.append(report).append(report.toJson()).append(report.toSarif());
        DefinitionSet set = Definitions.anywhere().readAll(files);
        shown.append(Export.ofDefinitions(set.definitions()).revealing().toTemplate());
        set.desired();
    }
}
