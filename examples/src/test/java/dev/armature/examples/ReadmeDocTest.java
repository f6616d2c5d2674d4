package dev.armature.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ReadmeDocTest {
    @Test
    void theFirstProgramPrintsWhatIsShown() throws IOException {
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            FirstPool.main(new String[0]);
        } finally {
            System.setOut(console);
        }

        String readme = Files.readString(Path.of("../README.md"));
        String block = readme.substring(readme.indexOf("```text") + "```text".length());
        String shown = block.substring(0, block.indexOf("...")).strip().replace("\r", "");
        assertThat(shown).hasLineCount(3);
        assertThat(printed.toString(UTF_8).replace("\r", "")).startsWith(shown);
    }
}
