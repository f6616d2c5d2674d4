package dev.armature.core.internal.rules;

import java.util.HashMap;
import java.util.Map;

/** Values of which no two may be equal. Each repeat is reported where it stands, and names the first. */
public final class Distinct {
    private final Rule rule;
    private final Map<Object, Site> seen = new HashMap<>();

    public Distinct(Rule rule) {
        this.rule = rule;
    }

    public boolean contains(Object value) {
        return seen.containsKey(value);
    }

    public void add(Site at, Object value) {
        Site first = seen.putIfAbsent(value, at);
        if (first != null) {
            Object shown = value instanceof String text ? Text.quote(text) : value;
            at.report(rule, shown + " is already used at " + first.path() + ". Give each its own.");
        }
    }
}
