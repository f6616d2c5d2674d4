package dev.armature.batch.v20240701.internal;

import static dev.armature.core.internal.rules.Rule.warning;
import static dev.armature.core.internal.rules.Text.quote;

import dev.armature.batch.v20240701.inputs.VMExtensionArgs;
import dev.armature.core.internal.rules.Distinct;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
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
    private static final Rule ORDER_RESOLVES = warning("extension-order-resolves");

    private ExtensionRules() {}

    static void check(Site at, List<VMExtensionArgs> extensions) {
        if (extensions.isEmpty()) {
            return;
        }
        Distinct names = new Distinct(NAME_UNIQUE);
        for (int i = 0; i < extensions.size(); i++) {
            VMExtensionArgs extension = extensions.get(i);
            at.item(i).field("name").notEmpty(extension.name());
            at.item(i).field("publisher").notEmpty(extension.publisher());
            at.item(i).field("type").notEmpty(extension.type());
            names.add(at.item(i).field("name"), extension.name());
        }
        int[] waits = new int[extensions.size()];
        Map<String, List<Integer>> waiters = new HashMap<>();
        for (int i = 0; i < extensions.size(); i++) {
            List<String> after = extensions.get(i).provisionAfterExtensions();
            for (int j = 0; j < after.size(); j++) {
                if (names.contains(after.get(j))) {
                    waits[i]++;
                    waiters.computeIfAbsent(after.get(j), name -> new ArrayList<>())
                            .add(i);
                } else {
                    at.item(i)
                            .field("provisionAfterExtensions")
                            .item(j)
                            .report(
                                    ORDER_RESOLVES,
                                    "The pool has no extension named " + quote(after.get(j))
                                            + ". Add it, or do not wait for it.");
                }
            }
        }
        install(extensions, waits, waiters);
        for (int i = 0; i < waits.length; i++) {
            if (waits[i] > 0) {
                at.item(i)
                        .field("provisionAfterExtensions")
                        .report(
                                ORDER_RESOLVES,
                                quote(extensions.get(i).name()) + " waits on a cycle of extensions. Break the cycle.");
            }
        }
    }

    /** Plays the installation through. Whatever still waits afterwards would wait for ever. */
    private static void install(List<VMExtensionArgs> extensions, int[] waits, Map<String, List<Integer>> waiters) {
        Queue<Integer> ready = new ArrayDeque<>();
        for (int i = 0; i < waits.length; i++) {
            if (waits[i] == 0) {
                ready.add(i);
            }
        }
        while (!ready.isEmpty()) {
            String installed = extensions.get(ready.remove()).name();
            for (int waiter : Objects.requireNonNullElse(waiters.remove(installed), List.<Integer>of())) {
                if (--waits[waiter] == 0) {
                    ready.add(waiter);
                }
            }
        }
    }
}
