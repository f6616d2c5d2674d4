package dev.armature.cli;

import static java.util.Objects.requireNonNull;

import com.azure.core.exception.AzureException;
import dev.armature.core.ArmException;
import dev.armature.files.DefinitionException;
import dev.armature.files.DefinitionSet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Turns what goes wrong into a message and an exit code. */
abstract class BaseCommand implements Callable<Integer> {
    static final int FINE = 0;
    static final int FAILED = 1;
    static final int NOT_UNDERSTOOD = 2;

    @Spec
    @Nullable
    CommandSpec spec;

    private UnaryOperator<String> mask = UnaryOperator.identity();

    /** Until the input is read, a failure means that it was not understood. */
    private int failure = NOT_UNDERSTOOD;

    abstract int run() throws IOException, InterruptedException;

    @Override
    public final Integer call() throws InterruptedException {
        try {
            return run();
        } catch (IOException e) {
            tell("Cannot use a file: " + e);
        } catch (ArmException
                | AzureException
                | UncheckedIOException
                | IllegalArgumentException
                | IllegalStateException e) {
            tellFailure(e);
        }
        return failure;
    }

    private void tellFailure(RuntimeException e) {
        String message = masked(String.valueOf(e.getMessage()));
        boolean lacksValues = e instanceof DefinitionException refusal
                && !refusal.missingParameters().isEmpty();
        tell(lacksValues ? message + "\nGive a parameter with -p NAME=VALUE." : message);
    }

    /** Does work that a signal must not cut short before it has cleaned up and said how things stand. */
    int untilSignalled(Runnable work) {
        SignalGuard guard =
                new SignalGuard(() -> tell("Stopping. A pool that is being drained gets its old scale back first."));
        try {
            work.run();
            return FINE;
        } catch (ArmException e) {
            tellFailure(e);
            return FAILED;
        } finally {
            guard.close();
        }
    }

    boolean hasLostOutput() {
        return requireNonNull(spec).commandLine().getOut().checkError();
    }

    void understood() {
        failure = FAILED;
    }

    /** A result. */
    void print(Object result) {
        requireNonNull(spec).commandLine().getOut().println(result);
    }

    /** Anything but a result. */
    void tell(Object remark) {
        requireNonNull(spec).commandLine().getErr().println(remark);
    }

    ParameterException mistake(String message) {
        return new ParameterException(requireNonNull(spec).commandLine(), message);
    }

    void hideSecureValuesOf(DefinitionSet set) {
        mask = set::masked;
    }

    String masked(Object text) {
        return mask.apply(text.toString());
    }

    @SuppressWarnings("SystemConsoleNull") // Only JDK 22 to 24 give a console for a pipe, where no answer means no.
    static boolean hasTerminal() {
        return System.console() != null;
    }

    /** A slip of the hand must not write a picture over a template. */
    void savePicture(Path file, String svg) throws IOException {
        if (Files.exists(file) && !file.toString().endsWith(".svg")) {
            throw mistake("--svg would write over " + file + ", whose name does not end in .svg");
        }
        Files.writeString(file, svg);
    }
}
