package dev.armature.core.sample;

import dev.armature.core.OpenEnum;
import java.util.List;

public final class Caching extends OpenEnum {
    public static final Caching NONE = new Caching("None", true);
    public static final Caching READ_ONLY = new Caching("ReadOnly", true);
    public static final Caching READ_WRITE = new Caching("ReadWrite", true);

    private Caching(String wireValue, boolean known) {
        super(wireValue, known);
    }

    public static List<Caching> values() {
        return List.of(NONE, READ_ONLY, READ_WRITE);
    }

    public static Caching of(String text) {
        Caching known = find(values(), text);
        return known != null ? known : new Caching(text, false);
    }
}
