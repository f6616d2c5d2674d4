package dev.armature.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.containerservice.v20260601.FleetUpdateStrategyArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.Severity;
import dev.armature.core.Violation;
import dev.armature.fixtures.Samples;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class KindsOfFileTest extends FileTest {
    private static final String ACCOUNT =
            "/subscriptions/sub/resourceGroups/rg/providers/Microsoft.Batch/batchAccounts/acct";

    private Definition dataPlane(String more) {
        return only(IN_ACCOUNT.read(
                file("pool.json", "{`id`: `p`, `vmSize`: `Standard_D2s_v5`, " + MACHINE + ", " + more + "}")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            `targetDedicatedNodes`: 2, `resizeTimeout`: `0:15:00` § `scaleSettings`: {`fixedScale`: {`targetDedicatedNodes`: 2, `resizeTimeout`: `PT15M`}}
            `eTag`: `e`, `enableAutoScale`: true, `autoScaleFormula`: `f`, `targetDedicatedNodes`: 2 § `scaleSettings`: {`autoScale`: {`formula`: `f`}}
            `enableInterNodeCommunication`: true, `maxTasksPerNode`: 2 § `interNodeCommunication`: `Enabled`, `taskSlotsPerNode`: 2
            `applicationPackageReferences`: [{`applicationId`: `a`, `version`: 1.30}] § `applicationPackages`: [{`id`: `@/applications/a`, `version`: `1.30`}]
            `certificateReferences`: [{`thumbprintAlgorithm`: `sha1`, `thumbprint`: `ab`}] § `certificates`: [{`id`: `@/certificates/sha1-ab`}]
            `identity`: {`type`: `UserAssigned`, `userAssignedIdentities`: [{`resourceId`: `/i`, `clientId`: `c`}]} § `identity`: {`type`: `UserAssigned`, `userAssignedIdentities`: {`/i`: {}}}
            `startTask`: {`commandLine`: `c`, `runElevated`: true} § `startTask`: {`commandLine`: `c`, `userIdentity`: {`autoUser`: {`elevationLevel`: `Admin`}}}
            `taskSchedulingPolicy`: {`nodeFillType`: `pack`}, `novelty`: 1 § `taskSchedulingPolicy`: {`nodeFillType`: `Pack`}, `properties`: {`novelty`: 1}
            `url`: `u`, `eTag`: `e`, `state`: `active`, `allocationState`: `steady`, `stats`: {}, `metadata`: null § `metadata`: []
            """)
    void theDataPlaneIsReshaped(String given, String arm) {
        String body = ("{" + VALID + ", " + arm + "}").replace('`', '"').replace("@", ACCOUNT);
        assertThat(dataPlane(given).args(PoolArgs.class))
                .isEqualTo(PoolArgs.fromJson(ResourceId.parse(ACCOUNT + "/pools/p"), body));
    }

    @Test
    void theDataPlanesOwnDefaultsAreWrittenOut() {
        Definition found = only(IN_ACCOUNT.read(file("pool.json", """
                {`id`: `p`, `userAccounts`: [{`name`: `u`, `password`: `x`}], `virtualMachineConfiguration`: {`containerConfiguration`: {},
                 `nodeAgentSKUId`: `batch.node.windows amd64`, `imageReference`: {`virtualMachineImageId`: `/i`, `exactVersion`: `1`}}}""")));
        assertThat(found.args().toJson())
                .contains(
                        "\"loginMode\":\"Batch\"",
                        "\"type\":\"DockerCompatible\"",
                        "\"imageReference\":{\"id\":\"/i\"}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            `cloudServiceConfiguration`: {`osFamily`: `4`} § cloud-service-configuration-removed
            `autoScaleFormula`: `$TargetDedicatedNodes = 1;` § scale-exactly-one
            `userAccounts`: [{`name`: `worker`}] § secret-not-supplied
            """)
    void nothingIsDroppedInSilence(String given, String rule) {
        assertThat(dataPlane(given).validate()).extracting(Violation::rule).contains(rule);
    }

    @Test
    void aShownPoolLacksItsPasswordsWithoutFault() {
        assertThat(dataPlane("`eTag`: `e`, `userAccounts`: [{`name`: `worker`}]")
                        .validate())
                .isEmpty();
    }

    @Test
    void aBatchTemplateHasExpressionsInsideItsStrings() {
        Path template = file(
                "t.json",
                "{`parameters`: {`n`: {`type`: `int`}}, `pool`: {`properties`: {`id`: `p[parameters('n')]`, " + MACHINE
                        + ", `taskSlotsPerNode`: `[parameters('n')]`, `displayName`: `[ -f x ] [parameters('n')]`}}}");
        Definition found = only(
                IN_ACCOUNT.parameters(file("p.json", "{`n`: {`value`: 2}}")).read(template));
        assertThat(List.of(
                        valueAt(found, "poolName"), valueAt(found, "taskSlotsPerNode"), valueAt(found, "displayName")))
                .containsExactly("p2", 2, "[ -f x ] 2");
    }

    @Test
    void stagesAreAStrategyThatTheCallerNames() {
        Path stages = file("s.json", "{`stages`: [{`name`: `one`, `groups`: [{`name`: `a`}]}]}");
        assertThat(only(Definitions.anywhere().read(stages)).validate()).isEmpty();
        FleetUpdateStrategyArgs args =
                only(Definitions.in(GROUP).fleet("f").name("s").read(stages)).args(FleetUpdateStrategyArgs.class);
        assertThat(args.id("sub")).asString().endsWith("/fleets/f/updateStrategies/s");
        assertThat(args.get("strategy.stages[0].groups[0].name")).contains("a");
    }

    @Test
    void savedResponsesGiveTheirWritablePartAndMayBeSentElsewhere() throws IOException {
        Path page = Files.writeString(
                folder.resolve("all"),
                "{\"value\": ["
                        + String.join(
                                ",",
                                Samples.failedRun(),
                                Samples.fullPool(),
                                Samples.strategy(),
                                Samples.member(),
                                Samples.fleet())
                        + "]}");
        List<Definition> all = Definitions.anywhere().read(page);
        assertThat(all)
                .extracting(one -> one.args().getClass().getSuperclass().getSimpleName())
                .containsExactly(
                        "UpdateRunArgs", "PoolArgs", "FleetUpdateStrategyArgs", "FleetMemberArgs", "FleetArgs");
        Pool pool = Pool.fromJson(Samples.fullPool());
        assertThat(all.get(1).args()).isEqualTo(pool.toArgs());
        assertThat(all.get(1).validate()).isEqualTo(pool.validate());
        assertThat(Files.readAllLines(page).get(all.get(1).place("vmSize").line() - 1))
                .contains("vmSize");
        assertThat(IN_ACCOUNT.read(page).get(1).args().id("sub")).asString().startsWith(ACCOUNT);
    }

    @Test
    void aBodyGetsTheNewestVersionUnlessOnlyAnOlderKnowsItsFields() {
        assertThat(dataPlane("`displayName`: `d`").args().resourceType().apiVersion())
                .isEqualTo("2025-06-01");
        assertThat(dataPlane("`applicationLicenses`: [`maya`]")
                        .args()
                        .resourceType()
                        .apiVersion())
                .isEqualTo("2024-07-01");
    }

    @Test
    void aBodyGetsTheVersionThatKnowsItsFields() {
        Path body = file(
                "b.json",
                "{`properties`: {" + VALID
                        + ", `taskSchedulingPolicy`: {`nodeFillType`: `Pack`, `jobDefaultOrder`: `None`}}}");
        assertThat(only(IN_ACCOUNT.read(body)).args().resourceType().apiVersion())
                .isEqualTo("2025-06-01");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16"})
    void yamlKeepsValuesAsTyped(String encoding) throws IOException {
        Path yaml = Files.writeString(folder.resolve("pool"), """
                ---
                vmSize: Standard_D2s_v5
                metadata:
                  - &first {name: version, value: 1.30}
                  - {<<: *first, name: no}
                startTask:
                  commandLine: run
                  waitForSuccess: True
                  environmentSettings:
                  resourceFiles: [{httpUrl: "https://h.example/f", fileMode: 0644}]
                """, Charset.forName(encoding));
        Definition found = only(IN_ACCOUNT.read(yaml));
        assertThat(Stream.of("metadata['no'].value", "startTask.waitForSuccess", "startTask.resourceFiles[0].fileMode")
                        .map(path -> valueAt(found, path)))
                .containsExactly("1.30", true, "0644");
        assertThat(found.place("startTask.waitForSuccess").line()).isEqualTo(8);
    }

    static Stream<Arguments> unreadable() {
        String bomb = IntStream.range(1, 40)
                .mapToObj(i -> "a%d: &a%1$d [*a%d, *a%2$d]\n".formatted(i, i - 1))
                .collect(Collectors.joining());
        return Stream.of(
                Arguments.of("a.json", "", ":1: Cannot read the file: the input is empty"),
                Arguments.of("a.yaml", "# Nothing.", "the file is empty"),
                Arguments.of("a.json", "{\n`a`: hunter2}", ":2: "),
                Arguments.of("a.json", "{`vmSize`: `a`,\n`vmSize`: `hunter2`}", ":2: a key is given twice"),
                Arguments.of("a.json", "{`name`: `package`}", "not a template"),
                Arguments.of("a.json", "{`parameters`: {}}", "file of parameters"),
                Arguments.of("a.yaml", "a: 1\npassword: !hunter2", ":2: tags are not read"),
                Arguments.of("a.yaml", "password: *hunter2", "no anchor"),
                Arguments.of("a.yaml", "a: 1\nb: [hunter2", ":2: not valid YAML"),
                Arguments.of("a.yaml", "[".repeat(1_000), "200 levels"),
                Arguments.of("a.yaml", "a0: &a0 x\n" + bomb, "limit of 400,000"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("unreadable")
    void whatCannotBeReadIsRefusedWithItsPlaceAndWithoutItsText(String name, String text, String words) {
        assertThatThrownBy(() -> IN_ACCOUNT.read(file(name, text)))
                .isInstanceOf(DefinitionException.class)
                .hasMessageContainingAll(name, words)
                .hasMessageNotContaining("hunter2");
    }

    /** A template names its own account or fleet, and any other file is given one. */
    private static List<Definition> inAnyParent(Path file) {
        List<Definition> found = Definitions.in(GROUP).read(file);
        boolean lacksParent = found.stream()
                .map(one -> catchThrowable(one::args))
                .anyMatch(refusal -> refusal != null && refusal.getMessage().contains("is not given"));
        return lacksParent ? IN_ACCOUNT.fleet("fleet").read(file) : found;
    }

    @Test
    void everyRealFileHasItsResourcesAndOnlyTrueErrors() throws IOException {
        Map<String, Set<String>> errors = new TreeMap<>();
        for (String folder : List.of("more/files", "corpus/batch/templates", "more/batch/templates")) {
            try (Stream<Path> files = Files.list(reference(folder))) {
                files.filter(file -> !file.toString().endsWith(".parameters.json"))
                        .forEach(file -> {
                            List<Definition> found = inAnyParent(file);
                            assertThat(found).as("%s", file).isNotEmpty();
                            for (Definition one : found) {
                                assertThat(one.unresolved().isEmpty()).isEqualTo(catchThrowable(one::args) == null);
                                one.validate().stream()
                                        .filter(violation -> violation.severity() == Severity.ERROR)
                                        .forEach(error -> errors.computeIfAbsent(
                                                        file.getFileName().toString(), name -> new TreeSet<>())
                                                .add(error.rule()));
                            }
                        });
            }
        }
        Set<String> cloudServices = Set.of("cloud-service-configuration-removed", "vm-configuration-required");
        assertThat(errors)
                .isEqualTo(Map.of(
                        "cliext-hello.dataplane.json", cloudServices, "cliext-mpi.batch-template.json", cloudServices));
    }
}
