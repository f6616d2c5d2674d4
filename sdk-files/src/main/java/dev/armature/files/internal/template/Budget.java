package dev.armature.files.internal.template;

import dev.armature.files.internal.tree.InvalidValueException;

/** The work that one file may cause. Each limit is above ARM's. */
final class Budget {
    private static final long MOST_WORK = 100_000_000;
    static final int COST_OF_A_STEP = 40;
    private static final int DEEPEST = 5_000;
    private static final int MOST_COPIES = 10_000;

    private long work;
    private int depth;

    /** A unit is about one character read or written. */
    void spend(long units) {
        work += units;
        if (work > MOST_WORK) {
            throw new InvalidValueException(
                    "the template needs more work than the limit of 100 million characters and steps");
        }
    }

    void enter() {
        spend(COST_OF_A_STEP);
        if (++depth > DEEPEST) {
            throw new InvalidValueException(
                    "values and calls lead deeper than the limit of 5,000; a function may be calling itself");
        }
    }

    void leave() {
        depth--;
    }

    /** The count, if it is within the limit. */
    static int copies(long count) {
        if (count < 0 || count > MOST_COPIES) {
            throw new InvalidValueException("a count of copies or items is not within the limit of 0 to 10,000");
        }
        return (int) count;
    }
}
