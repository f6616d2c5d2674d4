package dev.armature.client;

import dev.armature.client.internal.Ticker;
import dev.armature.fixtures.FakeArm;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** Lets a client's waits move the fake's paused clock, so that hours pass at once. */
record FakeTime(FakeArm azure) implements Ticker {
    private static final Instant START = Instant.parse("2026-03-12T09:00:00Z");

    static FakeArm paused() {
        return FakeArm.start().pauseClock(START);
    }

    ArmClientBuilder client() {
        return ArmClient.builder()
                .endpoint(azure.endpoint())
                .ticker(this)
                .pollInterval(Duration.ofMinutes(10))
                .retryOptions(Stub.quickRetries(0));
    }

    Duration elapsed() {
        return Duration.between(START, azure.now());
    }

    @Override
    public Instant now() {
        return azure.now();
    }

    @Override
    public long nanos() {
        return elapsed().toNanos();
    }

    /** The fake asks for polls with no pause, which would take a great many to fill a minute. */
    @Override
    public void sleep(Duration time) {
        azure.advance(Collections.max(List.of(time, Duration.ofMinutes(1))));
    }
}
