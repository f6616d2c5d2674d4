package dev.armature.client;

import static dev.armature.client.Specimens.SUBSCRIPTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.core.Validation;
import dev.armature.fixtures.Samples;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ReviewedPlanTest {
    private static final Pool LIVE = Pool.fromJson(Samples.pool());
    private static final Path STORED = Path.of("src/test/resources/stored/0.3.0/reviewed-plan.json");

    /** The paths that a change may set, most of them hidden. */
    private static final List<String> PATHS = List.of(
            "tags.team",
            "startTask.commandLine",
            "startTask.environmentSettings['TOKEN'].value",
            "startTask.resourceFiles[0].httpUrl",
            "metadata['masked'].value",
            "additionalProperties.properties.novelty");

    private static PlanSet setting(Map<String, String> values) {
        PoolArgs args = LIVE.toArgs();
        for (Map.Entry<String, String> value : new TreeMap<>(values).entrySet()) {
            boolean isUrl = value.getKey().endsWith("Url");
            args = args.with(value.getKey(), (isUrl ? "https://store.example/a?sig=" : "") + value.getValue());
        }
        return PlanSet.of(List.of(Plan.between(LIVE, args, Validation.off()).masking("metadata")));
    }

    @Test
    void changesThatDifferNeverPassForEachOtherAndTheFileHoldsNoValue() {
        Random random = new Random(23);
        for (int round = 0; round < 12; round++) {
            Map<String, String> values = new HashMap<>();
            PATHS.stream()
                    .filter(path -> random.nextBoolean())
                    .forEach(path -> values.put(path, "value-" + random.nextInt(3)));
            Map<String, String> others = new HashMap<>(values);
            others.merge(PATHS.get(round % PATHS.size()), "value-", String::concat);

            String json = ReviewedPlan.of(setting(values)).toJson();

            assertThat(json).doesNotContain("value-");
            ReviewedPlan.fromJson(json).check(setting(values));
            assertThatThrownBy(() -> ReviewedPlan.fromJson(json).check(setting(others)))
                    .as("%s and %s", values, others)
                    .isInstanceOf(PlanRefusedException.class)
                    .hasMessageContaining("/pools/render-linux");
        }
    }

    @Test
    void aPasswordThatTheReviewHadIsPartOfIt() {
        Function<String, PlanSet> with = password -> PlanSet.of(List.of(Plan.create(
                SUBSCRIPTION,
                Specimens.pool("a").with("userAccounts[0]", Map.of("name", "ann", "password", password)))));

        assertThatThrownBy(() -> ReviewedPlan.of(with.apply("one")).check(with.apply("two")))
                .hasMessageContaining("other changes");
    }

    @Test
    void soIsWhetherTasksAreKilled() {
        PoolArgs shrunk = LIVE.toArgs().with("scaleSettings.fixedScale.targetDedicatedNodes", 1);
        PoolArgs killing = shrunk.with("scaleSettings.fixedScale.nodeDeallocationOption", "Terminate");
        ReviewedPlan gentle = ReviewedPlan.of(PlanSet.of(List.of(Plan.between(LIVE, shrunk))));

        assertThatThrownBy(() -> gentle.check(PlanSet.of(List.of(Plan.between(LIVE, killing)))))
                .hasMessageContaining("other changes");
    }

    @Test
    void soIsWhetherNodesAreRecycled() {
        PlanSet plans = PlanSet.of(List.of(Plan.between(LIVE, LIVE.toArgs().with("startTask.commandLine", "true"))))
                .draining(Duration.ofHours(1));

        assertThatThrownBy(() -> ReviewedPlan.of(plans).check(plans.recycling()))
                .hasMessageContaining("other changes");
        ReviewedPlan.of(plans.recycling()).check(plans.recycling());
        ReviewedPlan.of(setting(Map.of("tags.a", "b")))
                .check(setting(Map.of("tags.a", "b")).recycling());
    }

    /** Never edit or regenerate that file. */
    @Test
    void whatAReleaseStoredStillTellsItsOwnChangesFromOthers() {
        Function<String, PlanSet> with = line -> PlanSet.of(List.of(Plan.between(
                PlanSamples.pool("'tags':{'a':'1'}", "'startTask':{'commandLine':'old'}"),
                PlanSamples.poolArgs(
                        "'startTask':{'commandLine':'" + line + "'},'metadata':[{'name':'m','value':'v'}]"))));
        ReviewedPlan stored = ReviewedPlan.read(STORED);

        stored.check(with.apply("new"));
        assertThatThrownBy(() -> stored.check(with.apply("other"))).isInstanceOf(PlanRefusedException.class);
    }

    @Test
    void aFileOfALaterFormatOrADamagedOneIsRefused() {
        String json = ReviewedPlan.of(setting(Map.of("tags.a", "b"))).toJson();

        assertThatThrownBy(() -> ReviewedPlan.fromJson(json.replace("\"formatVersion\": 1", "\"formatVersion\": 2")))
                .hasMessageContaining("later release");
        assertThatThrownBy(() -> ReviewedPlan.fromJson(json.replace("digest", "dig")))
                .hasMessageContaining("damaged");
    }
}
