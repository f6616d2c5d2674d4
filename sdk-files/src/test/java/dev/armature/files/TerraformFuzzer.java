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
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.core.Validation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Jazzer's target. Only a {@link DefinitionException} may escape. Nothing may show a sensitive value.
 */
public final class TerraformFuzzer {
    private static final String SECRET = "hunter2hunter2";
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

    static final List<String> SEEDS = Stream.of(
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

    private TerraformFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        for (int i = 0; i < SEEDS.size(); i++) {
            Files.writeString(Path.of("seed-" + i), SEEDS.get(i));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        isRead(input, Path.of(".."));
    }

    /** An input that starts as a resource's values do is put into a state, in which all are sensitive and each § is a secret. */
    static boolean isRead(byte[] input, Path folder) {
        String text = new String(input, UTF_8);
        boolean isValues = text.startsWith("{\"id\"");
        String around = state(POOL_TYPE, "@", "true").replace('`', '"');
        String content = isValues ? around.replace("@", text.replace(": \"§\",", ": \"" + SECRET + "\",")) : text;
        StringBuilder shown = new StringBuilder();
        try {
            List<Path> file = List.of(Files.writeString(folder.resolve("terraform.json"), content));
            CheckReport report = Definitions.anywhere().check(file, Validation.on());
            shown.append(report).append(report.toJson()).append(report.toSarif());
            DefinitionSet set = Definitions.anywhere().readAll(file);
            shown.append(Export.ofDefinitions(set.definitions()).revealing().toTemplate());
            set.desired();
            return true;
        } catch (DefinitionException e) {
            shown.append(e.getMessage());
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            if (!text.contains(SECRET)) {
                assertThat(shown).doesNotContain(SECRET);
            }
        }
    }
}
