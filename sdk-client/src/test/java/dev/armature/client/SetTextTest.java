package dev.armature.client;

import static dev.armature.client.Specimens.SUBSCRIPTION;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.v20240701.Pool;
import dev.armature.core.JsonObject;
import dev.armature.fixtures.Samples;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SetTextTest {
    private static final Pool LIVE = Pool.fromJson(Samples.pool());

    private static String formula(String text) {
        return "'scaleSettings':{'autoScale':{'formula':'" + text + "'}}";
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", "\\n", "\\r\\n"})
    void aFormulasChangeIsShownLineByLine(String gap) {
        Plan<Pool> plan = Plan.between(
                PlanSamples.pool(
                        formula(String.join(gap, "most = 10;", "least = 1;", "$TargetDedicatedNodes = most;"))),
                PlanSamples.poolArgs(
                        formula(String.join(gap, "most = 20;", "least = 1;", "$TargetDedicatedNodes = most;"))));

        assertThat(plan.toString()).contains("""
                  ~ scaleSettings.autoScale.formula:
                      - most = 10;
                      + most = 20;
                        least = 1;
                        $TargetDedicatedNodes = most;
                """);
    }

    @Test
    void aWarningThatManyPlansHaveIsGivenOnce() {
        PlanSet plans = PlanSet.of(Stream.of("a", "b")
                .map(name -> Plan.create(
                        SUBSCRIPTION, LIVE.toArgs().with("poolName", name).with("vmSize", "big")))
                .toList());

        assertThat(plans.toString()).containsOnlyOnce("Warning: Pool a, Pool b: vmSize");
    }

    @Test
    void theJsonHasARefusalForAPlanThatCannotBeSent() {
        PlanSet plans = PlanSet.of(List.of(Plan.between(LIVE, LIVE.toArgs().with("vmSize", "Standard_D8s_v5"))))
                .draining(Duration.ofHours(1));

        assertThat(JsonObject.parse(plans.toJson()).get("refusals")).isEqualTo(List.of());
        assertThat(JsonObject.parse(plans.map(plan -> plan.ignoring("scaleSettings"))
                                .toJson())
                        .get("refusals"))
                .asString()
                .contains("Pool render-linux cannot be sent", "unless the arguments give scaleSettings");
    }

    @Test
    void markdownFitsACommentKeepsWhatDestroysAndHoldsTextAsText() {
        List<Plan<?>> plans = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
            plans.add(Plan.create(SUBSCRIPTION, Specimens.pool("p" + i).with("tags.note", "é\n```\n@everyone <img>")));
        }
        plans.add(Plan.between(LIVE, LIVE.toArgs().with("applicationLicenses[0]", "maya")));

        String markdown = PlanSet.of(plans).toMarkdown();

        assertThat(markdown.getBytes(UTF_8).length).isBetween(50_000, 60_000);
        assertThat(markdown)
                .startsWith("**400 to create, 0 to update, 1 to replace")
                .contains("REPLACE Pool render-linux", "Cannot be applied", "do not fit here");
        assertThat(markdown.lines().filter(line -> line.strip().startsWith("```")))
                .containsExactly("```text", "```", "```diff", "```");
    }
}
