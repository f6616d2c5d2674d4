package dev.armature.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.armature.core.sample.Caching;
import dev.armature.core.sample.Farm;
import dev.armature.core.sample.FarmArgs;
import dev.armature.core.sample.Farms;
import dev.armature.core.sample.Parts.ItemArgs;
import dev.armature.core.sample.Parts.ScaleSettings;
import dev.armature.core.sample.State;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class EditByPathTest {

    private final FarmArgs bare =
            FarmArgs.builder().resourceGroupName("rg").accountName("farm").build();
    private final FarmArgs labelled = bare.with("metadata", List.of(item("a", "1"), item("b", "2"), item("A", "3")));

    private static ItemArgs item(String name, String value) {
        return ItemArgs.builder().name(name).value(value).build();
    }

    @Test
    void takesAModelATypedValueOrAPlainOneAndMakesParents() {
        FarmArgs expected =
                bare.toBuilder().scaleSettings(ScaleSettings.fixed(3)).build();

        assertThat(bare.with("scaleSettings", ScaleSettings.fixed(3))).isEqualTo(expected);
        assertThat(bare.with("scaleSettings", Map.of("fixed_scale", Map.of("targetDedicatedNodes", 3))))
                .isEqualTo(expected);
        assertThat(bare.with("scaleSettings.fixedScale.targetDedicatedNodes", "3"))
                .isEqualTo(expected);
        for (Object timeout : List.of(Duration.ofMinutes(20), "PT20M", "00:20:00")) {
            String path = "scaleSettings.fixedScale.resizeTimeout";
            assertThat(bare.with(path, timeout).get(path)).contains(Duration.ofMinutes(20));
        }
        for (Object state : List.of(State.ENABLED, "enabled")) {
            assertThat(bare.with("interNodeCommunication", state).interNodeCommunication())
                    .contains(State.ENABLED);
        }
    }

    @Test
    void picksItemsByIndexByNameOrAllAtOnce() {
        assertThat(labelled.with("metadata[1].value", "x").get("metadata[*].value"))
                .contains(List.of("1", "x", "3"));
        assertThat(labelled.with("metadata['a'].value", "x").get("metadata[*].value"))
                .contains(List.of("x", "2", "x"));
        assertThat(labelled.with("metadata[*].value", "x").get("metadata[*].value"))
                .contains(List.of("x", "x", "x"));
        assertThat(labelled.without("metadata['a']").metadata()).containsExactly(item("b", "2"));
        assertThat(labelled.without("metadata[*]")).isEqualTo(bare);
    }

    @Test
    void addsAnItemWithANewNameOrTheNextIndex() {
        assertThat(labelled.with("metadata['c'].value", "4").metadata())
                .hasSize(4)
                .endsWith(item("c", "4"));
        assertThat(labelled.with("metadata[3]", item("c", "4")).metadata())
                .hasSize(4)
                .endsWith(item("c", "4"));
    }

    @Test
    void findsAResponsesItemByItsName() {
        Farm farm = Farm.fromJson(Farms.plain());

        assertThat(farm.get("startTask.resourceFiles['prepare-node.sh']"))
                .isPresent()
                .isEqualTo(farm.get("startTask.resourceFiles[0]"));
        assertThat(farm.get("startTask.resourceFiles['other']")).isEmpty();
    }

    @Test
    void changesNothingWhereNothingStands() {
        for (String path : List.of(
                "startTask.commandLine",
                "metadata[2].value",
                "metadata['a']",
                "tags.a",
                "startTask.additionalProperties.a")) {
            assertThat(bare.without(path)).as(path).isEqualTo(bare);
        }
        assertThat(bare.with("startTask.resourceFiles[*].fileMode", "0644")).isEqualTo(bare);
    }

    @Test
    void editsTagsAndUnknownProperties() {
        FarmArgs edited = bare.with("tags.cost.centre", "42").with("additionalProperties.properties.later[0].on", true);

        assertThat(edited.toJson())
                .isEqualTo(
                        "{\"tags\":{\"cost.centre\":\"42\"},\"properties\":{\"taskSlotsPerNode\":1,\"later\":[{\"on\":true}]}}");
        assertThat(edited.without("tags['cost.centre']").without("additionalProperties.properties.later"))
                .isEqualTo(bare);
    }

    @Test
    void keepsAnUnknownSecretElsewhere() {
        FarmArgs users = bare.with("userAccounts['ann'].password", Secret.unknown())
                .with("userAccounts['bob'].password", "hunter2")
                .with("userAccounts['bob'].sshPrivateKey", Secret.unknown())
                .with("vmSize", "Standard_D2s_v5");

        assertThat(users.get("userAccounts[*].password")).contains(List.of(Secret.unknown(), Secret.of("hunter2")));
        assertThat(users.get("userAccounts[1].sshPrivateKey")).contains(Secret.unknown());
    }

    @Test
    void namesThePathAndTheFault() {
        assertRefused(
                () -> bare.with("startTask.comandLine", "x"), "startTask.comandLine", "Did you mean commandLine?");
        assertRefused(() -> bare.without("vmSise"), "vmSise", "Did you mean vmSize?");
        assertRefused(() -> bare.with("taskSlotsPerNode", "many"), "taskSlotsPerNode", "expected a whole number");
        assertRefused(
                () -> bare.with("startTask", item("a", "1")), "startTask", "expected a StartTask, found a ItemArgs");
        assertRefused(() -> bare.with("userAccounts", List.of(item("a", "1"))), "userAccounts", "expected a UserArgs");
        assertRefused(
                () -> bare.with("interNodeCommunication", Caching.NONE), "interNodeCommunication", "found a Caching");
        assertRefused(() -> bare.with("metadata[0].name", "a"), "metadata[0].name", "the required value is missing");
        assertRefused(() -> bare.with("metadata[1]", item("a", "1")), "metadata[1]", "would leave a gap");
        assertRefused(() -> bare.without("accountName"), "accountName", "the required accountName is missing");
        assertRefused(
                () -> bare.with("additionalProperties.vmSize", "x"), "vmSize", "cannot be an additional property");
    }

    private static void assertRefused(ThrowingCallable edit, String path, String fault) {
        assertThatIllegalArgumentException().isThrownBy(edit).withMessageContainingAll(path, fault);
    }
}
