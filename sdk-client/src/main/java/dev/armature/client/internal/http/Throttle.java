package dev.armature.client.internal.http;

import com.azure.core.http.HttpMethod;
import dev.armature.client.internal.Ticker;
import dev.armature.core.internal.http.Answer;
import java.time.Duration;

/**
 * Keeps a client within ARM's rate limits. Each answer says how many calls of its kind are left; when few are, calls go
 * out no faster than ARM gives them back.
 */
final class Throttle {
    // More than can be under way at once.
    private static final int FEW = 30;

    private final Ticker ticker;
    private final Bucket reads = new Bucket("reads", Duration.ofMillis(40));
    private final Bucket writes = new Bucket("writes", Duration.ofMillis(100));
    private final Bucket deletes = new Bucket("deletes", Duration.ofMillis(100));

    Throttle(Ticker ticker) {
        this.ticker = ticker;
    }

    Bucket of(HttpMethod method) {
        return switch (method) {
            case GET -> reads;
            case DELETE -> deletes;
            default -> writes;
        };
    }

    final class Bucket {
        private final String header;
        private final Duration refill;
        private boolean isLow;
        private long nextNanos;

        private Bucket(String kind, Duration refill) {
            header = "x-ms-ratelimit-remaining-subscription-" + kind;
            this.refill = refill;
        }

        /** Takes the next turn, and gives how long it is until then. */
        synchronized Duration takeTurn() {
            long now = ticker.nanos();
            nextNanos = isLow ? Math.max(now, nextNanos + refill.toNanos()) : now;
            return Duration.ofNanos(nextNanos - now);
        }

        synchronized void note(Answer answer) {
            answer.header(header)
                    .filter(left -> left.matches("\\d{1,9}"))
                    .ifPresent(left -> isLow = Integer.parseInt(left) < FEW);
        }
    }
}
