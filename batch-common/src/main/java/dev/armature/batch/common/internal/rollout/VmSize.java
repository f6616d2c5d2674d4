package dev.armature.batch.common.internal.rollout;

import dev.armature.core.JsonObject;
import dev.armature.core.internal.json.Trees;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A size that Batch offers in a region.
 *
 * @param family as {@link Quota#fold} spells it
 */
record VmSize(String name, String family, int cores, boolean takesLowPriority, Optional<Instant> endOfLife) {
    /** An item of {@code virtualMachineSkus}. */
    static VmSize of(JsonObject sku) {
        Map<Object, String> capabilities = new HashMap<>();
        for (Object capability : sku.get("capabilities") instanceof List<?> all ? all : List.of()) {
            capabilities.put(
                    String.valueOf(Trees.member(capability, "name")),
                    String.valueOf(Trees.member(capability, "value")));
        }
        return new VmSize(
                String.valueOf(sku.get("name")),
                Quota.fold(sku.get("familyName")),
                Trees.as(capabilities.get("vCPUs"), Integer.class).orElse(0),
                !"False".equalsIgnoreCase(capabilities.get("LowPriorityCapable")),
                Trees.as(sku.get("batchSupportEndOfLife"), Instant.class));
    }
}
