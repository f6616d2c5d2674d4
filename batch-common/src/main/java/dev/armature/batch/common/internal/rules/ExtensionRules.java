package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.rules.Distinct;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;

/** VM extensions, and the order in which they are installed. */
final class ExtensionRules {
    private static final Rule NAME_UNIQUE = warning("extension-name-unique");
    private static final Rule ORDER_RESOLVES =
            warning("extension-order-resolves").alsoReading(PoolRules.MACHINE + ".extensions");

    static final List<Rule> RULES = List.of(NAME_UNIQUE, ORDER_RESOLVES);

    private static final String AFTER = "provisionAfterExtensions";

    private ExtensionRules() {}

    static void check(List<View> extensions) {
        Distinct names = new Distinct(NAME_UNIQUE);
        for (View extension : extensions) {
            Presence.notEmpty(extension.field("name"));
            Presence.notEmpty(extension.field("publisher"));
            Presence.notEmpty(extension.field("type"));
            names.add(extension.field("name"));
        }
        int[] waits = new int[extensions.size()];
        Map<String, List<Integer>> waiters = new HashMap<>();
        for (int i = 0; i < waits.length; i++) {
            for (View after : extensions.get(i).field(AFTER).items()) {
                if (names.contains(after.text())) {
                    waits[i]++;
                    waiters.computeIfAbsent(after.text(), name -> new ArrayList<>())
                            .add(i);
                } else {
                    after.report(
                            ORDER_RESOLVES,
                            "The pool has no extension named " + quote(after.text())
                                    + ". Add it, or do not wait for it.");
                }
            }
        }
        install(extensions, waits, waiters);
        for (int i = 0; i < waits.length; i++) {
            if (waits[i] > 0) {
                String name = quote(extensions.get(i).field("name").text());
                extensions
                        .get(i)
                        .field(AFTER)
                        .report(ORDER_RESOLVES, name + " waits on a cycle of extensions. Break the cycle.");
            }
        }
    }

    /** Plays the installation through. Whatever still waits afterwards would wait for ever. */
    private static void install(List<View> extensions, int[] waits, Map<String, List<Integer>> waiters) {
        Queue<Integer> ready = new ArrayDeque<>();
        for (int i = 0; i < waits.length; i++) {
            if (waits[i] == 0) {
                ready.add(i);
            }
        }
        while (!ready.isEmpty()) {
            String installed = extensions.get(ready.remove()).field("name").text();
            for (int waiter : Objects.requireNonNullElse(waiters.remove(installed), List.<Integer>of())) {
                if (--waits[waiter] == 0) {
                    ready.add(waiter);
                }
            }
        }
    }
}
