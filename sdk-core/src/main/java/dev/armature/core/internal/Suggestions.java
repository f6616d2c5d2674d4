package dev.armature.core.internal;

import java.util.Collection;
import java.util.Optional;

/** Finds what a misspelt name was meant to be. */
public final class Suggestions {
    private Suggestions() {}

    /** The candidate that was most likely meant, if any is near enough to suggest. */
    public static Optional<String> nearest(String name, Collection<String> candidates) {
        String typed = Spelling.loose(name);
        String nearest = null;
        int least = Integer.MAX_VALUE;
        for (String candidate : candidates) {
            String known = Spelling.loose(candidate);
            // The lengths come first, so that a huge name costs nothing.
            if (typed.length() > 3 * known.length()) {
                continue;
            }
            int edits = edits(typed, known);
            if (edits < least && isNear(typed, known, edits)) {
                nearest = candidate;
                least = edits;
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** "Did you mean" and the nearest candidate; or the other advice, if none is near. */
    public static String advice(String name, Collection<String> candidates, String otherwise) {
        return nearest(name, candidates)
                .map(near -> "Did you mean " + near + "?")
                .orElse(otherwise);
    }

    /** Whether a few slips of the hand could have made this name out of the known one. */
    public static boolean isWithin(String name, String known, int slips) {
        String typed = Spelling.loose(name);
        return typed.length() <= known.length() + slips && edits(typed, Spelling.loose(known)) <= slips;
    }

    /** Near is when one holds the other, or they differ in at most a third of their letters. */
    private static boolean isNear(String typed, String known, int edits) {
        int shorter = Math.min(typed.length(), known.length());
        int longer = Math.max(typed.length(), known.length());
        boolean oneHoldsTheOther = shorter >= 4 && (known.contains(typed) || typed.contains(known));
        return oneHoldsTheOther || edits <= Math.max(1, longer / 3);
    }

    /** How many insertions, deletions, replacements and swaps of neighbours turn one into the other. */
    private static int edits(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
