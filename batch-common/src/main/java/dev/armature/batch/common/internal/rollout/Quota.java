package dev.armature.batch.common.internal.rollout;

import dev.armature.core.JsonObject;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.json.Trees;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The cores that a Batch account may have. They are unknown where its subscription's quota applies instead.
 *
 * @param byFamily the dedicated cores of each family of sizes; empty unless they are enforced
 */
record Quota(Optional<Integer> dedicated, Optional<Integer> lowPriority, Map<String, Integer> byFamily) {
    static Quota of(JsonObject account) {
        Object properties = account.get(Schema.WRAPPER);
        if ("UserSubscription".equalsIgnoreCase(String.valueOf(Trees.member(properties, "poolAllocationMode")))) {
            return new Quota(Optional.empty(), Optional.empty(), Map.of());
        }
        Map<String, Integer> byFamily = new HashMap<>();
        if (Boolean.TRUE.equals(Trees.member(properties, "dedicatedCoreQuotaPerVMFamilyEnforced"))
                && Trees.member(properties, "dedicatedCoreQuotaPerVMFamily") instanceof List<?> families) {
            for (Object family : families) {
                cores(family, "coreQuota").ifPresent(cores -> byFamily.put(fold(Trees.member(family, "name")), cores));
            }
        }
        return new Quota(cores(properties, "dedicatedCoreQuota"), cores(properties, "lowPriorityCoreQuota"), byFamily);
    }

    /** Azure is irregular in the letter case of sizes and families, and in the spaces of families and regions. */
    static String fold(@Nullable Object name) {
        return String.valueOf(name).replace(" ", "").toLowerCase(Locale.ROOT);
    }

    private static Optional<Integer> cores(@Nullable Object owner, String key) {
        return Trees.as(Trees.member(owner, key), Integer.class);
    }
}
