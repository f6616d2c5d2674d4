package dev.armature.files.internal.template;

import dev.armature.files.internal.tree.InvalidValueException;

/** The work that one file may cause. No limit is below ARM's. */
final class Budget {
    private static final long MOST_WORK = 100_000_000;

    /** About the bytes of the value that a step makes, so that the limit of work is one of memory too. */
    static final int COST_OF_A_STEP = 100;

    private static final int DEEPEST = 5_000;
    private static final int MOST_COPIES = 800;
    private static final int LONGEST_RANGE = 10_000;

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

    /** A loop's count, if it is within the limit. */
    static int copies(long count) {
        return within(count, MOST_COPIES, "a loop's count is not within ARM's limit of 0 to 800");
    }

    static int range(long count) {
        return within(count, LONGEST_RANGE, "the count of range() is not within ARM's limit of 0 to 10,000");
    }

    private static int within(long count, int most, String otherwise) {
        if (count < 0 || count > most) {
            throw new InvalidValueException(otherwise);
        }
        return (int) count;
    }
}
