package dev.armature.pulumi;

import com.pulumi.core.Output;
import dev.armature.core.ArmJson;
import dev.armature.core.Resource;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gathers a resource's outputs, which Pulumi gives one by one and untyped, into a model. */
final class StateReader {
    private static final double LARGEST_EXACT_INTEGER = 0x1p53;

    private StateReader() {}

    static <R extends Resource> Output<R> read(Class<R> type, String id, Function<String, Output<?>> exports) {
        List<String> names = Schema.of(type).properties().stream()
                .map(Property::wireName)
                .filter(name -> !name.equals("id"))
                .toList();
        return Settled.all(names.stream().map(exports).toList()).apply(outputs -> {
            // In a preview Pulumi calls every missing output unknown, even of a resource that is not about to change.
            // If the answer has a provisioning state then it came from Azure, and what it lacks is absent.
            boolean fromAzure = outputs.get(names.indexOf("provisioningState")).isKnown();
            if (!outputs.stream().allMatch(output -> output.isKnown() || (fromAzure && output.isUnanswered()))) {
                return Settled.unknown();
            }
            Map<String, @Nullable Object> flat = new LinkedHashMap<>();
            flat.put("id", armId(id));
            for (int i = 0; i < names.size(); i++) {
                flat.put(names.get(i), withIntegers(outputs.get(i).value()));
            }
            R state = ArmJson.fromMap(flat, type);
            boolean secret = outputs.stream().anyMatch(Settled::isSecret) || Secrecy.holds(state);
            return secret ? Output.ofSecret(state) : Output.of(state);
        });
    }

    /** Null for an id that is not ARM's, as those of users' mocks seldom are. The resource's own id() still has it. */
    private static @Nullable ResourceId armId(String id) {
        try {
            return ResourceId.parse(id);
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    /** Every number comes as a double, and free-form settings have no type to turn 3.0 back into 3. */
    private static @Nullable Object withIntegers(@Nullable Object value) {
        if (value instanceof Double number
                && number == Math.rint(number)
                && Math.abs(number) <= LARGEST_EXACT_INTEGER) {
            return number.longValue();
        } else if (value instanceof List<?> items) {
            List<@Nullable Object> copy = new ArrayList<>();
            items.forEach(item -> copy.add(withIntegers(item)));
            return copy;
        } else if (value instanceof Map<?, ?> entries) {
            Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
            entries.forEach((key, entry) -> copy.put(key, withIntegers(entry)));
            return copy;
        }
        return value;
    }
}
