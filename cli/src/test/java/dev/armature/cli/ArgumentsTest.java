package dev.armature.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is typed on the command line, rightly or not. */
class ArgumentsTest extends WithCommandLine {
    private static final String POOL = "src/test/resources/pool.json";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--parameters storageKey=Hunter2",
                "--parameters=storageKey=Hunter2",
                "-p slots=1 token=Hunter2",
                "-p token=two Hunter2",
                "-p token= Hunter2",
                "-p token Hunter2",
                "-p token:Hunter2",
                "-p token:Hunter2==",
                "token=Hunter2",
                "--parameters {\"token\":{\"value\":\"Hunter2\"}}",
                "--parameters {\"token\": {\"value\": \"Hunter2\" }}",
                "-p {\"token\":{\"value\":\"Hunter2==\"}}",
                "--parameters https://files.example/p.json?sig=Hunter2",
                "--parameter token=Hunter2",
                "--parameter=token=Hunter2",
                "--password Hunter2",
                "--endpoint -ptoken=Hunter2",
                "--format token=Hunter2"
            })
    void aValueThatIsGivenWronglyIsNotRepeated(String words) {
        String runId = GROUP + "Microsoft.ContainerService/fleets/shop/updateRuns/r";
        for (String command : List.of(
                "check " + POOL,
                "check --format json " + POOL,
                "check --format sarif " + POOL,
                "convert --to java " + POOL,
                "plan " + POOL + " --subscription sub -g rg",
                "apply --yes " + POOL + " --subscription sub -g rg",
                "status " + POOL + " --subscription sub -g rg",
                "simulate --burst 1x1m " + POOL,
                "delete " + ACCOUNT + "/pools/p",
                "run start " + runId,
                "chek " + POOL)) {
            Run run = run(command + " --endpoint " + fake.endpoint() + " " + words);

            assertThat(run.toString()).as(command).doesNotContain("Hunter2");
            assertThat(run.code()).as(command).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -p slots=1 token=x       | Argument 5 is no file | Put -p before each NAME=VALUE
            --parameters {"a":1}     | -p and --parameters   | Save JSON in a file
            -p token=@pom.xml        | "token"               | $(cat FILE)
            -p slots=1 missing.json  | missing.json:1        | there is no such file
            --parameters missing.yml | missing.yml:1         | there is no such file
            --parameter=slots=1      | '--parameter=***'     | --parameters
            src                      | src:1                 | this is a folder
            """)
    void theMessageSaysWhereAndWhatToDo(String words, String place, String advice) {
        assertThat(run("check " + POOL + " " + words).err()).contains(place, advice);
    }

    @Test
    void eitherOptionTakesAFileOrAValueAndAValueWins() {
        Path template =
                file("a=b.json", """
                {"parameters": {"label": {"type": "string"}}, "resources": [%s]}""".formatted(pool("p", "D2s_v5", 1, ", 'displayName': '[parameters(`label`)]'")
                        .replace('\'', '"')
                        .replace('`', '\'')));
        Path values = file("env=prod.json", "{\"parameters\": {\"label\": {\"value\": \"saved\"}}}");
        String check = "check --format json " + template;

        assertThat(run(check + " -p @" + values).out()).contains("saved");
        assertThat(run(check + " --parameters label=@typed --parameters " + values)
                        .out())
                .contains("@typed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            simulate f --price 0,19                  | expected a number such as 12 or 0.19, not '0,19'
            simulate f --price 2d                    | expected a number
            simulate f --slots 1.5                   | expected a whole number, not '1.5'
            simulate f --slots 99999999999           | expected a smaller number
            simulate f --seed x                      | expected a whole number
            simulate f --start 2026-03-02            | expected a date and time such as 2026-03-02T08:00:00Z
            simulate f --leaving-nodes-count yes     | expected true or false
            check f --endpoint ^                     | expected a URL
            fake --port x                            | expected a whole number
            simulate @ --burst 1x1m --price -1       | A price must be from 0 to 1000000000000, not -1
            """)
    void aValueOfTheWrongFormIsToldWithoutJavasTypes(String line, String words) {
        assertThat(run(line.replace("@", POOL)).err()).contains(words).doesNotContain("java", "Exception");
    }
}
