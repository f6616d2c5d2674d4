package dev.armature.core.internal.http;

import dev.armature.core.JsonObject;
import dev.armature.core.internal.Redaction;
import dev.armature.core.internal.json.Trees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Masks what a service says back of a request's secrets, of a token and of a signed polling URL. */
final class Echoes {
    // Shorter secrets are masked only as whole words, or an environment setting of "e" would blot out the message.
    private static final int DISTINCTIVE_LENGTH = 6;

    private static final Pattern CREDENTIAL =
            Pattern.compile("((?:[?&]|&amp;|\\\\u0026|%26)[csh](?:=|%3D)|Bearer (?=\\S{16}))[^&\\s\"'#<>\\\\]+");
    private static final Pattern SIGNATURE = Pattern.compile("(?i)\\bsig=([^&\\s\"'#<>]+)");

    private final List<String> secrets = new ArrayList<>();

    /** The secrets are whatever differs between the body as it is sent and as it is shown. */
    Echoes(@Nullable Body body) {
        if (body != null) {
            collect(Trees.objectOrEmpty(body.json()), Trees.objectOrEmpty(body.toString()));
        }
        secrets.sort(Comparator.comparingInt(String::length).reversed());
    }

    String mask(String text) {
        String masked = text;
        for (String secret : secrets) {
            masked = secret.length() >= DISTINCTIVE_LENGTH
                    ? masked.replace(secret, Redaction.MASK)
                    : masked.replaceAll("(?<!\\p{Alnum})" + Pattern.quote(secret) + "(?!\\p{Alnum})", Redaction.MASK);
        }
        return CREDENTIAL.matcher(Redaction.withoutSignatures(masked)).replaceAll("$1" + Redaction.MASK);
    }

    /** A copy of a JSON value with every text in it masked. */
    @Nullable
    Object maskAll(@Nullable Object value) {
        if (value instanceof Map<?, ?> members) {
            Map<Object, @Nullable Object> masked = new LinkedHashMap<>();
            members.forEach((key, member) -> masked.put(key, maskAll(member)));
            return masked;
        }
        if (value instanceof List<?> items) {
            return items.stream().map(this::maskAll).toList();
        }
        return value instanceof String text ? mask(text) : value;
    }

    private void collect(@Nullable Object sent, @Nullable Object shown) {
        if (sent instanceof Map<?, ?> members) {
            members.forEach((key, member) -> collect(member, shown instanceof Map<?, ?> same ? same.get(key) : null));
        } else if (sent instanceof List<?> items) {
            for (int i = 0; i < items.size(); i++) {
                collect(items.get(i), shown instanceof List<?> same ? same.get(i) : null);
            }
        } else if (sent instanceof String text && !text.isBlank() && !text.equals(shown)) {
            if (!Redaction.withoutSignatures(text).equals(shown)) {
                addSpellings(text);
            }
            for (Matcher signature = SIGNATURE.matcher(text); signature.find(); ) {
                addSpellings(signature.group(1));
            }
        }
    }

    /** As it is, and as it stands inside JSON. */
    private void addSpellings(String secret) {
        String json = JsonObject.of(Map.of("", secret)).toJson();
        secrets.add(secret);
        secrets.add(json.substring("{\"\":\"".length(), json.length() - "\"}".length()));
    }
}
