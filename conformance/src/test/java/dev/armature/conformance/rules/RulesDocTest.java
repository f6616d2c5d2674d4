package dev.armature.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.armature.batch.v20250601.Pool;
import dev.armature.batch.v20250601.PoolArgs;
import dev.armature.batch.v20250601.Pools;
import dev.armature.batch.v20250601.inputs.DeploymentConfigurationArgs;
import dev.armature.batch.v20250601.inputs.ImageReferenceArgs;
import dev.armature.core.ArmJson;
import dev.armature.core.ArmRequest;
import dev.armature.core.Severity;
import dev.armature.core.Validation;
import dev.armature.core.Violation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RulesDocTest {
    private static final Path PAGE = Path.of("../docs/rules.md");

    private final String subscriptionId = PoolDraft.SUBSCRIPTION;

    @Test
    void thePageListsEveryRuleWithItsLevel() throws IOException {
        Map<String, String> listed = Pattern.compile("(?m)^\\| `([a-z0-9-]+)` \\| ((?:error|warning)[^|]*) \\|")
                .matcher(Files.readString(PAGE))
                .results()
                .collect(Collectors.toMap(row -> row.group(1), row -> row.group(2)));

        assertThat(listed)
                .containsExactlyInAnyOrderEntriesOf(
                        DeclaredRules.in("sdk-core", "batch-common", "containerservice-common", "sdk-files"));
    }

    @Test
    void rulesOfYourOwn() {
        PoolArgs pool =
                ArmJson.convert(PoolDraft.LINUX.with("vmSize", "'Small'").args(), PoolArgs.class);

        Function<PoolArgs, List<Violation>> owned = args -> args.tags().containsKey("owner")
                ? List.of()
                : List.of(Violation.of("owner-tag", "tags", Severity.ERROR, "Name an owner."));
        Validation house = Validation.on().warningsAsErrors().adding(PoolArgs.class, owned);

        assertThat(pool.validate(house))
                .extracting(Violation::rule, Violation::severity)
                .containsExactly(tuple("vm-size-format", Severity.ERROR), tuple("owner-tag", Severity.ERROR));
        assertThatThrownBy(() -> Pools.createOrUpdate(subscriptionId, pool, house))
                .hasMessageContaining("2 errors");
        assertThat(pool.validate(
                        Validation.skipping("owner-tag", "vm-size-format").adding(PoolArgs.class, owned)))
                .isEmpty();
    }

    @Test
    void findsMistakesAndSkipsARule() throws IOException {
        PoolArgs pool = PoolArgs.builder()
                .resourceGroupName("render-rg")
                .accountName("renderfarm")
                .poolName("nightly")
                .vmSize("Standard_D4s_v5")
                .deploymentConfiguration(DeploymentConfigurationArgs.virtualMachine(
                        ImageReferenceArgs.marketplace("canonical", "ubuntu-24_04-lts", "server"),
                        "batch.node.windows amd64"))
                .taskSlotsPerNode(300)
                .build();

        List<Violation> violations = pool.validate();

        ArmRequest<Pool> request = Pools.createOrUpdate(subscriptionId, pool, Validation.skipping("task-slots-range"));

        assertThat(violations).hasSize(2);
        assertThat(Files.readAllLines(PAGE))
                .containsSequence(violations.stream().map(Violation::toString).toList());
        assertThat(request.body().orElseThrow()).contains("\"taskSlotsPerNode\":300");
    }
}
