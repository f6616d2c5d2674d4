package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size of a node, and how many tasks it runs at once. */
final class SizeRules {
    private static final Rule SIZE_REQUIRED = error("vm-size-required").notInPatches();
    private static final Rule SIZE_A0 = warning("vm-size-a0");
    private static final Rule SIZE_FORMAT = warning("vm-size-format");
    private static final Rule SLOTS_RANGE = error("task-slots-range");
    private static final Rule SLOTS_PER_CORE = warning("task-slots-per-core");
    private static final Rule SIZE_RETIRED = warning("vm-size-retired");

    static final List<Rule> RULES =
            List.of(SIZE_REQUIRED, SIZE_A0, SIZE_FORMAT, SLOTS_RANGE, SLOTS_PER_CORE, SIZE_RETIRED);

    private static final Pattern SIZE = Pattern.compile("(?i)(Standard|Basic)_[\\w-]+");
    private static final Pattern COUNTED_SIZE = Pattern.compile("(?i)Standard_[DEF](\\d{1,9})(?!\\d).*_v(\\d{1,9})");

    private SizeRules() {}

    static void check(View pool) {
        View size = pool.field("vmSize");
        if (!size.isSet()) {
            size.report(SIZE_REQUIRED, "The pool has no VM size. Set one, such as Standard_D2s_v5.");
        } else if (size.is("Standard_A0")) {
            size.report(SIZE_A0, "Batch does not support " + quote(size.text()) + ". Choose a larger size.");
        } else if (!SIZE.matcher(size.text()).matches()) {
            size.report(
                    SIZE_FORMAT,
                    quote(size.text()) + " is not in the form of a VM size. Use one such as Standard_D2s_v5.");
        } else {
            EndsOfLife.check(SIZE_RETIRED, size);
        }
        View at = pool.field("taskSlotsPerNode");
        at.within(SLOTS_RANGE, 1, 256);
        int slots = at.numberOr(1);
        int cores = cores(size.text());
        if (cores > 0 && slots <= 256 && slots > 4L * cores) {
            at.report(
                    SLOTS_PER_CORE,
                    slots + " is over 4 a core, as " + quote(size.text()) + " seems to have " + cores + ". Use at most "
                            + 4 * cores + ".");
        }
    }

    /** From version 3 on, the number in a D, E or F size is its count of cores. For any other size, -1. */
    private static int cores(String size) {
        Matcher parts = COUNTED_SIZE.matcher(size);
        return parts.matches() && Integer.parseInt(parts.group(2)) >= 3 ? Integer.parseInt(parts.group(1)) : -1;
    }
}
