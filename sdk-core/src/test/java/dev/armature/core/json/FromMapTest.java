package dev.armature.core.json;

import static dev.armature.core.json.WayIn.refusedByAll;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.armature.core.ArmJson;
import dev.armature.core.JsonReadException;
import dev.armature.core.Secret;
import dev.armature.core.sample.Caching;
import dev.armature.core.sample.Farm;
import dev.armature.core.sample.FarmArgs;
import dev.armature.core.sample.Farms;
import dev.armature.core.sample.Parts.DiskArgs;
import dev.armature.core.sample.Parts.Registry;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FromMapTest {
    @Test
    void reversesAsMap() {
        Farm farm = Farm.fromJson(Farms.full().replace("\"vmSize\"", "\"later\":[null,1.50],\"vmSize\""));
        assertThat(ArmJson.fromMap(farm.asMap(), Farm.class)).isEqualTo(farm);
        assertThat(ArmJson.fromMap(farm.toArgs().asMap(), FarmArgs.class)).isEqualTo(farm.toArgs());
    }

    @Test
    void keepsAnUnknownSecretThatTextCannotForge() {
        assertThat(ArmJson.fromMap(Map.of("password", Secret.unknown()), Registry.class)
                        .password())
                .contains(Secret.unknown());
        assertThat(refusedByAll("{\"password\":{}}", Registry.class)).hasMessageContaining("found an object");
    }

    @Test
    void takesDoublesAndTypedValues() {
        assertThat(ArmJson.fromMap(Map.of("lun", 1.0, "disk_size_gb", 64L, "caching", Caching.NONE), DiskArgs.class))
                .isEqualTo(DiskArgs.builder()
                        .lun(1)
                        .diskSizeGB(64)
                        .caching(Caching.NONE)
                        .build());
    }

    @Test
    void aRefusalHasAPathAndNoLine() {
        assertRefused(Map.of("taskSlotsPerNode", 1.5), "a fraction", "taskSlotsPerNode");
        assertRefused(Map.of("taskSlotsPerNode", Double.NaN), "finite", "taskSlotsPerNode");
        assertRefused(Map.of("metadata", List.of(Map.of(), new Object())), "java.lang.Object", "metadata[1]");
        assertRefused(Map.of("tags", Map.of(7, "a")), "a string as a key", "tags");
        assertRefused(Map.of("tags", Map.of("k".repeat(50_001), "a")), "50,000", "tags");
        assertRefused(Map.of("later", BigInteger.TEN.pow(1_000)), "1,000", "later");
        assertRefused(Map.of("later", BigInteger.TWO.pow(100_000_000)), "1,000", "later");
    }

    @Test
    void aMapOrAListThatHoldsItselfIsRefused() {
        Map<String, Object> map = new HashMap<>();
        map.put("again", map);
        List<Object> list = new ArrayList<>();
        list.add(list);
        for (Object cycle : List.of(map, list)) {
            assertThat(assertThrows(JsonReadException.class, () -> ArmJson.fromMap(Map.of("later", cycle), Farm.class)))
                    .hasMessageContainingAll("limit of 200", "holds itself");
        }
    }

    private static void assertRefused(Map<String, ?> map, String cause, String path) {
        JsonReadException refusal = assertThrows(JsonReadException.class, () -> ArmJson.fromMap(map, Farm.class));
        assertThat(refusal).hasMessageContaining(cause).hasMessageEndingWith("(at " + path + ")");
        assertThat(refusal.line()).isZero();
    }
}
