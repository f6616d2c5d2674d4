package dev.armature.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.armature.batch.v20240701.enums.InterNodeCommunicationState;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.batch.v20250601.Pool;
import dev.armature.batch.v20250601.PoolArgs;
import dev.armature.core.Severity;
import dev.armature.core.Validation;
import dev.armature.core.Violation;
import dev.armature.fixtures.Samples;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What happens where the compiler cannot keep two API versions apart. */
class MixedVersionsTest {
    private final PoolArgs pool = Pool.fromJson(Samples.pool()).toArgs();

    @Test
    void aValueOfAnotherVersionIsCalledThat() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pool.with("scaleSettings", ScaleSettingsArgs.fixed(1)))
                .withMessageContainingAll("two API versions", "v20250601", "v20240701", "ArmJson.convert");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pool.with("interNodeCommunication", InterNodeCommunicationState.ENABLED))
                .withMessageContaining("two API versions");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pool.get("scaleSettings", ScaleSettingsArgs.class))
                .withMessageContaining("two API versions");
    }

    @Test
    void aUsersRuleReachesEveryVersionThatHasNoneOfItsOwn() {
        Validation old = Validation.off().adding(dev.armature.batch.v20240701.PoolArgs.class, args -> broken("old"));
        Validation both = old.adding(PoolArgs.class, args -> broken("new"));

        assertThat(pool.validate(old)).map(Violation::rule).containsExactly("old");
        assertThat(pool.validate(both)).map(Violation::rule).containsExactly("new");
    }

    private static List<Violation> broken(String rule) {
        return List.of(Violation.of(rule, "tags", Severity.ERROR, "Broken."));
    }
}
