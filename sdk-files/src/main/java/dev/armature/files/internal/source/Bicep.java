package dev.armature.files.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.armature.core.internal.Wording;
import dev.armature.files.DefinitionException;
import dev.armature.files.FileLine;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.FileElements;
import dev.armature.files.internal.tree.InvalidValueException;
import dev.armature.files.internal.tree.JsonElements;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/**
 * What the user's own Bicep makes of a file.
 *
 * @param template a null element for a file of parameters that names none
 */
record Bicep(Element template, Element parameters, List<BicepDiagnostic> warnings) {
    private static final int LONGEST_WAIT_MINUTES = 3;

    static boolean takes(Path file) {
        return FileElements.hasExtension(file, ".bicep") || FileElements.hasExtension(file, ".bicepparam");
    }

    static Bicep compile(Path file) {
        boolean withParameters = FileElements.hasExtension(file, ".bicepparam");
        try {
            Process process = start(withParameters ? "build-params" : "build", file);
            CompletableFuture<String> output = text(process.getInputStream());
            CompletableFuture<String> errors = text(process.getErrorStream());
            await(process);
            if (process.exitValue() != 0) {
                throw refusal(errors.join(), file);
            }
            List<BicepDiagnostic> warnings = BicepDiagnostic.allIn(errors.join(), "Warning", file);
            Element built = JsonElements.parse(output.join());
            return withParameters
                    ? new Bicep(embedded(built.get("templateJson")), embedded(built.get("parametersJson")), warnings)
                    : new Bicep(built, Element.EMPTY, warnings);
        } catch (InvalidValueException e) {
            throw e.at(new FileLine(file, 1));
        }
    }

    private static Element embedded(Element json) {
        return json.isNull() ? json : JsonElements.parse(json.text());
    }

    /** Never through {@code az bicep}, which downloads Bicep if it has no copy. */
    private static Process start(String verb, Path file) {
        String azFolder = Objects.requireNonNullElse(
                System.getenv("AZURE_CONFIG_DIR"), System.getProperty("user.home") + "/.azure");
        for (String program : List.of("bicep", Path.of(azFolder, "bin", "bicep").toString())) {
            try {
                // An absolute path cannot be taken for an option. Without a restore, nothing is downloaded.
                return new ProcessBuilder(
                                program,
                                verb,
                                "--no-restore",
                                "--stdout",
                                file.toAbsolutePath().toString())
                        .start();
            } catch (IOException notInstalled) {
                // Try the next.
            }
        }
        throw new InvalidValueException(
                "reading Bicep needs the program bicep, and it is neither on the PATH nor in az's folder."
                        + " Install it, as with az bicep install, or give the JSON that Bicep builds");
    }

    private static void await(Process process) {
        boolean timedOut = process.onExit()
                .thenApply(ended -> false)
                .completeOnTimeout(true, LONGEST_WAIT_MINUTES, TimeUnit.MINUTES)
                .join();
        if (timedOut) {
            process.destroyForcibly();
            throw new InvalidValueException("Bicep did not finish within " + LONGEST_WAIT_MINUTES + " minutes");
        }
    }

    /** At the first error, with any others below it. */
    private static DefinitionException refusal(String printed, Path file) {
        List<BicepDiagnostic> errors = BicepDiagnostic.allIn(printed, "Error", file);
        if (errors.isEmpty()) {
            return new DefinitionException(
                    new FileLine(file, 1),
                    printed.lines()
                            .map(Wording::oneLine)
                            .collect(Collectors.joining("\n", "Bicep refused the file:\n", "")));
        }
        String others = errors.stream()
                .skip(1)
                .map(error -> "\n" + error.place() + ": " + error.message())
                .collect(Collectors.joining());
        return new DefinitionException(
                errors.get(0).place(),
                "Bicep refused the file: " + errors.get(0).message() + others);
    }

    private static CompletableFuture<String> text(InputStream stream) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try (stream) {
                        return new String(stream.readNBytes(Element.LARGEST), UTF_8);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                task -> new Thread(task, "bicep").start());
    }
}
