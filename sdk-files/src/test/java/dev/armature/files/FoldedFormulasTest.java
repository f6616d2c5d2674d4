package dev.armature.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** YAML joins the lines of most scalars, so that a formula's comment may run on over its code. */
class FoldedFormulasTest extends FileTest {
    private static final String START = """
            vmSize: Standard_D2s_v5 # \uD83D\uDE80
            scaleSettings:
              autoScale:
                formula:\s""";

    private Path withFormula(String scalar) {
        return file("pool.yaml", START + scalar.replace("\n", "\n      ") + "\ndisplayName: last\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ">\n$TargetDedicatedNodes = 1;\n// the rest on spot\n$TargetLowPriorityNodes = 2;",
                ">-\n// first\n$TargetDedicatedNodes = 1;",
                "&shared >2 # note\n// first\n$TargetDedicatedNodes = 1;",
                ">\r\n$TargetDedicatedNodes = 1; // one\r\n// two\r\nspot=2",
                ">\n$TargetDedicatedNodes = 1 // base\n+ 2",
                ">\n$TargetDedicatedNodes = min(1,\n// at most\n2);",
                ">\n$TargetDedicatedNodes = 1; // enough\nstop();",
                "$TargetDedicatedNodes = 1; // one\n$TargetLowPriorityNodes = 2;",
                "'$TargetDedicatedNodes = 1; // it''s one\n$TargetLowPriorityNodes = 2;'",
                "`$TargetDedicatedNodes = 1;\\n// \\`one\\`\n$TargetLowPriorityNodes = 2;`"
            })
    void codeThatIsFoldedIntoACommentIsRefused(String scalar) {
        assertThatThrownBy(() -> IN_ACCOUNT.read(withFormula(scalar)))
                .isInstanceOf(DefinitionException.class)
                .hasMessageContainingAll("pool.yaml:4:", "YAML joins", "// comment", "with |");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "|\n// first\n$TargetDedicatedNodes = 1;",
                ">\nn = 1;\n$TargetDedicatedNodes = n; // last",
                ">\n$TargetDedicatedNodes = 1;\n// $TargetLowPriorityNodes = 2;\n// n = 3;",
                ">\n// $TargetDedicatedNodes = 1;\n\n$TargetDedicatedNodes = 1;",
                ">\nn = 1;\n  // a line that is indented further keeps its breaks\n$TargetDedicatedNodes = n;",
                "$TargetDedicatedNodes = 1; // $TargetLowPriorityNodes = 2;",
                "`// first\\n\n$TargetDedicatedNodes = 1;`",
                "'// a tool has wrapped\nthis; and so\n\n// n = min(1,\n2);\n\n$TargetDedicatedNodes = 1;'",
                "`$TargetDedicatedNodes = 1; // a tool has\\\n\\ wrapped this\\nn = 2;`"
            })
    void aCommentThatTakesNoCodeIsRead(String scalar) {
        assertThat(IN_ACCOUNT.read(withFormula(scalar))).hasSize(1);
    }

    @Test
    void aFormulaIsKnownUnderAnyKeyAndInAnyDocument() {
        Path values = file("values.yaml", """
                \uFEFFscript: >
                  curl //host/path
                  n=1
                fine: >
                  n = 1;
                  $TargetDedicatedNodes = n; // last
                ---
                scale: {value: '// first
                  $TargetDedicatedNodes = 1;'}
                """);

        assertThatThrownBy(() -> IN_ACCOUNT.parameters(values)).hasMessageContainingAll("values.yaml:8:", "YAML joins");
    }
}
