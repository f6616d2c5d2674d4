package dev.armature.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.fixtures.FakeArm;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ReadmeTest {
    /** A command, whether its output goes to a file, and the lines shown beneath it. */
    private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ armature (.*?)( > .*)?\n((?:[^$`].*\n)*)");

    @Test
    void eachCommandPrintsWhatIsShown() throws IOException {
        String readme = Files.readString(Path.of("../README.md")) + Files.readString(Path.of("../docs/cli.md"));
        List<MatchResult> commands = COMMAND.matcher(
                        readme.replace("\r", "").replace("examples/files/", "../examples/files/"))
                .results()
                .toList();
        assertThat(commands).hasSize(6);
        try (FakeArm fake = FakeArm.start()) {
            for (MatchResult command : commands) {
                String out = run(command.group(1)
                        .replace("http://127.0.0.1:8080", fake.endpoint().toString()));
                String shown = command.group(3);
                if (command.group(2) != null) {
                    assertThat(out).contains("class Infra");
                } else if (shown.endsWith("...\n")) {
                    assertThat(out).startsWith(shown.replace("...\n", "")).contains("Applied");
                } else {
                    assertThat(out).isEqualTo(shown);
                }
            }
        }
    }

    private static String run(String line) {
        StringWriter out = new StringWriter();
        Armature.run(new PrintWriter(out), new PrintWriter(out), line.split(" ", -1));
        return out.toString().replace(System.lineSeparator(), "\n");
    }
}
