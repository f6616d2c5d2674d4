package dev.armature.core.sample;

import dev.armature.core.OpenEnum;
import java.util.List;

public final class State extends OpenEnum {
    public static final State STEADY = new State("Steady", true);
    public static final State ENABLED = new State("Enabled", true);

    private State(String wireValue, boolean known) {
        super(wireValue, known);
    }

    public static List<State> values() {
        return List.of(STEADY, ENABLED);
    }

    public static State of(String text) {
        State known = find(values(), text);
        return known != null ? known : new State(text, false);
    }
}
