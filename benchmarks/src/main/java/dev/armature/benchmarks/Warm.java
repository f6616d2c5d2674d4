package dev.armature.benchmarks;

import com.azure.resourcemanager.batch.fluent.models.PoolInner;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.core.ArmJson;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Reading, writing and validating in a warm JVM. */
@State(Scope.Benchmark)
@Fork(2)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
public class Warm {
    private final ObjectMapper mapper = new ObjectMapper();
    private final byte[] pool = Inputs.pool();
    private final byte[] run = Inputs.run(1_000);
    private final byte[] poolWithFormula = Inputs.poolWithFormula();
    private final PoolArgs args = ArmJson.read(pool, Pool.class).toArgs();
    private final PoolArgs argsWithFormula =
            ArmJson.read(poolWithFormula, Pool.class).toArgs();
    private final JsonNode requestTree = Inputs.tree(args.toJson());
    private final byte[] fullPool = Inputs.fullPool();
    private final PoolArgs fullArgs = ArmJson.read(fullPool, Pool.class).toArgs();

    /** Apart, so that only its own benchmark loads Microsoft's classes. */
    @State(Scope.Benchmark)
    public static class MicrosoftPool {
        private final PoolInner pool = MicrosoftSdk.read(Inputs.pool());
    }

    @Benchmark
    public Object scanPool() throws IOException {
        return TokenScan.of(pool);
    }

    @Benchmark
    public Object readPool() {
        return ArmJson.read(pool, Pool.class);
    }

    @Benchmark
    public Object readPoolMicrosoft() {
        return MicrosoftSdk.read(pool);
    }

    @Benchmark
    public Object readPoolTree() throws IOException {
        return mapper.readTree(pool);
    }

    @Benchmark
    public Object scanRun() throws IOException {
        return TokenScan.of(run);
    }

    @Benchmark
    public Object readRun() {
        return ArmJson.read(run, UpdateRun.class);
    }

    @Benchmark
    public Object readRunTree() throws IOException {
        return mapper.readTree(run);
    }

    @Benchmark
    public Object writePool() {
        return args.toJson();
    }

    @Benchmark
    public Object writePoolMicrosoft(MicrosoftPool microsoft) throws IOException {
        return MicrosoftSdk.write(microsoft.pool);
    }

    @Benchmark
    public Object writePoolTree() throws IOException {
        return mapper.writeValueAsString(requestTree);
    }

    @Benchmark
    public Object readPoolWithFormula() {
        return ArmJson.read(poolWithFormula, Pool.class);
    }

    @Benchmark
    public Object validatePoolWithFormula() {
        return argsWithFormula.validate();
    }

    @Benchmark
    public Object readFullPool() {
        return ArmJson.read(fullPool, Pool.class);
    }

    @Benchmark
    public Object validateFullPool() {
        return fullArgs.validate();
    }
}
