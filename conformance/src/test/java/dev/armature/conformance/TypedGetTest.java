package dev.armature.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.armature.batch.v20250601.Pool;
import dev.armature.batch.v20250601.outputs.StartTaskResponse;
import dev.armature.core.Model;
import dev.armature.fixtures.Samples;
import java.util.List;
import org.junit.jupiter.api.Test;

class TypedGetTest {
    private final Pool pool = Pool.fromJson(Samples.pool());
    private final Pool empty = Pool.builder().build();

    @Test
    void givesTheValueAsItsOwnClassOrAWiderOne() {
        assertThat(pool.get("vmSize", String.class)).isPresent().isEqualTo(pool.vmSize());
        assertThat(pool.get("startTask", StartTaskResponse.class)).isPresent().isEqualTo(pool.startTask());
        assertThat(pool.get("startTask", Model.class)).isEqualTo(pool.startTask());
        assertThat(pool.get("currentDedicatedNodes", Integer.class)).contains(4);
        assertThat(pool.get("currentDedicatedNodes", int.class)).contains(4);
        assertThat(pool.get("startTask.resourceFiles[*].filePath", List.class)).contains(List.of("prepare-node.sh"));
        assertThat(empty.get("startTask.commandLine", String.class)).isEmpty();
    }

    @Test
    void refusesAnotherClassEvenWhereNothingIsSet() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> empty.get("startTask.commandLine", Boolean.class))
                .withMessage("Cannot get \"startTask.commandLine\": expected a Boolean, found a String");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> empty.get("metadata[*].name", String.class))
                .withMessageEndingWith("expected a String, found a List");
    }

    @Test
    void aFreeFormValueIsJudgedByWhatItHolds() {
        Pool newer = Pool.fromJson("{\"properties\":{\"vmSize\":\"s\",\"hibernate\":true}}");
        String path = "additionalProperties.properties.hibernate";

        assertThat(newer.get(path, Boolean.class)).contains(true);
        assertThat(empty.get(path, String.class)).isEmpty();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> newer.get(path, String.class))
                .withMessageEndingWith("expected a String, found a Boolean");
    }
}
