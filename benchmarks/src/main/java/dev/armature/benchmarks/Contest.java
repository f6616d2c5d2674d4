package dev.armature.benchmarks;

import com.azure.resourcemanager.batch.fluent.models.PoolInner;
import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.containerservice.v20260601.FleetMember;
import dev.armature.containerservice.v20260601.UpdateRun;
import dev.armature.core.ArmJson;
import dev.armature.core.Model;
import dev.armature.fixtures.Samples;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Work on the same bytes by several sides: the yardstick, Armature, and then Microsoft if it can take part. */
public enum Contest {
    READ_POOL("Read a 3 KB pool", "The floor"),
    READ_NEW_POOL("Read a small pool, dense in times, with an unknown block", "The floor"),
    READ_FULL_POOL("Read a pool with every field set", "The floor"),
    READ_MEMBER("Read a fleet's member", "The floor"),
    READ_GATED_RUN("Read a small run at a gate", "The floor"),
    READ_RUN("Read a run of 1,000 members", "The floor"),
    WRITE_POOL("Write a 3 KB pool's request", "Jackson's generator alone"),
    WRITE_LONG_POOL("Write a request with 50 variables and files", "Jackson's generator alone"),
    VALIDATE_POOL("Validate a 3 KB pool", "Reading it"),
    VALIDATE_FORMULA("Validate it with a formula", "Reading it"),
    VALIDATE_FULL_POOL("Validate a pool with every field set, a formula and many errors", "Reading it");

    // More than any cache of formulas holds, so that each is checked anew.
    private static final int FORMULAS = 512;

    final String title;
    final String yardstick;

    Contest(String title, String yardstick) {
        this.title = title;
        this.yardstick = yardstick;
    }

    List<Callable<?>> sides() {
        return switch (this) {
            case READ_POOL -> readPool(Workloads.pool());
            case READ_NEW_POOL -> readPool(Workloads.newPool());
            case READ_FULL_POOL -> readPool(Workloads.fullPool());
            case READ_MEMBER -> read(Workloads.compact(Samples.member()), FleetMember.class);
            case READ_GATED_RUN -> read(Workloads.compact(Samples.runAtGate()), UpdateRun.class);
            case READ_RUN -> read(Workloads.run(1_000), UpdateRun.class);
            case WRITE_POOL -> writePool(Workloads.pool());
            case WRITE_LONG_POOL -> writePool(Workloads.longPool());
            case VALIDATE_POOL -> validate(Workloads.pool());
            case VALIDATE_FORMULA -> validate(Workloads.poolWithFormula());
            case VALIDATE_FULL_POOL -> validate(Workloads.fullPool());
        };
    }

    private static List<Callable<?>> readPool(byte[] json) {
        return List.of(() -> TokenScan.of(json), () -> ArmJson.read(json, Pool.class), () -> MicrosoftSdk.read(json));
    }

    private static List<Callable<?>> read(byte[] json, Class<? extends Model> type) {
        return List.of(() -> TokenScan.of(json), () -> ArmJson.read(json, type));
    }

    private static List<Callable<?>> writePool(byte[] json) {
        PoolInner theirs = MicrosoftSdk.read(json);
        PoolArgs ours = ArmJson.read(json, Pool.class).toArgs();
        return List.of(new TokenReplay(ours.toJson()), ours::toJson, () -> MicrosoftSdk.write(theirs));
    }

    private static List<Callable<?>> validate(byte[] json) {
        PoolArgs args = ArmJson.read(json, Pool.class).toArgs();
        String path = "scaleSettings.autoScale.formula";
        List<PoolArgs> variants = args.get(path)
                .map(formula -> IntStream.range(0, FORMULAS)
                        .mapToObj(i -> args.with(path, formula.toString().replace("20", String.valueOf(20 + i))))
                        .toList())
                .orElse(List.of(args));
        AtomicInteger calls = new AtomicInteger();
        return List.of(
                () -> ArmJson.read(json, Pool.class),
                () -> variants.get(Math.floorMod(calls.getAndIncrement(), variants.size()))
                        .validate());
    }
}
