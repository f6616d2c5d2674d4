package dev.armature.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.common.AutoScaleFormula;
import dev.armature.batch.common.Scenario;
import dev.armature.batch.common.Simulation;
import dev.armature.batch.common.TaskLoad;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Holds the code, the output and the pictures in docs/simulation.md to what the library does. */
class SimulationDocTest {
    private static final Path DOCS = Path.of("..", "docs");

    @Test
    void threeFormulasOnOneLoad() throws IOException {
        TaskLoad load = TaskLoad.burst(600, Duration.ofMinutes(20))
                .plus(TaskLoad.steady(200, Duration.ofMinutes(20), Duration.ofHours(5))
                        .after(Duration.ofHours(2)));
        Scenario scenario = Scenario.builder(load)
                .slotsPerNode(4)
                .duration(Duration.ofHours(10))
                .prices(0.20, 0.04)
                .build();

        Simulation backlog = AutoScaleFormula.parse("""
                        tasks = max(0, $PendingTasks.GetSample(1));
                        $TargetDedicatedNodes = min(60, ceil(tasks / $TaskSlotsPerNode));
                        $NodeDeallocationOption = taskcompletion;
                        """).simulate(scenario);

        Map<String, Simulation> all = new LinkedHashMap<>();
        all.put("Pending tasks over slots", backlog);
        all.put(
                "Waiting tasks only",
                AutoScaleFormula.parse("$TargetDedicatedNodes = min(60, max(0, $ActiveTasks.GetSample(1)));")
                        .simulate(scenario));
        all.put(
                "Never scales down",
                AutoScaleFormula.parse(
                                "$TargetDedicatedNodes = min(60, max($TargetDedicatedNodes, $PendingTasks.GetSample(1) / 4));")
                        .simulate(scenario));

        assertThat(Files.readString(DOCS.resolve("simulation.md"))).contains(backlog.toString());
        assertDrawn("simulation.svg", all);
    }

    @Test
    void threeWaysToMeetPreemption() throws IOException {
        Scenario scenario = Scenario.builder(TaskLoad.burst(240, Duration.ofHours(1)))
                .prices(0.20, 0.04)
                .preemption(30)
                .build();
        String wanted = """
                nodes = min(40, max(0, $PendingTasks.GetSample(1)));
                $NodeDeallocationOption = taskcompletion;
                """;
        String fallingBack = wanted + """
                lost = max(0, $PreemptedNodeCount.GetSample(1));
                $TargetDedicatedNodes = min(nodes, $TargetDedicatedNodes + lost);
                $TargetLowPriorityNodes = nodes - $TargetDedicatedNodes;
                """;

        Map<String, Simulation> all = new LinkedHashMap<>();
        all.put(
                "Spot nodes only",
                AutoScaleFormula.parse(wanted + "$TargetLowPriorityNodes = nodes;")
                        .simulate(scenario));
        all.put("Falls back to dedicated", AutoScaleFormula.parse(fallingBack).simulate(scenario));
        all.put("40 dedicated nodes", AutoScaleFormula.fixed(40, 0).simulate(scenario));

        assertDrawn("preemption.svg", all);
    }

    private static void assertDrawn(String name, Map<String, Simulation> simulations) throws IOException {
        String svg = Simulation.toSvg(simulations);
        Path drawn = Files.writeString(Path.of("target", name), svg);
        assertThat(DOCS.resolve(name))
                .as("If the new picture is right, copy it from " + drawn.toAbsolutePath())
                .hasContent(svg);
    }
}
