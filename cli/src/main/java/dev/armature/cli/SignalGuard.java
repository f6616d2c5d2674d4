package dev.armature.cli;

import java.util.concurrent.CompletableFuture;

/** While it is open, SIGINT and SIGTERM interrupt the thread that opened it, and the JVM waits for it to be closed. */
final class SignalGuard implements AutoCloseable {
    private final Thread worker = Thread.currentThread();
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private final Thread hook;

    SignalGuard(Runnable onSignal) {
        hook = new Thread(() -> {
            worker.interrupt();
            onSignal.run();
            closed.join();
        });
        Runtime.getRuntime().addShutdownHook(hook);
    }

    @Override
    public void close() {
        closed.complete(true);
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and has just been let go.
        }
    }
}
