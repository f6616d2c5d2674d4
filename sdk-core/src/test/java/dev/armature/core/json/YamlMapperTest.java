package dev.armature.core.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.armature.core.sample.FarmArgs;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class YamlMapperTest {
    private static FarmArgs read(String more) throws IOException {
        return new YAMLMapper().readValue("resourceGroupName: g\naccountName: a\n" + more, FarmArgs.class);
    }

    @Test
    void yamlsOwnSpellingsReadAsForAPlainRecord() throws IOException {
        FarmArgs args = read("""
                metadata:
                vmSize: ~
                displayName: True
                tags: {answer: no, version: 1.30, mask: 0x1F}
                startTask:
                  waitForSuccess: yes
                  resourceFiles: [{fileMode: 0644}]
                novelty: [True, Null]
                """);
        assertThat(args.toJson()).isEqualTo("""
                {"tags":{"answer":"no","version":"1.30","mask":"0x1F"},"novelty":[true,null],"properties":{"taskSlotsPerNode":1,\
                "startTask":{"resourceFiles":[{"fileMode":"0644"}],"waitForSuccess":true},"displayName":"True"}}""");
    }

    @Test
    void anErrorHasTheLineInTheYaml() {
        assertThatThrownBy(() -> read("startTask:\n  commandLine: |\n    a\n    b\n  maxTaskRetryCount: many\n"))
                .hasMessageContaining("startTask.maxTaskRetryCount, line 7)");
    }
}
