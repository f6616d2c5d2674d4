package dev.armature.core.json;

import static dev.armature.core.json.WayIn.refusedByAll;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.armature.core.ArmJson;
import dev.armature.core.JsonReadException;
import dev.armature.core.sample.Farm;
import dev.armature.core.sample.FarmArgs;
import dev.armature.core.sample.Farms;
import dev.armature.core.sample.Parts.DiskArgs;
import dev.armature.core.sample.Parts.FixedScale;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is wrong or has two meanings is refused, with its place and its cause. A backtick stands for a double quote. */
class RefusalsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {`taskSlotsPerNode`:2.5}                        | taskSlotsPerNode  | found a fraction
            {`taskSlotsPerNode`:2147483648}                 | taskSlotsPerNode  | fits in 32 bits
            {`taskSlotsPerNode`:1e999999999}                | taskSlotsPerNode  | fits in 32 bits
            {`taskSlotsPerNode`:`1,000`}                    | taskSlotsPerNode  | found a string
            {`taskSlotsPerNode`:true}                       | taskSlotsPerNode  | found a boolean
            {`taskSlotsPerNode`:`[parameters('n')]`}        | taskSlotsPerNode  | template expression
            {`allocationState`:`[variables('s')]`}          | allocationState   | template expression
            {`allocationState`:1}                           | allocationState   | expected a name such as
            {`startTask`:{`waitForSuccess`:1}}              | startTask.waitForSuccess | expected true or false, found a number
            {`startTask`:`@{commandLine=x}`}                | startTask         | ConvertTo-Json -Depth
            {`Properties`:{`vm_size`:{}}}                   | Properties.vm_size | expected a string, found an object
            {`properties`:[]}                               | properties        | expected an object, found an array
            {`metadata`:{`name`:`a`}}                       | metadata          | expected an array, found an object
            {`metadata`:[{},null,7]}                        | metadata[2]       | expected an object, found a number
            {`tags`:{`cost.centre`:[]}}                     | tags[`cost.centre`] | expected a string, found an array
            {`id`:`render-linux`}                           | id                | starts with /subscriptions/
            {`vmSize`:`a`,`properties`:{`VMSize`:`b`}}      | properties.VMSize | twice
            {`tags`:{`k`:`a`,`k`:`b`}}                      | tags.k            | twice
            {`vmSize`:`a`,`later`:1,`later`:2}              | later             | twice
            {`vmSize`:`a`,`later`:1e9999999999}             | later             | exponent
            {`vmSize`:NaN}                                  | vmSize            | finite number
            {`vmSize`:None}                                 | vmSize            | word without double quotes
            {`vmSize`:007}                                  | vmSize            | malformed
            {`vmSize`:'a'}                                  | vmSize            | found a single one
            {`vmSize`:`C:\\Users`}                          | vmSize            | backslash
            {`vmSize`:`a` `name`:`b`}                       | vmSize            | expected a comma
            {`vmSize`:`a`]                                  | vmSize            | closing bracket
            {`metadata`:[{`name`:`a                         | metadata[0].name  | cut short
            {`vmSize`=`a`}                                  | ~~                | expected a colon
            {vmSize:`a`}                                    | ~~                | key in double quotes
            ~ ~                                             | ~~                | is empty
            null                                            | ~~                | expected an object, found null
            `{\\`vmSize\\`:\\`a\\`}`                        | ~~                | encoded twice
            <!DOCTYPE html>                                 | ~~                | HTML
            WARNING: preview {`vmSize`:`a`}                 | ~~                | above the document
            {`vmSize`:`a`} done                             | ~~                | after the document
            {`vmSize`:`a`} {`vmSize`:`b`}                   | ~~                | readPage reads JSON Lines
            [{`vmSize`:`a`}]                                | ~~                | readPage
            {`value`:[{`vmSize`:`a`}]}                      | ~~                | readPage
            {`error`:{`code`:`Throttled`,`message`:`m`}}    | ~~                | with the code Throttled
            {`type`:`Microsoft.Web/sites`,`properties`:{}}  | ~~                | found a Microsoft.Web/sites
            {`id`:`/subscriptions/s/resourceGroups/g`}      | ~~                | found a Microsoft.Resources/resourceGroups
            {`contentVersion`:`1`,`resources`:[]}           | ~~                | template
            {`name`:`my-app`,`version`:`1.0.0`}             | ~~                | some other JSON
            {}                                              | ~~                | some other JSON
            """)
    void namesThePlaceAndTheCause(String json, String path, String cause) {
        JsonReadException refusal = refusedByAll(json.replace('`', '"'), Farm.class);
        assertThat(refusal).hasMessageStartingWith("Cannot read Farm: ").hasMessageContaining(cause);
        assertThat(refusal.path()).isEqualTo(path.replace('`', '"'));
        assertThat(refusal.line()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"03/04/2025 10:00\"",
                "\"2025-02-30\"",
                "\"2025-03-04T24:00:00Z\"",
                "\"2025-03-04T05:06:07 CET\"",
                "\"2025-03-04T05:06:07.1234567891Z\"",
                "\"+999999999-12-31T23:00-18:00\"",
                "1741680942"
            })
    void timesThatAreWrongOrInDoubt(String value) {
        assertThat(refusedByAll("{\"creationTime\":" + value + "}", Farm.class))
                .hasMessageContaining("expected a time");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "900",
                "\"900\"",
                "\"15:00\"",
                "\"P1M\"",
                "\"P1Y\"",
                "\"PT\"",
                "\"PT5S1M\"",
                "\"00:60:00\"",
                "\"P999999999999999999W\""
            })
    void durationsThatAreWrongOrInDoubt(String value) {
        assertThat(refusedByAll("{\"resizeTimeout\":" + value + "}", FixedScale.class))
                .hasMessageContaining("expected a duration");
    }

    @Test
    void aMarkdownFenceIsNamed() {
        assertThat(refusedByAll("```json\n{}\n```", Farm.class)).hasMessageContaining("Markdown");
    }

    @Test
    void givesTheLineAndColumnOfTheValue() {
        JsonReadException refusal =
                refusedByAll("{\r\n  \"name\": \"a\",\r\n  \"tags\": {\"\u00fc\": []}\r\n}", Farm.class);
        assertThat(List.of(refusal.line(), refusal.column())).containsExactly(3, 17);
    }

    @Test
    void argumentsNameAllThatIsMissing() {
        assertThat(refusedByAll("{}", DiskArgs.class)).hasMessageContaining("lun, diskSizeGB are missing");
        assertThat(refusedByAll("{\"properties\":{\"vmSize\":\"a\"}}", FarmArgs.class))
                .hasMessageContaining("FarmArgs.fromJson(id, body)")
                .hasMessageContaining("toArgs()");
    }

    @ParameterizedTest
    @ValueSource(strings = {"farm.json", "./farm.json", "/tmp/farm.json", "C:\\saved\\farm.json"})
    void aFileNameGivenAsTextIsCalledThat(String name) {
        assertThat(assertThrows(JsonReadException.class, () -> ArmJson.read(name, Farm.class)))
                .hasMessageContaining("a file's name in place of its content");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{`userAccounts`:[{`password`:PLANTED}]}",
                "{`userAccounts`:[{`password`:'PLANTED'}]}",
                "{`userAccounts`:[{`password`:`a`PLANTED`}]}",
                "{`userAccounts`:[{`password`:`a\\PLANTED`}]}",
                "{`userAccounts`:[{`password`:[`PLANTED`]}]}",
                "{`userAccounts`:[{`password`:{`PLANTED`:1}}]}",
                "{`userAccounts`:[{`password`:`PLANTED`,`password`:`PLANTED2`}]}",
                "{`userAccounts`:[{`name`:`a`,`PLANTED`}]}",
                "{`userAccounts`:[{`name`:`a`,`PLANTED`",
                "{`userAccounts`:[`PLANTED`]}",
                "{`later`:{`PLANTED`:1,`PLANTED`:2}}",
                "{`taskSlotsPerNode`:`PLANTED`}",
                "{`creationTime`:`PLANTED`}",
                "{`id`:`/subscriptions/s?sig=PLANTED`}",
                "{`type`:`PLANTED`}",
                "{`error`:{`code`:`key PLANTED`,`message`:`PLANTED`}}",
                "{`vmSize`:`a`}PLANTED",
                "PLANTED"
            })
    void noRefusalQuotesAValue(String json) {
        assertThat(refusedByAll(json.replace('`', '"'), Farm.class))
                .hasMessageNotContaining("PLANTED")
                .hasNoCause();
    }

    @Test
    void noDamageNearASecretBringsItOut() {
        String json = Farm.fromJson(Farms.full()).toJson();
        int refused = 0;
        for (int secret = json.indexOf("sample-secret");
                secret >= 0;
                secret = json.indexOf("sample-secret", secret + 1)) {
            for (int at = secret - 12; at < secret + 30; at++) {
                for (String rest : List.of("", json.substring(at + 1), '"' + json.substring(at))) {
                    try {
                        Farm.fromJson(json.substring(0, at) + rest);
                    } catch (JsonReadException e) {
                        assertThat(e).hasMessageNotContaining("secret").hasNoCause();
                        refused++;
                    }
                }
            }
        }
        assertThat(refused).isGreaterThan(1_000);
    }

    @Test
    void aFailureOfInputIsUnchecked(@TempDir Path folder) throws IOException {
        InputStream closed = InputStream.nullInputStream();
        closed.close();
        Path absent = folder.resolve("absent.json");
        assertThrows(UncheckedIOException.class, () -> ArmJson.read(closed, Farm.class));
        assertThrows(UncheckedIOException.class, () -> ArmJson.readPage(closed, Farm.class));
        assertThrows(
                UncheckedIOException.class,
                () -> ArmJson.stream(closed, Farm.class).toList());
        assertThrows(UncheckedIOException.class, () -> ArmJson.read(folder, Farm.class));
        assertThrows(
                UncheckedIOException.class,
                () -> ArmJson.stream(absent, Farm.class).close());
        assertThat(assertThrows(UncheckedIOException.class, () -> ArmJson.read(absent, Farm.class)))
                .hasMessageContaining("absent.json");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'$schema':'x','metadata':{'_generator':{}},'resources':[]} | a template",
                "{'id':'render','vmSize':'a','virtualMachineConfiguration':{}} | data-plane JSON",
                "param location string = resourceGroup().location | a Bicep file"
            })
    void aFileThatDefinesResourcesIsNamedForWhatItIs(String text, String kind) {
        assertThatThrownBy(() -> ArmJson.read(text.replace('\'', '"').getBytes(UTF_8), Farm.class))
                .hasMessageContainingAll(kind, "Definitions");
        assertThatThrownBy(() -> ArmJson.readPage(text.replace('\'', '"'), Farm.class))
                .hasMessageContainingAll(kind, "Definitions");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[@]", "{\"value\":[@]}", "@"})
    void aListOfTheDataPlaneSaysWhatToSaveInstead(String form) {
        String list = form.replace("@", "{\"id\":\"render\",\"state\":\"active\"}");

        assertThatThrownBy(() -> ArmJson.readPage(list, Farm.class)).hasMessageContainingAll("data-plane", "az rest");
        assertThatThrownBy(() -> ArmJson.stream(new ByteArrayInputStream(list.getBytes(UTF_8)), Farm.class)
                        .toList())
                .hasMessageContainingAll("data-plane", "az rest");
    }
}
