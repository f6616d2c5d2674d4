package dev.armature.client;

import static dev.armature.client.PlanSamples.pool;
import static dev.armature.client.PlanSamples.poolArgs;
import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.v20240701.Pool;
import java.util.List;
import org.junit.jupiter.api.Test;

class RevealingTest {
    private static final String URL = "https://store.example/run.sh?sig=signed";

    private static Plan<Pool> plan(String before, String after) {
        return Plan.between(pool(before), poolArgs(after));
    }

    private static String all(Plan<?> plan) {
        return plan + plan.toJson();
    }

    @Test
    void whatALogMasksShowsOnlyWhenAskedFor() {
        Plan<Pool> plan = plan(
                "'startTask':{'commandLine':'old-line'}",
                "'startTask':{'commandLine':'new-line','environmentSettings':[{'name':'A','value':'new-value'}],"
                        + "'resourceFiles':[{'httpUrl':'" + URL + "','filePath':'a'}]},'novelty':'new-unknown'");

        assertThat(all(plan)).doesNotContain("old-", "new-", "signed");
        for (String shown :
                List.of(plan.revealing().toString(), plan.revealing().toJson())) {
            assertThat(shown).contains("old-line", "new-line", "new-value", "new-unknown", URL);
        }
    }

    @Test
    void secretsAndMaskedPathsNeverShow() {
        String extension =
                "'extensions':[{'name':'a','publisher':'b','type':'c','protectedSettings':{'key':'hidden-1'}}]";
        Plan<Pool> plan = plan(
                        "'userAccounts':[{'name':'ann'}]",
                        PlanSamples.machine(extension)
                                + ",'userAccounts':[{'name':'ann','password':'hidden-2'},{'name':'bo','password':'hidden-3'}],"
                                + "'startTask':{'commandLine':'hidden-4'}")
                .resending("userAccounts")
                .masking("startTask.commandLine")
                .revealing();

        assertThat(plan.changes()).hasSize(4);
        assertThat(all(plan)).doesNotContain("hidden");
    }

    @Test
    void revealedTextStillCannotSteerATerminal() {
        assertThat(plan("", "'startTask':{'commandLine':'a\\u001b[2J'}")
                        .revealing()
                        .toString())
                .contains("a\\u001b[2J");
    }
}
