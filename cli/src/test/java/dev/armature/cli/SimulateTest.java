package dev.armature.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimulateTest extends WithCommandLine {
    private static final String LOAD = " --burst 8x1h --node-start 0s";
    private static final String FORMULA = "$TargetDedicatedNodes = max(0, $PendingTasks.GetSample(1)) / 4;";

    @Test
    void fixedPoolsOfOneNameBothShowOverOneSpan() {
        Path pools =
                template(pool("w", "D2s_v5", 4, ""), pool("w", "D2s_v5", 1, "").replace("studio/", "other/"));

        assertThat(run("simulate " + pools + LOAD).out())
                .containsSubsequence("Pool w\n", "32.0 node-hours over 8h", "Pool w (2)", "8.0 node-hours over 8h");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[reference(`other`).slots]", "four"})
    void slotsThatAreNotKnownAreRefusedUnlessGiven(String slots) {
        Path pool = template(pool("w", "D2s_v5", 2, ", 'taskSlotsPerNode': '" + slots + "'"));

        assertThat(run("simulate " + pool + LOAD))
                .matches(run ->
                        run.code() == 2 && run.out().isEmpty() && run.err().contains("taskSlotsPerNode"));
        assertThat(run("simulate " + pool + LOAD + " --slots 4").out()).contains("8 tasks done in 1h,");
    }

    private Path scalingPool(String name, int slots) {
        return file(name + ".yaml", """
                name: %s
                properties:
                  vmSize: Standard_D4s_v5
                  taskSlotsPerNode: %d
                  scaleSettings: {autoScale: {evaluationInterval: PT5M, formula: '%s'}}
                """.formatted(name, slots, FORMULA));
    }

    @Test
    void aFormulaBesideAPoolGetsThatPoolsSettings() {
        Path baseline = template(pool("fixed", "D4s_v5", 2, ", 'taskSlotsPerNode': 4"));

        Run run = run("simulate " + file("same.txt", FORMULA) + " " + baseline + " " + scalingPool("etl", 4) + LOAD);

        List<String> lines = run.out().lines().toList();
        assertThat(lines.subList(1, 3)).isEqualTo(lines.subList(lines.size() - 2, lines.size()));
        assertThat(run.out()).doesNotContain("differ");
        assertThat(run.err()).containsPattern("same.txt gets the slots, fill type and interval of .*Pool etl");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json"})
    void poolsThatDifferInMoreThanTheirFormulasSayHow(String format) {
        String command = "simulate " + scalingPool("a", 4) + " " + scalingPool("b", 1) + LOAD + " --format " + format;

        assertThat(run(command).out())
                .containsSubsequence("Pool a", "differ", "4 slots a node", "every 5m", "Pool b", "1 slot a node");
        assertThat(run(command + " --slots 2").out()).doesNotContain("differ");
    }

    @Test
    void oneOfAThingIsSingular() {
        String command = "simulate " + file("one.txt", "$TargetDedicatedNodes = 1;") + " --burst 1x1h";

        assertThat(run(command).out()).contains("at most 1 node,", "1 task done");
        assertThat(run(command + " --duration 10m").out()).contains("1 task is left");
    }

    @Test
    void aSpotPriceAloneIsAnError() {
        String command =
                "simulate " + file("one.txt", "$TargetDedicatedNodes = 1; $TargetLowPriorityNodes = 1;") + LOAD;

        assertThat(run(command + " --spot-price 1"))
                .matches(run -> run.code() == 2 && run.err().contains("needs --price"));
        assertThat(run(command + " --spot-price 1 --price 10").out()).contains("costing 44.00");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--seed 7",
                "--quota 2",
                "--node-start 9m",
                "--preempted-time 10m",
                "--sample-delay 20m",
                "--lost-samples 0.9",
                "--history 1m",
                "--data-retention 1m",
                "--busy-cpu 4",
                "--idle-nodes-go-first false",
                "--drains-are-cancelled false",
                "--leaving-nodes-count false"
            })
    void eachGuessChangesTheResult(String option) {
        Path formula = file("restless.txt", """
                recent = max(0, $PendingTasks.GetSample(20));
                $TargetLowPriorityNodes = min(9, recent) * rand() + max(0, $CPUPercent.GetSample(1));
                $TargetDedicatedNodes = $CurrentLowPriorityNodes / 4;
                $NodeDeallocationOption = retaineddata;""");
        String command = "simulate " + formula + " --steady 3x50m/2d --preemption 20 --duration 2d";

        assertThat(run(command + " " + option).out())
                .contains("pre-emptions")
                .isNotEqualTo(run(command).out());
    }
}
