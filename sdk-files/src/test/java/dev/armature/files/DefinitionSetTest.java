package dev.armature.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.core.Validation;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a set of files holds besides its definitions. */
class DefinitionSetTest extends FileTest {
    private static final String LINK = "`templateLink`: {`relativePath`: `child.json`}";

    private DefinitionSet read(String... resources) {
        return Definitions.in(GROUP).readAll(List.of(template("", resources)));
    }

    private static String deployment(String top, String properties) {
        return "\n{`type`: `Microsoft.Resources/deployments`, `name`: `d`, %s `properties`: {%s}}"
                .formatted(top, properties);
    }

    @ParameterizedTest
    @ValueSource(strings = {LINK, "`template`: `[variables('child')]`"})
    void aTemplateThatIsElsewhereIsAWarningThatStopsAPlanUnlessSkipped(String source) {
        DefinitionSet set = read(
                pool("acct/p", "", "").replace("2024-07-01", "2025-06-01"),
                deployment("`copy`: {`count`: 3},", source));
        CheckReport report = set.check(Validation.on());

        assertThat(report.toString())
                .contains("main.json:2: warning linked-template-unread ")
                .endsWith("1 resource: 0 errors, 1 warning");
        assertThat(List.of(report.toJson(), report.toSarif()))
                .allMatch(json -> json.contains("linked-template-unread"));
        assertThat(set.check(Validation.on().warningsAsErrors()).hasErrors()).isTrue();
        assertThatThrownBy(() -> set.requireWhole(Validation.on()))
                .isInstanceOf(DefinitionException.class)
                .hasMessageContainingAll("main.json:2: ", "linked-template-unread");

        Validation skipping = Validation.skipping("linked-template-unread");
        set.requireWhole(skipping);
        assertThat(set.check(skipping)).hasToString("1 resource: 0 errors, 0 warnings");
    }

    @Test
    void aLinkCountsAtAnyDepthButNotWhereItIsSwitchedOff() {
        DefinitionSet nested = read(deployment("", "`template`: {`resources`: [" + deployment("", LINK) + "]}"));
        assertThatThrownBy(() -> nested.requireWhole(Validation.on())).hasMessageContaining("main.json:3: ");

        assertThat(read(
                                pool("acct/p", "", "").replace("2024-07-01", "2025-06-01"),
                                deployment("`condition`: false,", LINK))
                        .check(Validation.on()))
                .hasToString("1 resource: 0 errors, 0 warnings");
    }

    @ParameterizedTest
    @CsvSource({
        "Microsoft.Batch/batchAccounts/pool,Microsoft.Batch/batchAccounts/pools",
        "Microsoft.Batch/batchAccount/pools,Microsoft.Batch/batchAccounts/pools",
        "Microsoft.Batch/pools,Microsoft.Batch/batchAccounts/pools",
        "Microsoft.Batch/batchAccounts/pools@2024-07-01,Microsoft.Batch/batchAccounts/pools",
        "Microsoft.ContainerServices/fleets,Microsoft.ContainerService/fleets",
        "Microsoft.ContainerService/fleets/updateStrategy,Microsoft.ContainerService/fleets/updateStrategies"
    })
    void aNearMissOfATypeIsRefused(String type, String meant) {
        assertThatThrownBy(() -> read("\n{`type`: `" + type + "`, `name`: `a/b`}"))
                .hasMessageContainingAll("main.json:2: ", "Did you mean " + meant + "?");
        assertThatThrownBy(() -> IN_ACCOUNT.read(file("body.json", "{`type`: `" + type + "`}")))
                .hasMessageContaining("Did you mean " + meant + "?");
    }

    @Test
    void otherTypesAreCounted() {
        String[] others = Stream.of(
                        "Microsoft.Batch/batchAccounts",
                        "Microsoft.Batch/batchAccounts/applications",
                        "Microsoft.ContainerService/fleets/gates",
                        "Microsoft.ContainerService/fleetMemberships",
                        "Microsoft.ContainerService/managedClusters/agentPools",
                        "Microsoft.AzureFleet/fleets",
                        "Microsoft.DevCenter/projects/pools")
                .map(type -> "{`type`: `" + type + "`, `name`: `n`}")
                .toArray(String[]::new);
        Path saved = file("saved.json", "[{`id`: `" + GROUP + "/providers/Microsoft.Web/sites/s`}]");
        DefinitionSet set = Definitions.anywhere().readAll(List.of(template("", others), saved));

        assertThat(set.definitions()).isEmpty();
        assertThat(set.otherResources()).isEqualTo(8);
        assertThat(set.check(Validation.on()).summary()).endsWith("Passed over 8 resources of another type");
    }

    @Test
    void theSecureValuesOfAllDefinitionsAreMasked() {
        Path template = template(
                "`parameters`: {`s`: {`type`: `secureString`}},",
                pool(
                        "[concat('acct/p', copyIndex())]",
                        "`copy`: {`count`: 20},",
                        "`displayName`: `[concat(parameters('s'), copyIndex())]`"));
        DefinitionSet set = Definitions.in(GROUP).parameter("s", "a\"b").readAll(List.of(template));

        assertThat(set.masked("a\"b1, a\"b19, a\\\"b7 and a\"c1")).isEqualTo("***, ***, *** and a\"c1");
    }
}
