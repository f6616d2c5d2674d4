package dev.armature.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.core.JsonReadException;
import dev.armature.core.ResourceId;
import dev.armature.core.Severity;
import dev.armature.core.Validation;
import dev.armature.core.Violation;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No key of a file is dropped unsaid, and a value means in a file what it means to the core's reader. */
class KeysAndScalarsTest extends FileTest {
    private static final ResourceId POOL =
            GROUP.child("Microsoft.Batch/batchAccounts", "acct").child("pools", "p");

    private Definition dataPlane(String more) {
        return only(IN_ACCOUNT.read(
                file("pool.json", "{`id`: `p`, `vmSize`: `Standard_D2s_v5`, " + MACHINE + ",\n" + more + "}")));
    }

    private Definition entry(String top, String properties) {
        return only(IN_ACCOUNT.read(template("", pool("acct/p", top, properties))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            `scaleSettings`: {`fixedScale`: {`targetDedicatedNodes`: 7}} § scaleSettings.fixedScale.targetDedicatedNodes § 7
            `applicationPackages`: [{`id`: `/a`}] § applicationPackages[0].id § /a
            `applicationPackageReferences`: [{`id`: `/a`}] § applicationPackages[0].id § /a
            `certificates`: [{`id`: `/c`}] § certificates[0].id § /c
            `interNodeCommunication`: `Enabled` § interNodeCommunication § Enabled
            `tags`: {`owner`: `ops`} § tags.owner § ops
            `enableAutoScale`: `TRUE`, `autoScaleFormula`: `f` § scaleSettings.autoScale.formula § f
            """)
    void aDataPlanePoolKeepsArmsKeys(String given, String path, String value) {
        assertThat(valueAt(dataPlane(given), path)).hasToString(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            `scaleSettings`: {`fixedScale`: {}}, `targetDedicatedNodes`: 1 § "scaleSettings" is also set
            `deploymentConfiguration`: {} § "deploymentConfiguration" is also set by another key on line 1
            `targetDedicatedNodes`: 1, `targetDedicated`: 2 § "targetDedicatedNodes" is also set
            `displayName`: `a`, `DisplayName`: `b` § "DisplayName" is also set
            `startTask`: {`runElevated`: true, `userIdentity`: {`userName`: `u`}} § "userIdentity" is also set
            `enableAutoScale`: `ture` § enableAutoScale cannot be read: expected true or false
            `enableAutoScale`: `on` § enableAutoScale cannot be read: expected true or false
            `enableInterNodeCommunication`: `yes` § enableInterNodeCommunication cannot be read
            `startTask`: {`runElevated`: 1} § runElevated cannot be read
            """)
    void whatADataPlanePoolSaysTwiceOrUnclearlyIsRefused(String given, String words) {
        assertThatThrownBy(() -> dataPlane(given)).hasMessageContainingAll("pool.json:2: ", words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            `enableAutoScale`: true, `autoScaleFormula`: `$TargetDedicatedNodes = 1;`, `targetDedicatedNodes`: 2 § scale-exactly-one
            `autoScaleEvaluationInterval`: `PT5M`, `targetDedicatedNodes`: 2 § scale-exactly-one
            `state`: `present` § unknown-property
            `currentDedicatedNodes`: 2 § property-ignored
            """)
    void whatADataPlanePoolCannotSendIsAViolation(String given, String rule) {
        assertThat(dataPlane(given).validate()).extracting(Violation::rule).contains(rule);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            `location`: `westus`,        § `displayName`: `d`          § property-ignored
            `@options`: {`retryOn`: []}, § `displayName`: `d`          § property-ignored
            `comments`: `c`,             § `currentDedicatedNodes`: 2  § property-ignored
            `metadata`: {`note`: `n`},   § `tags`: {`a`: `b`}          § unknown-property
            `poolName`: `other`,         § `displayName`: `d`          § value-type
            """)
    void whatAnEntryCannotSendIsAViolation(String top, String properties, String rule) {
        assertThat(entry(top, properties).validate())
                .extracting(Violation::rule)
                .containsExactly(rule);
    }

    @Test
    void anIgnoredKeyIsAWarningLikeAnyOther() {
        Definition found = entry("`location`: `westus`,", "");
        assertThat(found.validate(Validation.skipping("property-ignored"))).isEmpty();
        assertThat(found.validate(Validation.on().warningsAsErrors()))
                .extracting(Violation::severity)
                .containsExactly(Severity.ERROR);
    }

    @Test
    void aPoolsMetadataIsNotTakenForTheEntrysNotes() {
        assertThat(valueAt(entry("`metadata`: [{`name`: `a`, `value`: `b`}],", ""), "metadata['a'].value"))
                .isEqualTo("b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"scope", "resourceGroup", "subscriptionId"})
    void anEntryCannotNameAScopeOfItsOwn(String key) {
        assertThatThrownBy(() -> entry("`" + key + "`: `far`,", "")).hasMessageContaining(key + " is not read here");
    }

    @Test
    void aBodyGivesItsAddressInAnySpelling() {
        Path body = file(
                "b.json", "{`resource_group_name`: `rg`, `account_name`: `acct`, `pool_name`: `p`, " + VALID + "}");
        assertThat(only(Definitions.anywhere().read(body)).args().id("sub")).isEqualTo(POOL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"`latest`", "`2024-7-1`", "`2024-13-01`", "`2024-07-01 `", "``", "2024", "{}"})
    void aMalformedApiVersionIsRefused(String version) {
        String pool = pool("acct/p", "", "").replace("`2024-07-01`", version);
        for (Path file : List.of(template("", pool), file("body.json", pool.replace("`name`: `acct/p`,", "")))) {
            assertThatThrownBy(() -> IN_ACCOUNT.read(file)).hasMessageContaining("is not in the form 2024-07-01");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "`startTask`: {`waitForSuccess`: @}",
                "`taskSlotsPerNode`: @",
                "`displayName`: @",
                "`interNodeCommunication`: @",
                "`scaleSettings`: {`fixedScale`: {`resizeTimeout`: @}}",
                "`userAccounts`: [{`name`: `u`, `password`: @}]",
                "`identity`: {`type`: `UserAssigned`, `userAssignedIdentities`: {`/i`: @}}"
            })
    void aFileAndTheCoreReadEachValueAlike(String field) {
        for (String value :
                "true,`True`,`on`,`yes`,`ture`,1,1.0,1.30,1e2,` 2 `,3000000000,``,null,`enabled`,`0:15:00`,{},[]"
                        .split(",", -1)) {
            String body = "{" + VALID + ", " + field.replace("@", value) + "}";
            assertThat(outcome(() -> only(IN_ACCOUNT.name("p").read(file("b.json", body)))
                            .args(PoolArgs.class)))
                    .as(body)
                    .isEqualTo(outcome(() -> PoolArgs.fromJson(POOL, body.replace('`', '"'))));
        }
    }

    private static Object outcome(Supplier<PoolArgs> reading) {
        try {
            return reading.get();
        } catch (DefinitionException | JsonReadException e) {
            return "refused";
        }
    }

    @Test
    void onlyIfNotExistsIsNotSentAndSurvivesAnExport() {
        Definition found = entry("`@options`: {`onlyIfNotExists`: []},", "");
        assertThat(found.isOnlyIfAbsent()).isTrue();
        assertThat(found.validate()).isEmpty();
        assertThat(found.args()).isEqualTo(entry("", "").args());
        assertThat(entry("", "").isOnlyIfAbsent()).isFalse();

        Export export = Export.ofDefinitions(List.of(found));
        assertThat(only(IN_ACCOUNT.read(file("again.json", export.toTemplate())))
                        .isOnlyIfAbsent())
                .isTrue();
        assertThat(export.toJava()).contains("only if it does not exist");
    }
}
