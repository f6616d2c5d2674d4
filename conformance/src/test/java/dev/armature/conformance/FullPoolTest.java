package dev.armature.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.core.ArmJson;
import dev.armature.core.JsonObject;
import dev.armature.fixtures.Samples;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** The reader and paths on a pool that has every field. The core tests them on a small model. */
class FullPoolTest {
    private static final Pool FULL = Pool.fromJson(Samples.fullPool());
    private static final Set<String> USERS_KEYS =
            Set.of("tags", "resourceTags", "userAssignedIdentities", "settings", "protectedSettings");
    private static final String NAT_POOLS = "networkConfiguration.endpointConfiguration.inboundNatPools";

    @Test
    void keysInPascalCaseUpperCaseOrSnakeCase() {
        List<UnaryOperator<String>> spellings = List.of(
                key -> key.substring(0, 1).toUpperCase(Locale.ROOT) + key.substring(1),
                key -> key.toUpperCase(Locale.ROOT),
                key -> key.replaceAll("([A-Z]+)", "_$1").toLowerCase(Locale.ROOT));
        JsonObject wrapped = JsonObject.parse(Samples.fullPool());
        for (UnaryOperator<String> spelling : spellings) {
            String json = JsonObject.of(respelt(wrapped, spelling)).toJson();
            assertThat(json).doesNotContain("vmSize");
            assertThat(Pool.fromJson(json)).isEqualTo(FULL);
            assertThat(ArmJson.read(json.getBytes(UTF_8), Pool.class)).isEqualTo(FULL);
            assertThat(ArmJson.readPage(json, Pool.class).items()).containsExactly(FULL);
        }
    }

    @Test
    void changesOneValueDeepDownAndNothingElse() {
        PoolArgs full = FULL.toArgs();
        String name = (String) full.get(NAT_POOLS + "[0].name").orElseThrow();
        String path = NAT_POOLS + "['" + name + "'].networkSecurityGroupRules[0].priority";

        PoolArgs next = full.with(path, 4001);

        assertThat(next.get(NAT_POOLS + "[0].networkSecurityGroupRules[0].priority"))
                .contains(4001);
        assertThat(next.with(path, full.get(path).orElseThrow())).isEqualTo(full);
    }

    @Test
    void argumentsComeBackFromTheirBodyAndTheirFlatView() {
        PoolArgs args = FULL.toArgs();

        assertThat(PoolArgs.fromJson(FULL.id(), args.toJson())).isEqualTo(args);
        assertThat(ArmJson.fromMap(args.asMap(), PoolArgs.class)).isEqualTo(args);
    }

    private static Map<String, Object> respelt(Map<?, ?> object, UnaryOperator<String> spelling) {
        Map<String, Object> copy = new LinkedHashMap<>();
        object.forEach((key, value) -> copy.put(
                spelling.apply((String) key), USERS_KEYS.contains(key) ? value : respeltValue(value, spelling)));
        return copy;
    }

    private static Object respeltValue(Object value, UnaryOperator<String> spelling) {
        if (value instanceof List<?> items) {
            return items.stream().map(item -> respeltValue(item, spelling)).toList();
        }
        return value instanceof Map<?, ?> object ? respelt(object, spelling) : value;
    }
}
