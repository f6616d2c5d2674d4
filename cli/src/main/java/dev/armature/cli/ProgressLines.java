package dev.armature.cli;

import dev.armature.core.internal.DurationText;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;

/** Prints a line for each step of a long wait. On a terminal, a clock runs beneath the last. */
final class ProgressLines implements AutoCloseable {
    private static final String CLEAR_LINE = "\r\u001b[K";
    private static final String SPINNER = "|/-\\";
    private static final long TICK_MILLIS = 250;

    private final PrintWriter err;
    private final long startNanos = System.nanoTime();
    private final Timer timer = new Timer(true);
    private boolean hasClock;
    private int ticks;

    ProgressLines(PrintWriter err, boolean isTerminal) {
        this.err = err;
        hasClock = isTerminal;
        if (isTerminal) {
            timer.schedule(
                    new TimerTask() {
                        @Override
                        public void run() {
                            tick();
                        }
                    },
                    TICK_MILLIS,
                    TICK_MILLIS);
        }
    }

    /** Takes the clock away for as long as something else is printed. */
    synchronized void above(Runnable printing) {
        clear();
        printing.run();
    }

    private synchronized void tick() {
        if (hasClock) {
            String waited = DurationText.of(Duration.ofNanos(System.nanoTime() - startNanos));
            err.print(CLEAR_LINE + SPINNER.charAt(ticks++ % SPINNER.length()) + " " + waited);
            err.flush();
        }
    }

    private void clear() {
        if (hasClock) {
            err.print(CLEAR_LINE);
            err.flush();
        }
    }

    @Override
    public synchronized void close() {
        clear();
        hasClock = false;
        timer.cancel();
    }
}
