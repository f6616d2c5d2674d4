package dev.armature.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** Drives a reader of files, for Jazzer or a test. Only a {@link DefinitionException} may escape, and nothing may show the secret. */
record FileFuzzer(List<String> seeds, Reader reader) {
    static final String SECRET = "hunter2hunter2";

    interface Reader {
        /** Writes a file that is made from the text, reads it, and adds all that a user could see of it. */
        void read(String text, Path file, StringBuilder shown) throws IOException;
    }

    /** Jazzer runs in the folder of its corpus. */
    void writeSeeds() throws IOException {
        for (int i = 0; i < seeds.size(); i++) {
            Files.writeString(Path.of("seed-" + i), seeds.get(i));
        }
    }

    void readBesideCorpus(byte[] input) {
        isRead(input, Path.of(".."));
    }

    /** Tries the seeds in turn, each with one byte changed, and counts those that are not refused. */
    int countReadMutants(int tries, Random random, Path folder) {
        int read = 0;
        for (int i = 0; i < tries; i++) {
            byte[] text = seeds.get(i % seeds.size()).getBytes(UTF_8);
            text[random.nextInt(text.length)] = text[random.nextInt(text.length)];
            read += isRead(text, folder) ? 1 : 0;
        }
        return read;
    }

    private boolean isRead(byte[] input, Path folder) {
        String text = new String(input, UTF_8);
        StringBuilder shown = new StringBuilder();
        try {
            reader.read(text, folder.resolve("input.json"), shown);
            return true;
        } catch (DefinitionException e) {
            shown.append(e.getMessage());
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            if (!text.contains(SECRET)) {
                assertThat(shown).doesNotContain(SECRET);
            }
        }
    }
}
