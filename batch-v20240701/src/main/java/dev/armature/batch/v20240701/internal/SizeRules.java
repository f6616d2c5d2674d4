package dev.armature.batch.v20240701.internal;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;
import static dev.armature.core.internal.rules.Text.quote;
import static dev.armature.core.internal.rules.Text.startsIgnoringCase;

import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
import dev.armature.core.internal.rules.Text;

/** The size of a node, and how many tasks it runs at once. */
final class SizeRules {
    private static final Rule SIZE_REQUIRED = error("vm-size-required").notInPatches();
    private static final Rule SIZE_A0 = warning("vm-size-a0");
    private static final Rule SLOTS_RANGE = error("task-slots-range");
    private static final Rule SLOTS_PER_CORE = warning("task-slots-per-core");

    private static final String TIER = "Standard_";

    private SizeRules() {}

    static void check(Site at, PoolBody pool) {
        String size = pool.vmSize();
        if (size.isEmpty()) {
            at.field("vmSize").report(SIZE_REQUIRED, "The pool has no VM size. Set one, such as Standard_D2s_v5.");
        } else if (size.equalsIgnoreCase("Standard_A0")) {
            at.field("vmSize").report(SIZE_A0, "Batch does not support " + quote(size) + ". Choose a larger size.");
        }
        int slots = pool.taskSlotsPerNode();
        at.field("taskSlotsPerNode").within(SLOTS_RANGE, slots, 1, 256);
        int cores = cores(size);
        if (cores > 0 && slots <= 256 && slots > 4L * cores) {
            at.field("taskSlotsPerNode")
                    .report(
                            SLOTS_PER_CORE,
                            slots + " is over 4 a core, as " + quote(size) + " seems to have " + cores
                                    + ". Use at most " + 4 * cores + ".");
        }
    }

    /** From version 3 on, the number in a D, E or F size is its count of cores. For any other size, -1. */
    private static int cores(String size) {
        int version = size.lastIndexOf('_') + 1;
        if (!startsIgnoringCase(size, TIER)
                || !size.regionMatches(true, version, "v", 0, 1)
                || Text.number(size, version + 1, size.length()) < 3
                || "DEFdef".indexOf(size.charAt(TIER.length())) < 0) {
            return -1;
        }
        int start = TIER.length() + 1;
        int end = start;
        while (Character.isDigit(size.charAt(end))) {
            end++;
        }
        return Text.number(size, start, end);
    }
}
