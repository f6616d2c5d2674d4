package dev.armature.core.internal;

import com.fasterxml.jackson.core.io.SerializedString;
import org.jspecify.annotations.Nullable;

/**
 * Which key came after which when a model was last read. A source keeps its order and its spelling, and the parser
 * confirms an expected key much faster than it looks one up. Threads share this without locks: a stale guess only misses.
 */
public final class KeyOrder {
    @SuppressWarnings("exports") // Only this module reads.
    public record Key(SerializedString spelling, Property property) {}

    private final @Nullable Key[] following;

    /** By slot. Objects of one class often differ in the keys that they have, and a spelling is costly to prepare. */
    private final @Nullable Key[] lastSeen;

    /** For a model with so many slots. */
    KeyOrder(int slots) {
        following = new Key[slots + 2];
        lastSeen = new Key[slots];
    }

    /** The position before an object's first key. After a key, the position is the slot of its property. */
    public int start(boolean wrapped) {
        return following.length - (wrapped ? 2 : 1);
    }

    public @Nullable Key after(int position) {
        return following[position];
    }

    public void remember(int position, String spelling, Property property) {
        Key key = lastSeen[property.slot()];
        if (key == null || !key.spelling().getValue().equals(spelling)) {
            key = new Key(new SerializedString(spelling), property);
            lastSeen[property.slot()] = key;
        }
        following[position] = key;
    }
}
