package dev.armature.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormulaFilesTest extends WithCommandLine {
    private static final String FORMULA = "// Grüße\r\n$TargetDedicatedNodes = 4;\r\n";

    private Run simulate(byte[] content) throws IOException {
        return run("simulate " + Files.write(folder.resolve("formula.txt"), content) + " --burst 40x10m");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkChangesNothing(String encoding) throws IOException {
        Run plain = simulate(FORMULA.getBytes(UTF_8));

        assertThat(plain.code()).isZero();
        assertThat(simulate(("\ufeff" + FORMULA).getBytes(encoding))).isEqualTo(plain);
    }

    @Test
    void whatIsNoFormulaFileIsRefusedWithTheCause() throws IOException {
        assertThat(simulate(FORMULA.getBytes("windows-1252")).err())
                .contains("formula.txt:1: ", "save the file as UTF-8");
        assertThat(simulate(new byte[2 << 20]).err()).contains("limit of 1 MB");
        assertThat(run("simulate absent.txt --burst 1x1m").err()).contains("absent.txt:1: there is no such file");
    }
}
