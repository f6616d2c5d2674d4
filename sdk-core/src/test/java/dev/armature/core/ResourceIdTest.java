package dev.armature.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResourceIdTest {
    private static final String GROUP = "/subscriptions/sub/resourceGroups/Render";
    private static final String ACCOUNT = GROUP + "/providers/Microsoft.Batch/batchAccounts/farm";
    private static final String POOL = ACCOUNT + "/pools/linux";

    @Test
    void givesItsParts() {
        ResourceId id = ResourceId.parse(POOL);

        assertThat(id.subscriptionId()).isEqualTo("sub");
        assertThat(id.resourceGroupName()).contains("Render");
        assertThat(id.name()).isEqualTo("linux");
        assertThat(id.armType()).isEqualTo("Microsoft.Batch/batchAccounts/pools");
        assertThat(ResourceId.subscription("sub").resourceGroupName()).isEmpty();
    }

    @Test
    void childrenLeadDownAndParentsBackUp() {
        ResourceId pool = ResourceId.resourceGroup("sub", "Render")
                .child("Microsoft.Batch/batchAccounts", "farm")
                .child("pools", "linux");

        assertThat(Stream.iterate(pool, Objects::nonNull, id -> id.parent().orElse(null))
                        .map(ResourceId::toString))
                .containsExactly(POOL, ACCOUNT, GROUP, "/subscriptions/sub");
    }

    @Test
    void aNameMayBeOneOfTheKeywords() {
        ResourceId id =
                ResourceId.resourceGroup("providers", "providers").child("Microsoft.Batch/batchAccounts", "providers");

        assertThat(id.armType()).isEqualTo("Microsoft.Batch/batchAccounts");
        assertThat(id.parent()).contains(ResourceId.resourceGroup("providers", "providers"));
    }

    @Test
    void comparesIgnoringCaseAndPrintsAsSpelt() {
        String shouted = POOL.toUpperCase(Locale.ROOT);

        assertThat(ResourceId.parse(shouted))
                .isEqualTo(ResourceId.parse(POOL))
                .hasSameHashCodeAs(ResourceId.parse(POOL))
                .isNotEqualTo(ResourceId.parse(POOL + "2"))
                .hasToString(shouted);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".", "..", "a/b", "a\\b", "a?b=c", "a#b", "%2e%2e", "a\nb"})
    void noNameCanChangeThePathOrTheQuery(String name) {
        assertThatIllegalArgumentException().isThrownBy(() -> ResourceId.subscription(name));
        assertThatIllegalArgumentException().isThrownBy(() -> ResourceId.resourceGroup("sub", name));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ResourceId.parse(ACCOUNT).child("pools", name));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "linux",
                "/subscriptions/",
                "https://arm.invalid" + POOL,
                ACCOUNT + "/pools",
                GROUP + "/providers/Microsoft.Batch",
                POOL + "/../..",
                POOL + "?x=1",
                GROUP + "//x"
            })
    void refusesWhatIsNoId(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> ResourceId.parse(text));
    }
}
