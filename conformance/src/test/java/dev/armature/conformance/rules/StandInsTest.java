package dev.armature.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.armature.batch.common.internal.formula.FormulaRule;
import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.containerservice.v20240202preview.inputs.ManagedClusterUpgradeSpecArgs;
import dev.armature.core.ArmJson;
import dev.armature.core.JsonReadException;
import dev.armature.core.Secret;
import dev.armature.core.Validation;
import dev.armature.core.ValidationException;
import dev.armature.core.Violation;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.RuleSet;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What only stands for a value is never sent as one, and what does nothing is said. */
class StandInsTest {
    private final PoolArgs pool = PoolDraft.LINUX.args();

    private static List<String> rules(List<Violation> violations) {
        return violations.stream().map(Violation::rule).toList();
    }

    @Test
    void redactedJsonIsRefusedWhereverItMasked() {
        PoolArgs real = pool.with("userAccounts['ann'].password", "hunter2")
                .with("startTask.commandLine", "run")
                .with("startTask.resourceFiles['f'].httpUrl", "https://ann:hunter2@files.example/f");
        PoolArgs logged = PoolArgs.fromJson(real.id("sub"), real.toRedactedJson());

        assertThat(real.validate()).isEmpty();
        assertThat(rules(logged.validate())).containsExactly("masked-value", "masked-value", "masked-value");
        assertThatThrownBy(() -> Pools.createOrUpdate("sub", logged)).isInstanceOf(ValidationException.class);
    }

    @Test
    void anExpressionIsNamedAndNoOtherRuleMisleads() {
        PoolArgs template = pool.with("networkConfiguration.subnetId", "[variables('subnet')]")
                .with("userAccounts['ann'].password", "[concat('hunter2', parameters('salt'))]")
                .with("poolName", "[parameters('name')]");

        assertThat(rules(template.validate())).hasSize(3).containsOnly("template-expression");
        assertThat(template.validate().toString())
                .contains("[variables('subnet')]", "[concat(...)]")
                .doesNotContain("hunter2");
        assertThat(rules(template.validate(Validation.off()))).containsExactly("pool-name-format");
    }

    @Test
    void anImpliedSecretIsStillMissedAfterAMapper() throws Exception {
        String registry = PoolDraft.VM + ".containerConfiguration";
        PoolArgs live = pool.with(
                registry,
                Map.of("type", "DockerCompatible", "containerRegistries", List.of(Map.of("userName", "puller"))));
        PoolArgs fetched = reported(live).toArgs();
        String json = new ObjectMapper().writeValueAsString(fetched);

        for (PoolArgs back :
                List.of(new ObjectMapper().readValue(json, PoolArgs.class), ArmJson.read(json, PoolArgs.class))) {
            assertThat(back).isEqualTo(fetched);
            assertThat(rules(back.validate())).containsExactly("secret-not-supplied");
        }
    }

    @Test
    void aNumberThatHasLostItsSpellingIsNoText() {
        assertThatThrownBy(() -> ArmJson.fromMap(
                        Map.of("type", "Full", "kubernetesVersion", 1.30), ManagedClusterUpgradeSpecArgs.class))
                .isInstanceOf(JsonReadException.class)
                .hasMessageContainingAll("kubernetesVersion", "quote it");
        assertThatThrownBy(() -> ArmJson.fromMap(
                        Map.of(
                                "properties",
                                Map.of("startTask", Map.of("resource_files", List.of(Map.of("fileMode", 420))))),
                        Pool.class))
                .hasMessageContainingAll("resource_files[0].fileMode", "quote it");
        assertThatThrownBy(() -> pool.with("tags.version", 1.10)).hasMessageContaining("quote it");
        assertThat(pool.with("tags", Map.of("year", 2031, "version", new BigDecimal("1.10")))
                        .tags())
                .isEqualTo(Map.of("year", "2031", "version", "1.10"));
    }

    @Test
    void aMisspeltIdIsNotSkippedInSilence() {
        Validation misspelt = Validation.skipping("task-slot-range");

        assertThat(pool.validate(misspelt))
                .singleElement()
                .asString()
                .isEqualTo(
                        "WARNING: \"task-slot-range\" is the id of no rule, so skipping it does nothing. Did you mean task-slots-range? [skipped-rule-unknown]");
        assertThatThrownBy(() -> Pools.createOrUpdate("sub", pool.with("taskSlotsPerNode", 0), misspelt))
                .hasMessageContaining("Did you mean task-slots-range?");
    }

    @Test
    void theIdsThatCanBeSkippedAreThoseOfEveryServicesRules() {
        Set<String> ids =
                new TreeSet<>(DeclaredRules.in("sdk-core", "batch-common", "containerservice-common", "sdk-files")
                        .keySet());
        Stream.of(FormulaRule.values()).forEach(rule -> ids.add(rule.id()));

        assertThat(pool.validate(Validation.skipping(ids.toArray(String[]::new))))
                .isEmpty();
        assertThat(ServiceLoader.load(RuleSet.class).stream().flatMap(module -> module.get().rules().stream()))
                .map(Rule::id)
                .isSubsetOf(ids);
    }

    @Test
    void aLivePoolIsAuditedWithoutItsSecrets() {
        Pool live = reported(pool.with("userAccounts['ann'].password", Secret.unknown())
                .with("displayName", "")
                .with("taskSlotsPerNode", 300));

        assertThat(rules(live.toArgs().validate())).contains("secret-not-supplied", "empty-text");
        assertThat(rules(live.validate())).containsExactly("task-slots-range");
    }

    @Test
    void aPatchWithPartOfAStartTaskWarns() {
        PoolDraft part = PoolDraft.LINUX.with("startTask.maxTaskRetryCount", "3");

        assertThat(rules(part.patch().validate())).containsExactly("start-task-patched-whole");
        assertThat(part.with("startTask.commandLine", "'run'").patch().validate())
                .isEmpty();
        assertThat(PoolDraft.LINUX.with("startTask", "{}").patch().validate()).isEmpty();
    }

    private static Pool reported(PoolArgs args) {
        return Pool.fromJson(args.toJson()).toBuilder().id(args.id("sub")).build();
    }
}
