package dev.armature.conformance.rules;

import static dev.armature.conformance.rules.PoolDraft.LINUX;
import static dev.armature.conformance.rules.PoolDraft.SUBSCRIPTION;
import static dev.armature.conformance.rules.PoolDraft.VM;
import static dev.armature.conformance.rules.PoolDraft.WINDOWS;
import static dev.armature.conformance.rules.PoolDraft.text;
import static dev.armature.conformance.rules.PoolDraft.times;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.core.JsonFactory;
import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.core.ArmJson;
import dev.armature.core.JsonReadException;
import dev.armature.core.Model;
import dev.armature.core.Severity;
import dev.armature.core.Validation;
import dev.armature.core.ValidationException;
import dev.armature.core.Violation;
import dev.armature.fixtures.Samples;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What holds across the rules. */
class ValidateTest {
    private static final String FORMULA = "scaleSettings.autoScale.formula";

    @Test
    void oneCallFindsTenMistakes() {
        PoolArgs pool = LINUX.with("poolName", "'no spaces'")
                .with("taskSlotsPerNode", "0")
                .with(VM + ".imageReference.sku", "null")
                .with(VM + ".dataDisks", "[{lun:64, diskSizeGB:8}]")
                .with(FORMULA, "'$TargetDedicatedNodes = (1;'")
                .with("scaleSettings.autoScale.evaluationInterval", "'PT1M'")
                .with("networkConfiguration.subnetId", "'nodes'")
                .with("startTask", "{commandLine:'run', resourceFiles:[{httpUrl:'https://files.example/f'}]}")
                .with("userAccounts", "[{name:'admin'}]")
                .with("identity.type", "'SystemAssigned'")
                .args();

        assertThat(pool.validate())
                .allMatch(violation -> violation.severity() == Severity.ERROR)
                .extracting(Violation::rule, Violation::path)
                .containsExactlyInAnyOrder(
                        tuple("pool-name-format", "poolName"),
                        tuple("task-slots-range", "taskSlotsPerNode"),
                        tuple("image-marketplace-complete", VM + ".imageReference.sku"),
                        tuple("data-disk-lun-range", VM + ".dataDisks[0].lun"),
                        tuple("autoscale-formula-syntax", FORMULA),
                        tuple("autoscale-interval-range", "scaleSettings.autoScale.evaluationInterval"),
                        tuple("subnet-id-format", "networkConfiguration.subnetId"),
                        tuple("resource-file-path-required", "startTask.resourceFiles[0].filePath"),
                        tuple("secret-not-supplied", "userAccounts[0].password"),
                        tuple("identity-type-value", "identity.type"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            canonical      | ubuntu-24_04-lts | server | ubuntu 22.04 | is not the agent for Ubuntu 24.04, which the image has. Use "batch.node.ubuntu 24.04".
            microsoft-dsvm | ubuntu-hpc       | 2404   | ubuntu 22.04 | is not the agent for Ubuntu 24.04, which the image has. Use "batch.node.ubuntu 24.04".
            almalinux      | almalinux        | 9-gen2 | el 8         | is not the agent for AlmaLinux 9, which the image has. Use "batch.node.el 9".
            canonical      | ubuntu-pro       | server | el 9         | is not the agent for Ubuntu, which the image has. Use "batch.node.ubuntu" with its release.
            """)
    void anAgentForAnotherLinuxIsToldWhatTheImageHas(
            String publisher, String offer, String sku, String agent, String words) {
        String image = "{publisher:'%s', offer:'%s', sku:'%s'}".formatted(publisher, offer, sku);
        PoolArgs pool = LINUX.with(VM + ".imageReference", image)
                .with(VM + ".nodeAgentSkuId", "'batch.node." + agent + "'")
                .args();

        assertThat(pool.validate())
                .filteredOn(violation -> violation.rule().equals("node-agent-matches-image"))
                .extracting(Violation::message)
                .containsExactly("\"batch.node." + agent + "\" " + words);
    }

    @Test
    void theSamplePoolIsFaultless() {
        assertThat(Pool.fromJson(Samples.pool()).toArgs().validate()).isEmpty();
    }

    @Test
    void whatMayBeValidOnlyWarns() {
        PoolArgs pool = WINDOWS.with("vmSize", "'Standard_Z9zz_v42'")
                .with(VM + ".nodeAgentSkuId", "'batch.node.ubuntu 24.04'")
                .with(
                        "startTask",
                        "{commandLine:'run', resourceFiles:[{storageContainerUrl:'u', identityReference:{resourceId:'nodes'}}]}")
                .args();

        assertThat(PoolRulesTest.inSubscription(pool))
                .extracting(Violation::severity, Violation::path)
                .containsExactly(
                        tuple(Severity.WARNING, VM + ".nodeAgentSkuId"),
                        tuple(Severity.WARNING, "startTask.resourceFiles[0].identityReference.resourceId"));
    }

    @Test
    void aFormulasFindingsKeepTheirRuleSeverityAndPlace() {
        assertThat(formula("$TargetDedicatedNodes = 1;\\nx = $now.hour;"))
                .singleElement()
                .satisfies(error -> {
                    assertThat(error.severity()).isEqualTo(Severity.ERROR);
                    assertThat(error.rule()).isEqualTo("autoscale-formula-unknown-name");
                    assertThat(error.message()).startsWith("Line 2, column 5: $now");
                });
        assertThat(formula("$TargetDedicatedNodes = avg($PendingTasks.GetSample(TimeInterval_Minute * 10));"))
                .extracting(Violation::severity)
                .containsExactly(Severity.WARNING);
        assertThat(formula("t = time(\"2031-03-04T05:06:07.123456789Z\"); $TargetDedicatedNodes = 1;"))
                .extracting(Violation::rule)
                .containsExactly("autoscale-formula-time");
        assertThat(formula("$TargetDedicated = 1; $TargetLowPriorityNodes = $CurrentDedicated"))
                .noneMatch(violation -> violation.severity() == Severity.ERROR);
    }

    @Test
    void anUnknownNameGetsTheNearestKnownOne() {
        PoolArgs pool = LINUX.with("properties.vmSze", "1")
                .with("interNodeCommunication", "'Enable'")
                .args();

        assertThat(pool.validate())
                .extracting(Violation::message)
                .containsExactly(
                        "PoolArgs has no property \"vmSze\", so the service may refuse it. Did you mean the field vmSize?",
                        "This API version does not know \"Enable\". Did you mean Enabled?");
    }

    @Test
    void aPathLeadsToTheValueWhateverTheKey() {
        for (String key : List.of("a/b", "a.b/", "[0]/", "/\"", "'/'")) {
            PoolArgs pool = LINUX.args().toBuilder().tags(Map.of(key, "value")).build();

            assertThat(pool.get(pool.validate().get(0).path())).as(key).contains("value");
        }
    }

    @Test
    void aMessageIsOneShortLine() {
        PoolArgs pool = LINUX.args().toBuilder()
                .poolName("a\nb" + "c".repeat(10_000))
                .tags(Map.of("x\ny", ""))
                .build();

        assertThat(pool.validate())
                .hasSize(2)
                .allSatisfy(violation ->
                        assertThat(violation.toString()).hasLineCount(1).hasSizeLessThan(500));
    }

    @Test
    void noViolationShowsASecret() {
        String signed = "https://files.example/f?sig=sample-secret";
        PoolArgs everyField = Pool.fromJson(Samples.fullPool()).toArgs();
        PoolArgs misplaced = LINUX.with("networkConfiguration.subnetId", "'" + signed + "'")
                .with("tags", "{'" + signed + "':''}")
                .with("startTask.commandLine", "'login sample-secret && run'")
                .with("startTask.environmentSettings", times(2, "{name:'A', value:'sample-secret'}"))
                .with("startTask.pasword", "'sample-secret'")
                .args();

        assertThat(misplaced.validate()).hasSize(5);
        assertThat(List.of(everyField, misplaced))
                .allSatisfy(pool ->
                        assertThat(pool.validate()).isNotEmpty().asString().doesNotContain("sample-secret"));
    }

    @Test
    void oddTextAnywhereIsReportedAndNeverThrows() {
        String pool = Samples.fullPool();
        List<MatchResult> values =
                Pattern.compile("(?<=: \")[^\"\\\\]+").matcher(pool).results().toList();
        Random random = new Random(1);
        int checked = 0;
        for (int i = 0; i < 3000; i++) {
            MatchResult value = values.get(random.nextInt(values.size()));
            int from = random.nextInt(value.start(), value.end());
            int to = random.nextBoolean() ? value.end() : random.nextInt(from, value.end());
            String odd =
                    List.of("", "/", "-", ".", "_", "_v3", "9", "$", "'", "é").get(random.nextInt(10));
            PoolArgs args;
            try {
                args = Pool.fromJson(pool.substring(0, from) + odd + pool.substring(to))
                        .toArgs();
            } catch (JsonReadException | IllegalArgumentException | IllegalStateException unreadable) {
                continue;
            }
            PoolRulesTest.inSubscription(args).forEach(violation -> args.get(violation.path()));
            checked++;
        }

        assertThat(checked).isGreaterThan(2000);
    }

    @Test
    void onlyTheSkippedRuleIsSkipped() {
        PoolArgs pool = LINUX.with("taskSlotsPerNode", "0")
                .with("identity.type", "'SystemAssigned'")
                .args();

        assertThat(refusal(pool, Validation.skipping("identity-type-value"))).containsExactly("task-slots-range");
        assertThat(Pools.createOrUpdate(SUBSCRIPTION, pool, Validation.off()).body())
                .contains(pool.toJson());
    }

    @Test
    void namesAndSecretsCannotBeSkipped() {
        PoolArgs pool = LINUX.with("resourceGroupName", "'..'")
                .with("accountName", "'a?b'")
                .with("poolName", "null")
                .with("userAccounts", "[{name:'admin'}]")
                .args();
        String[] rules = {"resource-group-name-format", "account-name-format", "pool-name-format", "secret-not-supplied"
        };

        assertThat(refusal(pool, Validation.off())).containsExactly(rules);
        assertThat(refusal(pool, Validation.skipping(rules))).containsExactly(rules);
    }

    @Test
    void theLargestBodyPassesAndOneMoreByteDoesNot() {
        int room = 4 * 1024 * 1024 - withMetadata(0).toJson().length();

        assertThat(withMetadata(room).validate()).isEmpty();
        assertThat(withMetadata(room + 1).validate())
                .extracting(Violation::rule)
                .containsExactly("request-size");
    }

    @Test
    void readingAPoolLoadsNoRule() throws Exception {
        List<URL> classPath = new ArrayList<>();
        for (Class<?> type : List.of(Pool.class, Model.class, JsonFactory.class)) {
            classPath.add(type.getProtectionDomain().getCodeSource().getLocation());
        }
        List<String> loaded = new ArrayList<>();
        try (URLClassLoader loader =
                new URLClassLoader(classPath.toArray(new URL[0]), ClassLoader.getPlatformClassLoader()) {
                    @Override
                    protected Class<?> findClass(String name) throws ClassNotFoundException {
                        loaded.add(name);
                        return super.findClass(name);
                    }
                }) {
            loader.loadClass(ArmJson.class.getName())
                    .getMethod("read", String.class, Class.class)
                    .invoke(null, Samples.fullPool(), loader.loadClass(Pool.class.getName()));
        }

        assertThat(loaded)
                .contains(ArmJson.class.getName())
                .noneMatch(name -> name.matches(".*(\\.rules\\.|\\.autoscale\\.|batch\\.common\\.|Violation).*"));
    }

    private static PoolArgs withMetadata(int length) {
        return LINUX.with("metadata", "[{name:'n', value:" + text(length) + "}]")
                .args();
    }

    private static List<Violation> formula(String text) {
        return LINUX.with(FORMULA, "'" + text + "'").args().validate();
    }

    private static List<String> refusal(PoolArgs pool, Validation validation) {
        return catchThrowableOfType(
                        ValidationException.class, () -> Pools.createOrUpdate(SUBSCRIPTION, pool, validation))
                .violations()
                .stream()
                .map(Violation::rule)
                .toList();
    }
}
