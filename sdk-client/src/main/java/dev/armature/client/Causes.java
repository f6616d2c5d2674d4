package dev.armature.client;

import java.util.Objects;
import java.util.stream.Stream;

/** Looks inside the exceptions of {@code azure-core}, which wraps freely. */
final class Causes {
    // A chain of causes can be a circle.
    private static final int DEEPEST = 20;

    private Causes() {}

    /** The failure and its causes, outermost first. */
    static Stream<Throwable> of(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(DEEPEST);
    }

    /** The causes, and those of the suppressed failures of earlier attempts. */
    static Stream<Throwable> withSuppressed(Throwable failure) {
        return Stream.concat(of(failure), Stream.of(failure.getSuppressed()).flatMap(Causes::of));
    }

    /** Sets the thread's flag again if the failure hides an interrupt, since {@code azure-core} clears it. */
    static void restoreInterrupt(Throwable failure) {
        if (withSuppressed(failure).anyMatch(InterruptedException.class::isInstance)) {
            Thread.currentThread().interrupt();
        }
    }
}
