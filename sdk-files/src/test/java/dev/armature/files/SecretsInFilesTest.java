package dev.armature.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.core.Validation;
import dev.armature.core.Violation;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsInFilesTest extends FileTest {
    private static final String PARAMETERS = """
            `parameters`: {`plain`: {`type`: `string`}, `secure`: {`type`: `securestring`},
              `plainDefault`: {`type`: `string`, `defaultValue`: `hunter2`}},""";

    private static String user(String password) {
        return "`userAccounts`: [{`name`: `ops`, `password`: `" + password + "`}]";
    }

    private static List<String> rules(List<Violation> violations) {
        return violations.stream().map(Violation::rule).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            hunter2 | true
            [parameters('plain')] | true
            [parameters('plainDefault')] | true
            [parameters('secure')] | false
            [if(empty(parameters('plain')), null(), parameters('secure'))] | false
            [listKeys(parameters('plain'), '2023-01-01').keys[0].value] | false
            <password> | false
            ${PASSWORD} | false
            """)
    void aPasswordMustComeByASecureParameter(String password, boolean warns) {
        List<Violation> found = poolWith(PARAMETERS, user(password)).validate();

        assertThat(rules(found)).isEqualTo(warns ? List.of("secret-in-file") : List.of());
        assertThat(found.toString()).doesNotContain("hunter2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            https://a.blob.core.windows.net/c/f?sv=1&sig=hunter2 | true
            https://ops:hunter2@example.test/f | true
            https://a.blob.core.windows.net/c/f | false
            https://team@example.test:8443/f?sig=$SIGNATURE | false
            """)
    void soMustASignedUrl(String url, boolean warns) {
        String task =
                "`startTask`: {`commandLine`: `run`, `resourceFiles`: [{`filePath`: `f`, `httpUrl`: `" + url + "`}]}";

        assertThat(rules(poolWith("", task).validate())).isEqualTo(warns ? List.of("secret-in-file") : List.of());
    }

    @Test
    void aGivenValueIsJudgedByItsParameterAndArgumentsAreNotJudged() {
        Definitions given = Definitions.in(GROUP).parameter("plain", "hunter2").parameter("secure", "hunter2");
        List<Definition> pools = given.read(template(
                PARAMETERS,
                pool("acct/open", "", user("[parameters('plain')]")),
                pool("acct/closed", "", user("[parameters('secure')]"))));

        assertThat(pools).map(one -> rules(one.validate())).containsExactly(List.of("secret-in-file"), List.of());
        assertThat(pools.get(0).args().validate()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"hunter2, true", "'', false", "[newGuid()], false"})
    void aSecureParameterHasNoDefaultWrittenOut(String value, boolean warns) {
        Path file = template(
                "`parameters`: {`secure`: {`type`: `secureString`,\n `defaultValue`: `" + value + "`}},",
                pool("acct/p", "", user("[parameters('secure')]")));

        String report =
                Definitions.in(GROUP).check(List.of(file), Validation.on()).toString();

        assertThat(report.contains("main.json:2: warning secure-parameter-default"))
                .as(report)
                .isEqualTo(warns);
        assertThat(report).doesNotContain("hunter2", "secret-in-file");
    }
}
