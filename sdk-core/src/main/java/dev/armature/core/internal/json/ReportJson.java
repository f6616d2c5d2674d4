package dev.armature.core.internal.json;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The members of a report's JSON, in order. */
public final class ReportJson {
    private final Map<String, @Nullable Object> members = new LinkedHashMap<>();

    /** Starts an empty one. */
    public ReportJson() {}

    /** An empty {@code Optional} is left out. */
    public ReportJson put(String name, @Nullable Object value) {
        if (!Optional.empty().equals(value)) {
            members.put(name, value instanceof Optional<?> present ? present.get() : value);
        }
        return this;
    }

    public String text() {
        return JsonText.of(members, JsonText.Option.REDACTED);
    }

    /** With only the secrets masked. */
    public String revealedText() {
        return JsonText.of(members, JsonText.Option.ONLY_SECRETS_MASKED);
    }
}
