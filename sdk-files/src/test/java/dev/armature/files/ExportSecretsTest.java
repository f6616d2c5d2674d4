package dev.armature.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.v20240701.Pool;
import dev.armature.fixtures.Samples;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a log masks, no export shows, unless it is asked to reveal. */
class ExportSecretsTest extends FileTest {
    private static List<String> bothForms(Export export) {
        return List.of(export.toTemplate(), export.toJava());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "`startTask`: {`commandLine`: `login hunter2`}",
                "`startTask`: {`environmentSettings`: [{`name`: `KEY`, `value`: `hunter2`}]}",
                "`startTask`: {`containerSettings`: {`imageName`: `i`, `containerRunOptions`: `-e P=hunter2`}}",
                "`startTask`: {`resourceFiles`: [{`httpUrl`: `https://h.example/f?sig=hunter2`}]}",
                "`startTask`: {`novelty`: [`hunter2`]}",
                "`mountConfiguration`: [{`nfsMountConfiguration`: {`source`: `a:/b`, `relativeMountPath`: `m`, `mountOptions`: `hunter2`}}]",
                "`novelty`: {`key`: `hunter2`}"
            })
    void whatALogMasksIsWrittenOnlyWhenRevealed(String properties) {
        Definition found = poolWith("", properties);
        assertThat(found.args().toString()).doesNotContain("hunter2");

        for (Export export : List.of(Export.ofDefinitions(List.of(found)), Export.of(List.of(found.args())))) {
            assertThat(bothForms(export)).noneMatch(text -> text.contains("hunter2"));
            assertThat(export.toTemplate()).contains("\"type\": \"secure");
            assertThat(bothForms(export.revealing())).allMatch(text -> text.contains("hunter2"));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "`userAccounts`: [{`name`: `u`, `password`: `hunter2`}]",
                "`startTask`: {`commandLine`: `[concat('login ', parameters('s'))]`}",
                "`novelty`: {`key`: `[parameters('s')]`}"
            })
    void aSecretOrASecureParameterIsNeverWritten(String properties) {
        Definition found =
                poolWith("`parameters`: {`s`: {`type`: `secureString`, `defaultValue`: `hunter2`}},", properties);
        assertThat(found.args().toJson()).contains("hunter2");
        assertThat(bothForms(Export.ofDefinitions(List.of(found)).revealing()))
                .noneMatch(text -> text.contains("hunter2"));
    }

    @Test
    void anUnknownPropertyThatIsNullAsksForNothing() {
        assertThat(bothForms(Export.ofDefinitions(List.of(poolWith("", "`novelty`: null")))))
                .allMatch(text -> text.contains("novelty"))
                .noneMatch(text -> text.contains("env(") || text.contains("parameters("));
    }

    @Test
    void aSecretThatTheServiceWithheldBecomesAParameter() {
        Pool pool =
                Pool.fromJson(Samples.pool().replaceFirst("\"vmSize\"", "\"userAccounts\": [{\"name\": \"u\"}], $0"));
        assertThat(Export.of(List.of(pool.toArgs())).revealing().toTemplate())
                .containsPattern("UserAccounts0Password\": \\{[^}]*}[^}]*secureString")
                .contains("\"password\": \"[parameters(");
    }
}
