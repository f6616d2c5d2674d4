package dev.armature.cli;

import dev.armature.batch.common.Scenario;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The settings of a simulated pool. What is not given keeps the pool's value, or the library's default. */
final class ScenarioOptions {
    @Option(names = "--slots", paramLabel = "N", description = "Task slots on a node. By default, the pool's, or 1.")
    Optional<Integer> slots = Optional.empty();

    @Option(
            names = "--interval",
            paramLabel = "TIME",
            description = "The time between evaluations. By default, the pool's, or 15m.")
    Optional<Duration> interval = Optional.empty();

    @Option(
            names = "--duration",
            paramLabel = "TIME",
            description = "How long to simulate. By default, as long as the slowest formula needs.")
    Optional<Duration> duration = Optional.empty();

    @Option(
            names = "--start",
            paramLabel = "INSTANT",
            description = "When it starts, such as 2026-03-02T08:00:00Z, for a formula that reads the time.")
    Optional<Instant> start = Optional.empty();

    @Option(names = "--price", paramLabel = "AMOUNT", description = "The price of a node for an hour.")
    Optional<Double> price = Optional.empty();

    @Option(
            names = "--spot-price",
            paramLabel = "AMOUNT",
            description = "That of a spot node, if it differs. It needs --price.")
    Optional<Double> spotPrice = Optional.empty();

    @Option(
            names = "--preemption",
            paramLabel = "PERCENT",
            description = "How many in a hundred spot nodes are taken back in an hour.")
    Optional<Double> preemption = Optional.empty();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides which nodes are pre-empted and which samples are lost.")
    Optional<Long> seed = Optional.empty();

    @Option(names = "--quota", paramLabel = "N", description = "The most nodes of each kind that the pool can get.")
    Optional<Integer> quota = Optional.empty();

    @Option(names = "--node-start", paramLabel = "TIME", description = "A guess: how long a node takes to start (5m).")
    Optional<Duration> nodeStartTime = Optional.empty();

    @Option(
            names = "--preempted-time",
            paramLabel = "TIME",
            description = "A guess: how long a pre-empted node stays away (1h).")
    Optional<Duration> preemptedTime = Optional.empty();

    @Option(names = "--sample-delay", paramLabel = "TIME", description = "A guess: how old the newest sample is (1m).")
    Optional<Duration> sampleDelay = Optional.empty();

    @Option(
            names = "--lost-samples",
            paramLabel = "SHARE",
            description = "A guess: the share of samples that never arrive, 0 to 1 (0).")
    Optional<Double> lostSamples = Optional.empty();

    @Option(names = "--history", paramLabel = "TIME", description = "A guess: how long samples are kept (7d).")
    Optional<Duration> history = Optional.empty();

    @Option(
            names = "--data-retention",
            paramLabel = "TIME",
            description = "A guess: how long retaineddata keeps a node (7d).")
    Optional<Duration> dataRetention = Optional.empty();

    @Option(
            names = "--busy-cpu",
            paramLabel = "VALUE",
            description = "A guess: $CPUPercent when every slot is busy (1).")
    Optional<Double> busyCpu = Optional.empty();

    @Option(
            names = "--idle-nodes-go-first",
            arity = "1",
            paramLabel = "true|false",
            description = "A guess: a shrink takes the least busy nodes, not the oldest (true).")
    Optional<Boolean> idleNodesGoFirst = Optional.empty();

    @Option(
            names = "--drains-are-cancelled",
            arity = "1",
            paramLabel = "true|false",
            description = "A guess: a higher target takes back nodes that are finishing their tasks (true).")
    Optional<Boolean> drainsAreCancelled = Optional.empty();

    @Option(
            names = "--leaving-nodes-count",
            arity = "1",
            paramLabel = "true|false",
            description = "A guess: such nodes count as current (true).")
    Optional<Boolean> leavingNodesCount = Optional.empty();

    Scenario applyTo(Scenario.Builder scenario) {
        if (spotPrice.isPresent() && price.isEmpty()) {
            throw new IllegalArgumentException("--spot-price needs --price, which is that of a dedicated node");
        }
        slots.ifPresent(scenario::slotsPerNode);
        interval.ifPresent(scenario::interval);
        duration.ifPresent(scenario::duration);
        start.ifPresent(scenario::start);
        price.ifPresent(dedicated -> scenario.prices(dedicated, spotPrice.orElse(dedicated)));
        preemption.ifPresent(scenario::preemption);
        seed.ifPresent(scenario::seed);
        quota.ifPresent(scenario::quota);
        nodeStartTime.ifPresent(scenario::nodeStartTime);
        preemptedTime.ifPresent(scenario::preemptedTime);
        sampleDelay.ifPresent(scenario::sampleDelay);
        lostSamples.ifPresent(scenario::lostSamples);
        history.ifPresent(scenario::history);
        dataRetention.ifPresent(scenario::dataRetention);
        busyCpu.ifPresent(scenario::busyCpu);
        idleNodesGoFirst.ifPresent(scenario::idleNodesGoFirst);
        drainsAreCancelled.ifPresent(scenario::drainsAreCancelled);
        leavingNodesCount.ifPresent(scenario::leavingNodesCount);
        return scenario.build();
    }
}
