package dev.armature.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.azure.resourcemanager.batch.fluent.models.PoolInner;
import com.fasterxml.jackson.databind.JsonNode;
import dev.armature.batch.v20240701.Pool;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.core.ArmJson;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The benchmarks compare like with like. Nothing is timed here. */
class FairnessTest {
    private final Pool ours = ArmJson.read(Workloads.pool(), Pool.class);
    private final PoolInner theirs = MicrosoftSdk.read(Workloads.pool());

    @Test
    void bothSidesReadEveryValueAlike() throws ReflectiveOperationException {
        assertThat(ours.additionalProperties()).isEmpty();
        assertThat(sameValues(ours.asMap(), theirs))
                .isEqualTo(values(Workloads.tree(new String(Workloads.pool(), UTF_8))));
    }

    @Test
    void bothSidesWriteTheSameRequest() throws IOException {
        assertThat(Workloads.tree(MicrosoftSdk.write(theirs)))
                .isEqualTo(Workloads.tree(ours.toArgs().toJson()));
    }

    @Test
    void andForTheLongPool() throws IOException {
        assertThat(Workloads.tree(MicrosoftSdk.write(MicrosoftSdk.read(Workloads.longPool()))))
                .isEqualTo(Workloads.tree(
                        ArmJson.read(Workloads.longPool(), Pool.class).toArgs().toJson()));
    }

    @Test
    void theReplayWritesWhatWeDo() throws IOException {
        assertThat(new TokenReplay(ours.toArgs().toJson()).call())
                .isEqualTo(ours.toArgs().toJson());
    }

    @Test
    void theRunHasAsManyMembersAsItsRowSays() {
        assertThat(ArmJson.read(Workloads.run(1_000), UpdateRun.class)
                        .progress()
                        .members())
                .hasSize(1_000);
    }

    @Test
    void thePoolWithAFormulaIsValid() {
        assertThat(ArmJson.read(Workloads.poolWithFormula(), Pool.class)
                        .toArgs()
                        .validate())
                .isEmpty();
    }

    private static int values(JsonNode node) {
        return node.isValueNode()
                ? 1
                : node.valueStream().mapToInt(FairnessTest::values).sum();
    }

    /** Compares each of our values with Microsoft's getter of the same name, and counts them. */
    private static int sameValues(Object our, Object their) throws ReflectiveOperationException {
        int count = 0;
        if (our instanceof Map<?, ?> fields) {
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                count += sameValues(field.getValue(), member(their, (String) field.getKey()));
            }
        } else if (our instanceof List<?> items) {
            for (int i = 0; i < items.size(); i++) {
                count += sameValues(items.get(i), ((List<?>) their).get(i));
            }
        } else {
            assertThat(their).hasToString(our.toString());
            count++;
        }
        return count;
    }

    private static Object member(Object their, String name) throws ReflectiveOperationException {
        if (their instanceof Map<?, ?> entries) {
            return entries.get(name);
        }
        for (var getter : their.getClass().getMethods()) {
            if (getter.getName().equalsIgnoreCase(name)) {
                return getter.invoke(their);
            }
        }
        throw new NoSuchMethodException(their.getClass() + " lacks " + name);
    }
}
