package dev.armature.cli;

import static java.util.Objects.requireNonNull;

import com.azure.core.exception.AzureException;
import dev.armature.core.ArmException;
import dev.armature.core.Severity;
import dev.armature.core.Validation;
import dev.armature.core.Violation;
import dev.armature.files.Definition;
import dev.armature.files.DefinitionException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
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

    @Spec
    @Nullable
    CommandSpec spec;

    /** Whose secure values stay out of what is printed. */
    final List<Definition> definitions = new ArrayList<>();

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
            String message = masked(String.valueOf(e.getMessage()));
            boolean lacksValues = e instanceof DefinitionException refusal
                    && !refusal.missingParameters().isEmpty();
            tell(lacksValues ? message + "\nGive a parameter with -p NAME=VALUE." : message);
        }
        return failure;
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

    String masked(Object text) {
        String masked = text.toString();
        for (Definition definition : definitions) {
            masked = definition.masked(masked);
        }
        return masked;
    }

    /** Tells the violations, and gives whether any is an error. */
    boolean tellViolations(Validation validation) {
        boolean error = false;
        for (Definition definition : definitions) {
            for (Violation violation : definition.validate(validation)) {
                tell(line(definition, violation));
                error |= violation.severity() == Severity.ERROR;
            }
        }
        return error;
    }

    static String line(Definition definition, Violation violation) {
        String severity = violation.severity() == Severity.ERROR ? "@|red error|@" : "@|yellow warning|@";
        return definition.place(violation.path()) + ": "
                + (hasTerminal() ? Ansi.AUTO : Ansi.OFF).string(severity) + " " + violation.rule() + " "
                + described(violation);
    }

    @SuppressWarnings("SystemConsoleNull") // Only JDK 22 to 24 give a console for a pipe, where no answer means no.
    static boolean hasTerminal() {
        return System.console() != null;
    }

    static String described(Violation violation) {
        // No file has this step, which only says where a model keeps what it does not know.
        String path = violation.path().replaceFirst("\\badditionalProperties\\.(properties\\.)?", "");
        return (path.isEmpty() ? "" : path + ": ") + violation.message();
    }

    /** A slip of the hand must not write a picture over a template. */
    void savePicture(Path file, String svg) throws IOException {
        if (Files.exists(file) && !file.toString().endsWith(".svg")) {
            throw mistake("--svg would write over " + file + ", whose name does not end in .svg");
        }
        Files.writeString(file, svg);
    }
}
