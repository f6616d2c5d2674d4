package dev.armature.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolPatchArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.conformance.PublishedModule;
import dev.armature.core.ArmRequest;
import dev.armature.core.Validation;
import dev.armature.core.ValidationException;
import dev.armature.core.internal.rules.Validator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Rules that turn on the version at which a request is sent. */
class RequestVersionTest {
    private static final String NEWER = "2025-06-01";
    private static final PoolDraft KEYED =
            new PoolDraft(RuleCases.BATCH.base("customer-key").json());

    @Test
    void whatAVersionRemovedCannotBeSentAtIt() {
        PoolDraft tiered = PoolDraft.LINUX.with(
                PoolDraft.VM + ".dataDisks", "[{lun:0, diskSizeGB:1, storageAccountType:'Premium_LRS'}]");
        ArmRequest<Pool> put = Pools.createOrUpdate("sub", tiered.args());
        ArmRequest<Pool> clearing = Pools.update(
                tiered.args().id("sub"),
                PoolPatchArgs.builder().certificates(List.of()).build());

        assertThatThrownBy(() -> put.withApiVersion(NEWER))
                .isInstanceOf(ValidationException.class)
                .hasMessageContaining("now in the disk's managedDisk");
        assertThatThrownBy(() -> clearing.withApiVersion(NEWER)).hasMessageContaining("Key Vault");
        assertThat(Pools.createOrUpdate("sub", PoolDraft.LINUX.args())
                        .withApiVersion(NEWER)
                        .body())
                .isPresent();
    }

    @Test
    void aCustomersKeyOnTheOsDiskAloneNeedsTheNewerVersion() {
        ArmRequest<Pool> put = Pools.createOrUpdate("sub", KEYED.args());

        assertThat(Validator.validate(KEYED.args(PublishedModule.BATCH_2025_06_01), Validation.on()))
                .isEmpty();
        assertThat(put.withApiVersion(NEWER).body()).isPresent();
        assertThatThrownBy(() -> put.withApiVersion("2024-07-01"))
                .hasMessageContaining("disk-encryption-windows-targets");
    }
}
