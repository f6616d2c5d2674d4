package dev.armature.batch.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.armature.core.JsonReadException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Simulations whose figures can be worked out by hand. */
class SimulationTest {
    private static final Duration TEN = Duration.ofMinutes(10);
    private static final String FOUR = "$TargetDedicatedNodes = 4;";

    /** One node from the start until the evaluation at a quarter past. */
    private static final String BRIEFLY =
            "$TargetDedicatedNodes = time().minute == 0 && time().hour == 9 ? 1 : 0; $NodeDeallocationOption = %s;";

    private static Scenario.Builder instant(TaskLoad load) {
        return Scenario.builder(load).nodeStartTime(Duration.ZERO);
    }

    private static Simulation run(String formula, Scenario.Builder scenario) {
        return AutoScaleFormula.parse(formula).simulate(scenario.build());
    }

    @Test
    void fourNodesTakeFortyTasksInTenRounds() {
        Simulation result = run(FOUR, instant(TaskLoad.burst(40, TEN)).prices(3, 1));

        assertThat(result.finishTime()).contains(Duration.ofMinutes(100));
        assertThat(result.meanWait()).isEqualTo(Duration.ofMinutes(45));
        assertThat(result.p95Wait()).isEqualTo(Duration.ofMinutes(90));
        assertThat(result.nodeHours()).isCloseTo(4 * 100 / 60.0, within(1e-9));
        assertThat(result.cost().orElseThrow()).isCloseTo(20, within(1e-9));
        assertThat(result.slotUse()).isCloseTo(1, within(1e-9));
        assertThat(result.neverShrinks()).isTrue();
        assertThat(result.toJson())
                .contains("\"peakNodes\":4,", "\"finishSeconds\":6000,", "\"meanWaitSeconds\":2700.0,");
    }

    @Test
    void nodesCostMoneyWhileTheyStartAndSlotsShareThem() {
        Simulation result = run(
                "$TargetDedicatedNodes = 1; $TargetLowPriorityNodes = 3;",
                Scenario.builder(TaskLoad.burst(40, TEN).withSlots(2)).slotsPerNode(5));

        assertThat(result.finishTime()).contains(Duration.ofMinutes(5 + 50));
        assertThat(result.lowPriorityNodeHours()).isCloseTo(3 * 55 / 60.0, within(1e-9));
        assertThat(result.cost()).isEmpty();
    }

    @Test
    void aFormulaSeesSamplesOnlyOnceTheyArrive() {
        String follows = "$TargetDedicatedNodes = max(0, $PendingTasks.GetSample(1));";
        TaskLoad load = TaskLoad.burst(6, TEN).after(Duration.ofMinutes(14).plusSeconds(30));

        Simulation prompt = run(follows, instant(load).sampleDelay(Duration.ZERO));
        assertThat(prompt.finishTime()).contains(Duration.ofMinutes(25));
        assertThat(prompt.nodeHours()).isCloseTo(6 * 15 / 60.0, within(1e-9));
        assertThat(prompt.warnings()).isEmpty();
        assertThat(run(follows, instant(load)).finishTime()).contains(Duration.ofMinutes(40));
        assertThat(run(follows, instant(load).lostSamples(1)).finishTime()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"requeue, 15, 0, 1", "terminate, 15, 0, 0", "taskcompletion, 20, 1, 0", "retaineddata, 50, 1, 0"})
    void theDeallocationOptionDecidesWhatBecomesOfARunningTask(
            String option, int nodeMinutes, int completed, int requeued) {
        Simulation result = run(
                BRIEFLY.formatted(option),
                instant(TaskLoad.burst(1, Duration.ofMinutes(20)))
                        .dataRetention(Duration.ofMinutes(30))
                        .duration(Duration.ofHours(2)));

        assertThat(result.nodeHours() * 60).isCloseTo(nodeMinutes, within(1e-9));
        assertThat(List.of(result.completedTasks(), result.requeuedTasks(), result.unfinishedTasks()))
                .containsExactly(completed, requeued, 1 - completed);
    }

    @Test
    void eachGuessCanBeChanged() {
        String dips =
                "$TargetDedicatedNodes = time().minute == 15 && time().hour == 9 ? 1 : 2; $NodeDeallocationOption = %s;";
        TaskLoad one = TaskLoad.burst(1, Duration.ofHours(1));
        TaskLoad two = TaskLoad.burst(2, Duration.ofHours(1));

        assertThat(run(dips.formatted("requeue"), instant(one)).requeuedTasks()).isZero();
        assertThat(run(dips.formatted("requeue"), instant(one).idleNodesGoFirst(false))
                        .requeuedTasks())
                .isOne();
        assertThat(run(dips.formatted("taskcompletion"), instant(two)).peakNodes())
                .isEqualTo(2);
        assertThat(run(dips.formatted("taskcompletion"), instant(two).drainsAreCancelled(false))
                        .peakNodes())
                .isEqualTo(3);

        String echoes = BRIEFLY.formatted("taskcompletion")
                + "$TargetLowPriorityNodes = time().minute == 30 ? $CurrentDedicatedNodes : 0;";
        assertThat(run(echoes, instant(one)).lowPriorityNodeHours()).isPositive();
        assertThat(run(echoes, instant(one).leavingNodesCount(false)).lowPriorityNodeHours())
                .isZero();

        String byCpu = "$TargetDedicatedNodes = max(1, $CPUPercent.GetSample(1));";
        assertThat(run(byCpu, instant(one).busyCpu(7)).peakNodes()).isEqualTo(7);
        assertThat(run(
                                "$TargetDedicatedNodes = max(1, $ActiveTasks.Count());",
                                instant(one).history(Duration.ofMinutes(2)))
                        .peakNodes())
                .isEqualTo(4);
    }

    @Test
    void aFailedEvaluationLeavesThePoolAsItIs() {
        Simulation result = run(
                "$TargetDedicatedNodes = avg($PendingTasks.GetSample(TimeInterval_Hour));",
                instant(TaskLoad.burst(2, TEN)));

        // At 45 minutes, 44 of the hour's 60 are there.
        assertThat(result.failedEvaluations()).isEqualTo(3);
        assertThat(result.finishTime()).contains(Duration.ofMinutes(55));
        assertThat(result.warnings()).anyMatch(warning -> warning.contains("InsufficientSampleData"));
    }

    @Test
    void itSaysWhenAPoolNeverFinishesOrSwings() {
        Simulation thrashing = run(
                "$TargetDedicatedNodes = max(0, $ActiveTasks.GetSample(1));",
                instant(TaskLoad.burst(3, Duration.ofHours(1))));

        assertThat(thrashing.swings()).isTrue();
        assertThat(thrashing.toJson()).contains("\"finishSeconds\":null");
        assertThat(thrashing.toString()).contains("It never finishes: 3 tasks", "swings back and forth");
        assertThat(run(FOUR, instant(TaskLoad.burst(1, TEN).withSlots(2))).toString())
                .contains("more slots than a node has");
        assertThat(run(
                                "$TargetDedicatedNodes = 2000000000;",
                                instant(TaskLoad.burst(1, TEN)).quota(5))
                        .toString())
                .contains("at most 5 nodes", "quota of 5");
    }

    @Test
    void aRecordedJobIsALoad() {
        String task =
                "{'creationTime':'2026-03-02T%s:00+00:00','requiredSlots':%d,'executionInfo':{'startTime':'2026-03-02T12:00:00Z','endTime':%s}}";
        String list = ("[" + task.formatted("10:30", 2, "'2026-03-02T12:20:00Z'") + ","
                        + task.formatted("10:00", 1, "null") + "]")
                .replace('\'', '"');

        Simulation result = run(
                "$TargetDedicatedNodes = time().hour == 10;",
                instant(TaskLoad.fromTaskList(list)).slotsPerNode(2));

        assertThat(result.finishTime()).contains(Duration.ofMinutes(50));
        assertThat(result.warnings()).singleElement().asString().contains("1 of the recorded tasks had not ended");
        assertThat(TaskLoad.fromTaskList("{\"value\":" + list + "}").size()).isEqualTo(2);
        assertThatThrownBy(() -> TaskLoad.fromTaskList(list.replace("2026-03-02T10:00", "noon")))
                .isInstanceOf(JsonReadException.class)
                .hasMessageContaining("[1].creationTime");
        assertThatThrownBy(() -> TaskLoad.fromTaskList("{}")).hasMessageContaining("az batch task list");
    }

    @Test
    void recordedJobsKeepTheTimeBetweenThem() {
        TaskLoad monday = job("2026-03-02");
        TaskLoad aWeekLater = job("2026-03-09");

        assertThat(run(FOUR, instant(aWeekLater.plus(monday))).finishTime())
                .contains(Duration.ofDays(7).plus(TEN));
        assertThat(run(FOUR, instant(monday.plus(aWeekLater))).finishTime())
                .contains(Duration.ofDays(7).plus(TEN));
        assertThat(run(FOUR, instant(monday.plus(monday).plus(TaskLoad.burst(1, TEN))))
                        .finishTime())
                .contains(TEN);
    }

    private static TaskLoad job(String day) {
        return TaskLoad.fromTaskList("""
                [{"creationTime": "%1$sT09:00:00Z",
                  "executionInfo": {"startTime": "%1$sT09:05:00Z", "endTime": "%1$sT09:15:00Z"}}]""".formatted(day));
    }

    @Test
    void formulasAreComparedOverTheSpanOfTheSlowestThatFinishes() {
        Scenario.Builder scenario = instant(TaskLoad.burst(8, Duration.ofHours(1)));
        Map<String, Simulation> results = Simulation.overOneSpan(Map.of(
                "fixed", AutoScaleFormula.fixed(4, 0).simulate(scenario.build()),
                "slow", run("$TargetDedicatedNodes = 1;", scenario),
                "stuck", run("$TargetDedicatedNodes = 0;", scenario)));

        assertThat(results.values()).extracting(Simulation::duration).containsOnly(Duration.ofHours(8));
        assertThat(results.get("fixed").nodeHours()).isCloseTo(32, within(1e-9));
        assertThat(results.get("stuck").toString()).contains("It never finishes");
    }

    @Test
    void noWaitIsLongerThanTheRun() {
        Simulation result =
                run(FOUR, instant(TaskLoad.burst(1, TEN).withSlots(8).plus(TaskLoad.burst(1, TEN))));

        assertThat(result.p95Wait()).isEqualTo(result.duration()).isEqualTo(TEN);
    }

    @Test
    void aLateTaskWaitsForANodeThatIsFinishingItsOwn() {
        String waitingOnly =
                "$TargetDedicatedNodes = max(0, $ActiveTasks.GetSample(1)); $NodeDeallocationOption = taskcompletion;";
        TaskLoad load = TaskLoad.burst(3, Duration.ofHours(2))
                .plus(TaskLoad.burst(1, TEN).after(Duration.ofMinutes(30)));

        Simulation result = run(waitingOnly, Scenario.builder(load).interval(Duration.ofMinutes(5)));

        assertThat(result.peakNodes()).isEqualTo(3);
        assertThat(result.p95Wait()).isEqualTo(Duration.ofMinutes(100));
    }

    @Test
    void aLoadPastItsLimitsIsRefusedAtOnce() {
        assertThatIllegalArgumentException().isThrownBy(() -> TaskLoad.burst(Integer.MAX_VALUE, TEN));
        assertThatIllegalArgumentException().isThrownBy(() -> TaskLoad.steady(Double.NaN, TEN, TEN));
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> TaskLoad.burst(1, TEN).after(Duration.ofDays(300)).after(Duration.ofDays(300)));
        assertThat(TaskLoad.steady(30, TEN, Duration.ofHours(2)).size()).isEqualTo(60);
        assertThat(run(FOUR, instant(TaskLoad.burst(0, TEN))).toSvg()).startsWith("<svg");
    }

    @Test
    void namesStayTextInThePicture() throws Exception {
        String svg = Simulation.toSvg(Map.of("<script>&\"\u0001", run(FOUR, instant(TaskLoad.burst(4, TEN)))));

        var document = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
        assertThat(document.getElementsByTagName("script").getLength()).isZero();
        assertThat(document.getDocumentElement().getTextContent()).contains("<script>&\"");
    }

    @Test
    @EnabledIfSystemProperty(named = "armature.shared", matches = ".+")
    void tasksAndWorkAreConservedForEveryPublishedFormula() throws IOException {
        Random random = new Random(15);
        List<Path> files;
        try (Stream<Path> all = Files.walk(Path.of(System.getProperty("armature.shared"), "corpus/batch/formulas"))) {
            files = all.filter(Files::isRegularFile).sorted().toList();
        }
        assertThat(files).hasSizeGreaterThan(15);
        for (Path file : files) {
            for (int round = 0; round < 5; round++) {
                conserves(AutoScaleFormula.parse(Files.readString(file)), random);
            }
        }
    }

    @Test
    void tasksAndWorkAreConservedWhileNodesArePreempted() {
        Random random = new Random(25);
        for (String option : List.of("requeue", "terminate", "taskcompletion", "retaineddata")) {
            AutoScaleFormula formula = AutoScaleFormula.parse("""
                    $TargetLowPriorityNodes = min(12, max(0, $PendingTasks.GetSample(1))) * rand();
                    $TargetDedicatedNodes = max(0, $PreemptedNodeCount.GetSample(1));
                    $NodeDeallocationOption = %s;""".formatted(option));
            int preemptions = 0;
            for (int round = 0; round < 15; round++) {
                preemptions += conserves(formula, random).preemptions();
            }
            assertThat(preemptions).isGreaterThan(50);
        }
    }

    private static Simulation conserves(AutoScaleFormula formula, Random random) {
        int slots = 1 + random.nextInt(4);
        TaskLoad load = TaskLoad.burst(0, TEN);
        double slotHours = 0;
        for (int i = 0; i < 3; i++) {
            Duration length = Duration.ofSeconds(random.nextInt(4_000));
            int width = 1 + random.nextInt(slots);
            TaskLoad part = random.nextBoolean()
                    ? TaskLoad.burst(random.nextInt(60), length)
                    : TaskLoad.steady(random.nextInt(30), length, Duration.ofHours(3));
            load = load.plus(part.withSlots(width).after(Duration.ofSeconds(random.nextInt(20_000))));
            slotHours += (long) part.size() * width * length.toSeconds() / 3600.0;
        }
        Scenario scenario = Scenario.builder(load)
                .slotsPerNode(slots)
                .interval(Duration.ofSeconds(300 + random.nextInt(900)))
                .lostSamples(random.nextInt(3) / 10.0)
                .preemption(random.nextInt(101))
                .preemptedTime(Duration.ofMinutes(random.nextInt(90)))
                .seed(random.nextLong())
                .drainsAreCancelled(random.nextBoolean())
                .idleNodesGoFirst(random.nextBoolean())
                .duration(Duration.ofHours(4 + random.nextInt(40)))
                .build();

        Simulation result = formula.simulate(scenario);

        assertThat(result.completedTasks() + result.unfinishedTasks())
                .as("%s", formula)
                .isEqualTo(load.size());
        assertThat(result.slotUse()).isBetween(0.0, 1 + 1e-9);
        double done = result.slotUse() * result.nodeHours() * slots;
        assertThat(done).isBetween(result.finishTime().isPresent() ? slotHours - 1e-6 : 0, slotHours + 1e-6);
        assertThat(formula.simulate(scenario).toJson()).isEqualTo(result.toJson());
        return result;
    }
}
