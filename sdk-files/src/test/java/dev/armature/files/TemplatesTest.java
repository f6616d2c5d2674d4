package dev.armature.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.armature.core.Violation;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TemplatesTest extends FileTest {
    private static final String SIZE = "`parameters`: {`slots`: {`type`: `int`, `defaultValue`: 1, `maxValue`: 8}},";
    private static final String SLOTS = "`taskSlotsPerNode`: `[parameters('SLOTS')]`";

    @Test
    void aSingleParameterComesBeforeAFileAndThatBeforeTheDefault() {
        Path template = template(SIZE, pool("acct/p", "", SLOTS));
        Definitions plain = Definitions.in(GROUP);
        Definitions filed = plain.parameters(file("p.json", "{`parameters`: {`Slots`: {`value`: 2}}}"));
        assertThat(Stream.of(plain, filed, filed.parameter("slots", "3"))
                        .map(one -> valueAt(only(one.read(template)), "taskSlotsPerNode")))
                .containsExactly(1, 2, 3);
    }

    @ParameterizedTest
    @CsvSource({"slot,1,Did you mean \"slots\"", "slots,many,does not fit", "slots,9,maxValue is 8"})
    void aParameterThatDoesNotFitIsRefused(String name, String value, String words) {
        Path template = template(SIZE, pool("acct/p", "", SLOTS));
        assertThatThrownBy(() -> Definitions.in(GROUP).parameter(name, value).read(template))
                .hasMessageContaining(words);
    }

    @Test
    void aMisspeltTypeIsNamedWithItsHiddenCharacters() {
        Path template = template(
                "`parameters`: {`slots`: {`type`: `int\u00a0`, `defaultValue`: 1}},", pool("acct/p", "", SLOTS));
        assertThatThrownBy(() -> Definitions.in(GROUP).parameter("slots", "2").read(template))
                .hasMessageContaining("its type, \"int\\u00a0\", is none of string");
    }

    @Test
    void aValueFromKeyVaultIsUnresolved() {
        Definitions reader =
                Definitions.in(GROUP).parameters(file("p.json", "{`parameters`: {`slots`: {`reference`: {}}}}"));
        assertThat(only(reader.read(template(SIZE, pool("acct/p", "", SLOTS)))).unresolved())
                .containsOnlyKeys("taskSlotsPerNode");
    }

    @Test
    void loopsMakeResourcesPropertiesAndVariables() {
        List<Definition> all = Definitions.in(GROUP)
                .read(
                        template(
                                "`variables`: {`copy`: [{`name`: `names`, `count`: 3, `input`: `[concat('p', copyIndex('names', 1))]`}]},",
                                pool(
                                        "[concat('acct/', variables('names')[copyIndex()])]",
                                        "`copy`: {`name`: `pools`, `count`: 3}, `condition`: `[not(equals(copyIndex(), 1))]`,",
                                        "`copy`: [{`name`: `metadata`, `count`: 2, `input`: {`name`: `[string(copyIndex('metadata'))]`, `value`: `[string(copyIndex('pools'))]`}}]")));
        assertThat(names(all)).containsExactly("p1", "p3");
        assertThat(valueAt(all.get(1), "metadata['1'].value")).isEqualTo("2");
    }

    @Test
    void childrenSymbolicNamesAndFunctionsAreFollowedAndOtherResourcesAreNotEvaluated() {
        String child = pool("[my.twice('p')]", "", "").replace("Microsoft.Batch/batchAccounts/", "");
        Path template = file("main.json", """
                {`languageVersion`: `2.0`, // A comment.
                 `functions`: [{`namespace`: `my`, `members`: {`twice`: {`parameters`: [{`name`: `x`}],
                    `output`: {`value`: `[concat(parameters('x'),
                                                 parameters('x'))]`}}}}],
                 `resources`: {
                   `other`: {`type`: `A.B/c`, `name`: `[div(1, 0)]`},
                   `old`: %s,
                   `account`: {`type`: `Microsoft.Batch/batchAccounts`, `name`: `acct`, `condition`: false,
                               `location`: `[div(1, 0)]`, `resources`: [%s]}}}
                """.formatted(pool("acct/old", "`existing`: true,", ""), child));
        assertThat(only(Definitions.in(GROUP).read(template)).args().id("sub"))
                .asString()
                .endsWith("/batchAccounts/acct/pools/pp");
    }

    @ParameterizedTest
    @CsvSource({"inner,passed elsewhere", "outer,own rg"})
    void aNestedDeploymentHasItsScope(String scope, String shown) {
        String inner = pool("acct/p", "", "`displayName`: `[concat(parameters('word'), ' ', resourceGroup().name)]`");
        Definition found = only(Definitions.in(GROUP)
                .read(template("`parameters`: {`word`: {`type`: `string`, `defaultValue`: `own`}},", """
                {`type`: `Microsoft.Resources/deployments`, `name`: `d`, `resourceGroup`: `elsewhere`, `properties`: {
                  `expressionEvaluationOptions`: {`scope`: `%s`},
                  `parameters`: {`word`: {`value`: `passed`}, `unused`: {`value`: `[div(1, 0)]`}},
                  `template`: {`parameters`: {`word`: {`type`: `string`}}, `resources`: [%s]}}}""".formatted(
                                scope, inner))));
        assertThat(valueAt(found, "displayName")).isEqualTo(shown);
        assertThat(valueAt(found, "resourceGroupName")).isEqualTo("elsewhere");
    }

    @Test
    void theRestIsCheckedAndTheArgumentsAreRefusedWithEachReason() {
        Definition found = only(
                Definitions.anywhere()
                        .read(
                                template(
                                        "`parameters`: {`a`: {`type`: `string`}},",
                                        pool(
                                                "[concat(parameters('a'), '/p')]",
                                                "`condition`: `[reference('x').on]`,",
                                                "`taskSlotsPerNode`: 0, `networkConfiguration`: {`subnetId`: `[reference('n').id]`}"))));
        assertThat(found.name()).contains("p");
        assertThat(found.unresolved()).containsOnlyKeys("networkConfiguration.subnetId", "accountName", "condition");
        assertThat(found.validate()).extracting(Violation::path).containsExactly("taskSlotsPerNode");
        assertThat(found.body().toJson()).contains("\"networkConfiguration\":{}");
        assertThatThrownBy(found::args)
                .hasMessageContainingAll(
                        "networkConfiguration.subnetId is unresolved: only a deployment knows reference()",
                        "accountName is unresolved: the parameter \"a\" has no value",
                        "resourceGroupName is unresolved");
    }

    @Test
    void aValueOfTheWrongTypeOrAMissingOneHidesNothingElse() {
        Definition found = poolWith("", "`taskSlotsPerNode`: `lots`, `metadata`: [{`name`: `a`}], `vmSizes`: 1");
        assertThat(found.validate())
                .extracting(Violation::rule, Violation::path)
                .containsExactly(
                        tuple("value-type", "taskSlotsPerNode"),
                        tuple("required-property", "metadata[0].value"),
                        tuple("unknown-property", "additionalProperties.properties.vmSizes"));
        assertThatThrownBy(found::args)
                .hasMessageContaining("taskSlotsPerNode: This cannot be read: expected a whole number");
    }

    @Test
    void aFieldIsWhereItIsWrittenEvenInAnotherFile() {
        Path values = file("p.json", "{`task`: {`value`: {\n\n\n\n`commandLine`: `run`}}}");
        Path template = template(
                "`parameters`: {`task`: {`type`: `object`}},\n",
                pool("acct/p", "", "\n`startTask`: `[parameters('task')]`"));
        Definition found = only(Definitions.in(GROUP).parameters(values).read(template));
        assertThat(List.of(
                        found.place(),
                        found.place("startTask"),
                        found.place("startTask.waitForSuccess"),
                        found.place("startTask.commandLine")))
                .containsExactly(
                        new FileLine(template, 2),
                        new FileLine(template, 3),
                        new FileLine(template, 3),
                        new FileLine(values, 5));
    }

    @ParameterizedTest
    @CsvSource({"2017-09-01,2024-07-01", "2024-07-01,2024-07-01", "2024-07-02,2025-06-01", "2031-01-01,2025-06-01"})
    void theVersionIsTheOldestThatIsNotOlder(String stated, String chosen) {
        Definition found = only(Definitions.in(GROUP)
                .read(template("", pool("acct/p", "", "`maxTasksPerNode`: 2").replace("2024-07-01", stated))));
        assertThat(found.args().resourceType().apiVersion()).isEqualTo(chosen);
        assertThat(valueAt(found, "taskSlotsPerNode")).isEqualTo(2);
    }

    @Test
    void aCycleIsNamed() {
        assertThatThrownBy(() -> poolWith(
                        "`variables`: {`a`: `[variables('b')]`, `b`: [`[variables('a')]`]},",
                        "`displayName`: `[variables('a')]`"))
                .hasMessageEndingWith("there is a cycle: variables(\"a\") -> variables(\"b\") -> variables(\"a\")");
    }

    private static String chain(int length, String link) {
        return IntStream.range(0, length)
                .mapToObj(i -> "`v" + i + "`: " + link.replace("@", "variables('v" + (i + 1) + "')"))
                .collect(Collectors.joining(",", "`variables`: {", ", `v" + length + "`: `end`},"));
    }

    @Test
    void asManyVariablesAndCopiesAsArmAllowsAreRead() {
        assertThat(valueAt(poolWith(chain(256, "`[concat(@)]`"), "`displayName`: `[variables('v0')]`"), "displayName"))
                .isEqualTo("end");
        assertThat(Definitions.in(GROUP)
                        .read(template("", pool("[concat('acct/p', copyIndex())]", "`copy`: {`count`: 800},", ""))))
                .hasSize(800);
    }

    static Stream<Arguments> tooMuch() {
        return Stream.of(
                Arguments.of(chain(60, "[`[@]`, `[@]`]"), "limit of 400,000"),
                Arguments.of(chain(60, "`[concat(@, @)]`"), "more work"),
                Arguments.of(chain(5_000, "`[concat(@)]`"), "limit of 5,000"),
                Arguments.of("`variables`: {`v0`: `[" + "not(".repeat(5_000) + "]`},", "200 levels"),
                Arguments.of("`variables`: {`v0`: " + "[".repeat(5_000) + "},", "200 levels"),
                Arguments.of(
                        "`variables`: {`v0`: `[f.g()]`}, `functions`: [{`namespace`: `f`, `members`: {`g`: {`output`: {`value`: `[f.g()]`}}}}],",
                        "calling itself"),
                Arguments.of("`variables`: {`copy`: [{`name`: `v0`, `count`: 801, `input`: 1}]},", "0 to 800"),
                Arguments.of(" ".repeat(17 << 20), "file is larger"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("tooMuch")
    void whatIsPastALimitIsRefused(String sections, String words) {
        assertThatThrownBy(() -> poolWith(sections, "`probe`: `[variables('v0')]`"))
                .isInstanceOf(DefinitionException.class)
                .hasMessageContaining(words);
    }

    @Test
    void onlyARefusalEscapesFromAMutatedTemplate() {
        int read = TemplateFuzzer.DRIVER.countReadMutants(1_500, new Random(1), folder);
        assertThat(read).isBetween(100, 1_400);
    }
}
