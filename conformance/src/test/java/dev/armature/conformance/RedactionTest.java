package dev.armature.conformance;

import static dev.armature.conformance.Reference.tree;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.Pools;
import dev.armature.batch.v20240701.inputs.MetadataItemArgs;
import dev.armature.batch.v20240701.inputs.ResourceFileArgs;
import dev.armature.client.Plan;
import dev.armature.core.ArmJson;
import dev.armature.core.JsonReadException;
import dev.armature.core.Secret;
import dev.armature.core.Validation;
import dev.armature.fixtures.Samples;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RedactionTest {
    private final Pool pool = Pool.fromJson(Samples.fullPool());

    @Test
    void secretsReachTheWire() {
        List<String> secrets = Pattern.compile("sample-secret-[a-z-]+")
                .matcher(Samples.fullPool())
                .results()
                .map(MatchResult::group)
                .toList();
        String body = Pools.createOrUpdate("sub", pool.toArgs(), Validation.off())
                .body()
                .orElseThrow();

        assertThat(secrets).hasSizeGreaterThan(10);
        assertThat(List.of(pool.toJson(), pool.toPrettyJson(), body))
                .allSatisfy(wire -> assertThat(wire).contains(secrets));
    }

    @Test
    void secretsReachNothingThatPeopleRead() {
        var request = Pools.createOrUpdate("sub", pool.toArgs(), Validation.off());

        assertThat(List.of(
                        pool.toString(),
                        pool.toRedactedJson(),
                        pool.toArgs().toString(),
                        pool.toArgs().toRedactedJson(),
                        request.toString()))
                .allSatisfy(text -> assertThat(text)
                        .containsAnyOf("every-field", "every field")
                        .doesNotContain("sample-secret", "warm-cache"));
        assertThat(Secret.of("hunter2").toString()).doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"AccountName=a;AccountKey=hunter2==;EndpointSuffix=b", "Endpoint=sb://a;SharedAccessKey=hunter2="
            })
    void aConnectionStringsKeyIsMasked(String text) {
        assertThat(pool.toArgs().with("metadata[0].value", text).toString()).doesNotContain("hunter2");
    }

    @Test
    void aSecretIsRefusedWhereItWouldBeShown() {
        Secret secret = Secret.of("hunter2");
        var args = pool.toArgs();

        for (String path : List.of("metadata[\"token\"].value", "tags.key", "displayName")) {
            assertThatThrownBy(() -> args.with(path, secret))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContainingAll(path, "would show it")
                    .hasMessageNotContaining("hunter2");
        }
        assertThatThrownBy(() -> ArmJson.fromMap(Map.of("name", "token", "value", secret), MetadataItemArgs.class))
                .hasMessageContaining("would show it");
        for (String path : List.of(
                "startTask.environmentSettings['KEY'].value",
                "deploymentConfiguration.virtualMachineConfiguration.extensions[0].protectedSettings.key")) {
            assertThat(args.with(path, secret).toJson()).contains("hunter2");
            assertThat(args.with(path, secret).toString()).doesNotContain("hunter2");
        }
    }

    @Test
    void redactedJsonKeepsTheRest() {
        var redacted = tree(pool.toRedactedJson());

        assertThat(redacted.at("/properties/startTask/environmentSettings/0/name")
                        .asText())
                .isEqualTo("LICENCE_KEY");
        assertThat(redacted.at("/properties/startTask/resourceFiles/0/httpUrl").asText())
                .startsWith("https://renderassets.blob.core.windows.net/scenes/index.bin?sp=r&sig=");
        assertThat(redacted.at("/properties/metadata/0/value").asText()).isEqualTo("preview");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "?sig=abc123",
                "?sp=r&sig=abc123&se=2031",
                "?SIG=abc123",
                "?sig=x%2Babc123%3D",
                "?sig=a&sig=abc123"
            })
    void aUrlsSignatureIsMasked(String query) {
        var file = ResourceFileArgs.builder()
                .httpUrl("https://files.example/f" + query)
                .build();

        assertThat(file.toJson()).contains(query);
        assertThat(file.toString()).contains("https://files.example/f").doesNotContain("abc123");
    }

    @ParameterizedTest
    @CsvSource({
        "https://ann:hunter2@files.example/f,                   https://ann:***@files.example/f",
        "ftp://ann:hun@ter2@files.example:21/f,                 ftp://ann:***@files.example:21/f",
        "https://hunter2@git.example/f,                         https://***@git.example/f",
        "https://s3.example/f?X-Amz-Signature=hunter2&a=1,      https://s3.example/f?X-Amz-Signature=***&a=1",
        "https://s3.example/f?X-Amz-Security-Token=hunter2,     https://s3.example/f?X-Amz-Security-Token=***",
        "https://files.example/f?access_token=hunter2,          https://files.example/f?access_token=***",
        "https://files.example:8443/by/ann@example?to=a@b,      https://files.example:8443/by/ann@example?to=a@b",
        "abfss://scenes@files.example/f,                        abfss://scenes@files.example/f"
    })
    void onlyTheCredentialsOfAUrlAreMasked(String url, String shown) {
        assertThat(ResourceFileArgs.builder().httpUrl(url).build().toString()).contains('"' + shown + '"');
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mountConfiguration[*].azureBlobFileSystemConfiguration.blobfuseOptions",
                "mountConfiguration[*].azureFileShareConfiguration.mountOptions",
                "mountConfiguration[*].cifsMountConfiguration.mountOptions",
                "mountConfiguration[*].nfsMountConfiguration.mountOptions",
                "startTask.containerSettings.containerRunOptions"
            })
    void optionsShowInNoModelAndNoPlan(String path) {
        int mount = pool.mountConfiguration().size() - 1;
        while (mount > 0
                && pool.get(path.replace("*", "" + mount).replaceFirst("\\.\\w+$", ""))
                        .isEmpty()) {
            mount--;
        }
        var args = pool.toArgs().with(path.replace("*", "" + mount), "-e KEY=hunter2");
        Pool changed = Pool.fromJson(args.toJson());

        assertThat(changed.toJson()).contains("hunter2");
        assertThat(Plan.between(pool, args).changes()).isNotEmpty();
        assertThat(List.of(args, changed, Plan.between(pool, args), Plan.create("sub", args))
                        .toString())
                .doesNotContain("hunter2");
    }

    @Test
    void anUnknownPropertyShowsItsNameButNotItsValue() {
        Pool newer = Pool.fromJson(
                "{\"vmSize\":\"s\",\"token\":\"hunter2\",\"startTask\":{\"vault\":{\"key\":\"hunter2\"}}}");

        assertThat(List.of(newer.toString(), newer.toRedactedJson()))
                .allSatisfy(text -> assertThat(text).contains("token", "vault").doesNotContain("hunter2"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'userAccounts':[{'password':['hunter2']}]}",
                "{'userAccounts':[{'password':hunter2}]}",
                "{'userAccounts':[{'password':'hunter2",
                "{'startTask':{'commandLine':{'run':'hunter2'}}}",
                "{'startTask':{'resourceFiles':['https://files.example/f?sig=hunter2']}}",
                "{'deploymentConfiguration':{'virtualMachineConfiguration':{'extensions':[{'protectedSettings':'hunter2'}]}}}"
            })
    void anExceptionQuotesNoSecret(String json) {
        assertThatThrownBy(() -> Pool.fromJson(json.replace('\'', '"')))
                .isInstanceOf(JsonReadException.class)
                .satisfies(thrown -> {
                    for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
                        assertThat(cause.toString()).doesNotContain("hunter2");
                    }
                });
    }
}
