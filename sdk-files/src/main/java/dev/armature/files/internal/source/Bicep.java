package dev.armature.files.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.armature.core.internal.Wording;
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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** What the user's own Bicep makes of a file. */
record Bicep(Element template, Element parameters) {
    private static final int LONGEST_WAIT_MINUTES = 3;

    static boolean takes(Path file) {
        return FileElements.hasExtension(file, ".bicep") || FileElements.hasExtension(file, ".bicepparam");
    }

    static Bicep compile(Path file) {
        boolean withParameters = FileElements.hasExtension(file, ".bicepparam");
        try {
            Element built = JsonElements.parse(run(withParameters ? "build-params" : "build", file));
            return withParameters
                    ? new Bicep(
                            JsonElements.parse(built.get("templateJson").text()),
                            JsonElements.parse(built.get("parametersJson").text()))
                    : new Bicep(built, Element.EMPTY);
        } catch (InvalidValueException e) {
            throw e.at(new FileLine(file, 1));
        }
    }

    private static String run(String verb, Path file) {
        // An absolute path cannot be taken for an option. Without a restore, nothing is downloaded.
        String path = file.toAbsolutePath().toString();
        String installedByAz = Path.of(System.getProperty("user.home"), ".azure", "bin", "bicep")
                .toString();
        for (List<String> command : List.of(
                List.of("bicep", verb, "--no-restore", "--stdout", path),
                List.of(installedByAz, verb, "--no-restore", "--stdout", path),
                List.of("az", "bicep", verb, "--no-restore", "--stdout", "--file", path))) {
            try {
                return outputOf(new ProcessBuilder(command).start());
            } catch (IOException notInstalled) {
                // Try the next.
            }
        }
        throw new InvalidValueException("reading Bicep needs the program bicep or az on the PATH, and there is neither."
                + " Install one, or give the JSON that Bicep builds");
    }

    private static String outputOf(Process process) {
        CompletableFuture<String> output = text(process.getInputStream());
        CompletableFuture<String> errors = text(process.getErrorStream());
        boolean timedOut = process.onExit()
                .thenApply(ended -> false)
                .completeOnTimeout(true, LONGEST_WAIT_MINUTES, TimeUnit.MINUTES)
                .join();
        if (timedOut) {
            process.destroyForcibly();
            throw new InvalidValueException("Bicep did not finish within " + LONGEST_WAIT_MINUTES + " minutes");
        }
        if (process.exitValue() != 0) {
            throw new InvalidValueException(errors.join()
                    .lines()
                    .filter(line -> !line.contains(" : Warning "))
                    .map(Wording::oneLine)
                    .collect(Collectors.joining("\n", "Bicep refused the file:\n", "")));
        }
        return output.join();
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
