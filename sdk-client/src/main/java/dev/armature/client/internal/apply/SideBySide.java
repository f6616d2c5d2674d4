package dev.armature.client.internal.apply;

import dev.armature.client.internal.Tracing;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Does pieces of work up to ten at a time. */
final class SideBySide {
    private static final int WIDTH = 10;

    private SideBySide() {}

    /**
     * Returns once all that was begun has ended. After a failure nothing more is begun, and the first is thrown. An
     * interrupt is passed on to the work that is under way, which may then clean up.
     */
    static void run(List<? extends Runnable> work) {
        if (work.size() <= 1) {
            work.forEach(Runnable::run);
            return;
        }
        Queue<Runnable> waiting = new ConcurrentLinkedQueue<>(work);
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < Math.min(WIDTH, work.size()); i++) {
            Thread thread = new Thread(Tracing.carried(() -> drain(waiting, failure)), "armature-" + i);
            threads.add(thread);
            thread.start();
        }
        awaitAll(threads);
        if (failure.get() instanceof Error error) {
            throw error;
        } else if (failure.get() instanceof RuntimeException first) {
            throw first;
        }
    }

    private static void drain(Queue<Runnable> waiting, AtomicReference<@Nullable Throwable> failure) {
        for (Runnable next = waiting.poll(); next != null; next = waiting.poll()) {
            try {
                next.run();
            } catch (RuntimeException | Error e) {
                waiting.clear();
                failure.compareAndSet(null, e);
            }
        }
    }

    private static void awaitAll(List<Thread> threads) {
        boolean isInterrupted = false;
        for (Thread thread : threads) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    isInterrupted = true;
                    threads.forEach(Thread::interrupt);
                }
            }
        }
        if (isInterrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
