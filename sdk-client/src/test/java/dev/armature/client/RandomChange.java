package dev.armature.client;

import static dev.armature.client.Specimens.SUBSCRIPTION;

import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.core.ResourceArgs;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Busy pools and a fleet with children, a random change to them, and what is allowed for it. */
final class RandomChange {
    static final String NEW_SIZE = "Standard_D8s_v5";

    final List<ResourceArgs<?>> before = new ArrayList<>();
    final List<ResourceArgs<?>> after = new ArrayList<>();

    /** These are live, and in no plan. */
    final List<ResourceArgs<?>> bystanders = new ArrayList<>(List.of(Specimens.pool("bystander")));

    final boolean isDraining;
    final boolean isRecycling;
    final boolean isReplacing;
    boolean mayKill;

    private final Random random;

    RandomChange(Random random) {
        this.random = random;
        isDraining = random.nextInt(4) > 0;
        isRecycling = isDraining && random.nextBoolean();
        isReplacing = random.nextInt(4) > 0;
        for (int i = random.nextInt(3); i >= 0; i--) {
            pool("pool" + i);
        }
        if (random.nextBoolean()) {
            fleet();
        }
        Collections.shuffle(after, random);
    }

    PlanSet plan(ArmClient arm) {
        PlanSet plans = arm.plan(SUBSCRIPTION, after);
        plans = isDraining ? plans.draining(Duration.ofHours(6)) : plans;
        plans = isRecycling ? plans.recycling() : plans;
        return isReplacing ? plans.allowingReplacement() : plans;
    }

    private void pool(String name) {
        PoolArgs pool = Specimens.pool(name)
                .with("scaleSettings", random.nextInt(4) == 0 ? WithBusyPool.AUTO : ScaleSettingsArgs.fixed(3, 1));
        if (random.nextInt(6) > 0) {
            before.add(pool);
        }
        after.add(changed(changed(pool)));
    }

    private PoolArgs changed(PoolArgs pool) {
        return switch (random.nextInt(10)) {
            case 0, 1 -> pool.with("vmSize", NEW_SIZE);
            case 2, 3 -> pool.with("scaleSettings", ScaleSettingsArgs.fixed(random.nextInt(6), random.nextInt(2)));
            case 4 -> {
                mayKill |= !isDraining;
                yield pool.with("scaleSettings", ScaleSettingsArgs.fixed(1))
                        .with("scaleSettings.fixedScale.nodeDeallocationOption", "Requeue");
            }
            case 5 -> pool.with("scaleSettings", WithBusyPool.AUTO);
            case 6 -> pool.with("startTask.commandLine", "true");
            case 7 -> pool.with("tags.team", "fx");
            case 8 -> {
                mayKill |= isReplacing && !isDraining;
                yield pool.with("applicationLicenses[0]", "maya");
            }
            default -> pool;
        };
    }

    private void fleet() {
        boolean moves = random.nextInt(3) == 0;
        before.addAll(List.of(Shop.fleet("eastus"), Shop.strategy("")));
        after.add(Shop.fleet(moves ? "westus" : "eastus"));
        after.add(Shop.strategy(random.nextBoolean() ? ",'afterStageWaitInSeconds':60" : ""));
        if (!moves) {
            bystanders.add(Shop.member("bystander", "own"));
        }
        int members = 1 + random.nextInt(4);
        int shift = random.nextInt(3) == 0 ? 1 : 0;
        for (int i = 0; i < members; i++) {
            if (random.nextInt(5) > 0) {
                before.add(Shop.member("m" + i, "c" + i));
            }
            after.add(Shop.member("m" + i, "c" + (i + shift) % members)
                    .with("group", random.nextBoolean() ? "first" : "last"));
        }
    }
}
