package consumer;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.client.ArmClient;
import dev.armature.client.Plan;
import dev.armature.core.ResourceId;
import dev.armature.fixtures.FakeArm;
import dev.armature.fixtures.Samples;

/** Plans and applies a resize on FakeArm. The client knows no service, so Batch supplies the requests. */
final class Main {
    public static void main(String[] args) {
        try (FakeArm azure = FakeArm.start().seed(Samples.pool())) {
            ArmClient arm = ArmClient.builder().endpoint(azure.endpoint()).build();
            ResourceId id = Pool.fromJson(Samples.pool()).id();
            PoolArgs wanted = arm.send(Pools.get(id)).toArgs().toBuilder()
                    .scaleSettings(ScaleSettingsArgs.fixed(9))
                    .build();

            Plan<Pool> resize = arm.plan(id.subscriptionId(), wanted);
            arm.apply(resize);
            Plan<Pool> again = arm.plan(id.subscriptionId(), wanted);

            System.out.println(resize.action() + " " + again.action());
        }
    }
}
