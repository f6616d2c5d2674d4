package dev.armature.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that look like a pool's, and are read, left unresolved or refused by name. */
class OtherFormsTest extends FileTest {
    @Test
    void thePortalHasTheNameAmongTheProperties() {
        Definition pool = only(IN_ACCOUNT.read(file("portal.json", "{`properties`: {`id`: `p1`, " + VALID + "}}")));

        assertThat(pool.name()).contains("p1");
        assertThat(pool.validate()).isEmpty();
    }

    @Test
    void aFileGroupIsUnresolved() {
        Definition pool = only(IN_ACCOUNT.read(file("groups.json", """
                {`pool`: {`properties`: {`id`: `p1`, `vmSize`: `Standard_D2s_v5`, %s,
                  `startTask`: {`commandLine`: `run`, `resourceFiles`: [{`source`: {`fileGroup`: `assets`}}]}}}}""".formatted(MACHINE))));

        assertThat(pool.unresolved()).containsOnlyKeys("startTask.resourceFiles");
        assertThat(pool.validate()).isEmpty();
    }

    @Test
    void aKeyTwiceInOneOfOurResourcesIsRefused() {
        assertThatThrownBy(() -> poolWith("", "`displayName`: `a`,\n`displayName`: `[concat('b')]`"))
                .hasMessageContaining("main.json:2: a key is given twice");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '^', textBlock = """
            set.json § {`startTask`: {`commandLine`: `run`}, `certificateReferences`: [], `metadata`: []} § az batch pool set
            main.tf § resource `azurerm_batch_pool` `p` { name = `p` } § terraform plan -out FILE, then terraform show -json FILE
            main.tf.json § {`resource`: {}} § terraform show -json FILE
            nextflow.config § /* Pools */ azure { batch { } } § only JSON, YAML and Bicep are read
            """)
    void whatIsNotReadIsNamed(String name, String text, String words) {
        assertThatThrownBy(() -> IN_ACCOUNT.read(file(name, text))).hasMessageContaining(words);
    }
}
