package dev.armature.client.internal;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;

/** The passing of time, so that tests need not wait. */
public interface Ticker {
    Ticker SYSTEM = new Ticker() {
        @Override
        public long nanos() {
            return System.nanoTime();
        }

        @Override
        public void sleep(Duration time) throws InterruptedException {
            TimeUnit.NANOSECONDS.sleep(TimeUnit.NANOSECONDS.convert(time));
        }
    };

    long nanos();

    default Instant now() {
        return Instant.now();
    }

    void sleep(Duration time) throws InterruptedException;
}
