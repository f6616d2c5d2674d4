package dev.armature.cli;

import static java.util.Objects.requireNonNull;

import com.azure.core.exception.AzureException;
import dev.armature.client.ArmClient;
import dev.armature.client.PlanRefusedException;
import dev.armature.client.PlanSet;
import dev.armature.core.ArmException;
import dev.armature.core.internal.Audience;
import dev.armature.files.DefinitionSet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Turns what goes wrong into a message and an exit code. */
abstract class BaseCommand implements Callable<Integer> {
    static final int FINE = 0;
    static final int FAILED = 1;
    static final int NOT_UNDERSTOOD = 2;
    static final int WOULD_CHANGE = 3;

    @Spec
    @Nullable
    CommandSpec spec;

    private UnaryOperator<String> mask = UnaryOperator.identity();

    /** Until the input is read, a failure means that it was not understood. */
    private int failure = NOT_UNDERSTOOD;

    abstract int run() throws IOException, InterruptedException;

    @Override
    public final Integer call() throws InterruptedException {
        Audience.useCommandLine();
        try {
            return run();
        } catch (IOException e) {
            tell(
                    e instanceof NoSuchFileException missing
                            ? "There is no file or folder for " + missing.getFile()
                            : "Cannot use a file: " + e.getMessage());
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
        tell(masked(String.valueOf(e.getMessage())));
    }

    static void requireAllowed(PlanSet plans) {
        try {
            plans.check();
        } catch (PlanRefusedException e) {
            throw new PlanRefusedException("Nothing was changed: " + e.getMessage());
        }
    }

    /** Carries plans out. A signal does not cut that short until it has cleaned up and said how things stand. */
    int apply(ArmClient arm, PlanSet plans) {
        SignalGuard guard =
                new SignalGuard(() -> tell("Stopping. A pool that is being drained gets its old scale back first."));
        try (ProgressLines progress = progress()) {
            arm.apply(plans, step -> progress.above(() -> tell(masked(step))));
            return FINE;
        } catch (ArmException e) {
            tellFailure(e);
            return FAILED;
        } finally {
            guard.close();
        }
    }

    ProgressLines progress() {
        return new ProgressLines(requireNonNull(spec).commandLine().getErr(), hasTerminal() && Ansi.AUTO.enabled());
    }

    /** Throws unless the user has seen what was printed, and agrees to it. */
    void requireConsent(Consent consent, String question) {
        if (requireNonNull(spec).commandLine().getOut().checkError()) {
            throw new PlanRefusedException("Nothing was changed: what would be done could not be printed");
        }
        consent.require(question);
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
