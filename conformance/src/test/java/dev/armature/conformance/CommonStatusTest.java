package dev.armature.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.armature.batch.common.PoolHealth;
import dev.armature.batch.v20240701.Pool;
import dev.armature.containerservice.common.MemberProgress;
import dev.armature.containerservice.common.RunProgress;
import dev.armature.containerservice.common.UpdatePhase;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.fixtures.Samples;
import java.time.Instant;
import org.junit.jupiter.api.Test;

/** Health and progress take the real models of their own kind of resource, and no other. */
class CommonStatusTest {
    private static final Instant NOW = Instant.parse("2025-03-12T12:00:00Z");
    private static final UpdateRun FAILED_RUN = UpdateRun.fromJson(Samples.failedRun());

    @Test
    void aFailureIsTheVeryMemberThatFailed() {
        RunProgress progress = FAILED_RUN.progress(NOW);
        MemberProgress failed = progress.members(UpdatePhase.FAILED).get(0);

        assertThat(progress.count(UpdatePhase.FAILED)).isOne();
        assertThat(failed.state()).isEqualTo("Failed");
        assertThat(progress.failures()).singleElement().isSameAs(failed);
    }

    @Test
    void aMissingStateIsUnknown() {
        RunProgress progress = RunProgress.of(UpdateRun.builder().build(), NOW);

        assertThat(progress.state()).isEqualTo("Unknown");
        assertThat(progress.phase()).isEqualTo(UpdatePhase.UNKNOWN);
    }

    @Test
    void anotherKindOfResourceIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PoolHealth.of(FAILED_RUN, NOW))
                .withMessage("pool must be a Pool, not UpdateRun");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RunProgress.of(Pool.fromJson(Samples.pool()), NOW))
                .withMessage("run must be an UpdateRun, not Pool");
    }
}
