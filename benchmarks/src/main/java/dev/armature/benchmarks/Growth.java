package dev.armature.benchmarks;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.client.Plan;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.core.ArmJson;
import dev.armature.core.Page;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The same work on an input, and on ten times that input. */
@State(Scope.Benchmark)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 8, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class Growth {
    static final int POOLS = 100;
    static final int MEMBERS = 1_000;
    static final int TAGS = 1_000;

    /** What is measured. */
    public enum Work {
        READ_PAGE,
        WRITE_PAGE,
        PLAN_PAGE,
        READ_MEMBERS,
        WRITE_MEMBERS,
        PROGRESS_MEMBERS,
        READ_TAGS,
        WRITE_TAGS,
        PLAN_TAGS
    }

    @Param
    public Work work = Work.READ_PAGE;

    @Param({"1", "10"})
    public int scale;

    private Supplier<Object> action = Object::new;

    @Setup
    public void prepare() {
        byte[] pageJson = Inputs.page(POOLS * scale);
        byte[] runJson = Inputs.run(MEMBERS * scale);
        byte[] taggedJson = Inputs.poolWithTags(TAGS * scale);
        Page<Pool> page = ArmJson.readPage(pageJson, Pool.class);
        UpdateRun run = ArmJson.read(runJson, UpdateRun.class);
        Pool tagged = ArmJson.read(taggedJson, Pool.class);
        PoolArgs desired = tagged.toArgs().toBuilder().putTag("one", "more").build();
        PoolArgs untagged = page.items().get(0).toArgs();
        List<Pool> pools = page.items();
        action = switch (work) {
            case READ_PAGE -> () -> ArmJson.readPage(pageJson, Pool.class);
            case WRITE_PAGE -> () -> pools.stream().map(Pool::toJson).toList();
            case PLAN_PAGE ->
                () -> pools.stream().map(pool -> Plan.between(pool, untagged)).toList();
            case READ_MEMBERS -> () -> ArmJson.read(runJson, UpdateRun.class);
            case WRITE_MEMBERS -> run::toJson;
            case PROGRESS_MEMBERS -> () -> run.progress().toText();
            case READ_TAGS -> () -> ArmJson.read(taggedJson, Pool.class);
            case WRITE_TAGS -> tagged::toJson;
            case PLAN_TAGS -> () -> Plan.between(tagged, desired).requests();
        };
    }

    @Benchmark
    public Object run() {
        return action.get();
    }
}
