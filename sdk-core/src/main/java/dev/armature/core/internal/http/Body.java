package dev.armature.core.internal.http;

import dev.armature.core.InputArgs;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What a request sends: one model, or a list of them under a key. */
record Body(@Nullable String listKey, List<? extends InputArgs> models) {
    static Body of(InputArgs model) {
        return new Body(null, List.of(model));
    }

    String json() {
        return text(false);
    }

    /** The JSON with its secrets masked. */
    @Override
    public String toString() {
        return text(true);
    }

    private String text(boolean redacted) {
        StringJoiner text =
                listKey == null ? new StringJoiner("") : new StringJoiner(",", "{\"" + listKey + "\":[", "]}");
        for (InputArgs model : models) {
            text.add(redacted ? model.toRedactedJson() : model.toJson());
        }
        return text.toString();
    }
}
