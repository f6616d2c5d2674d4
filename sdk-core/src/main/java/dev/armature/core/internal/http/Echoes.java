package dev.armature.core.internal.http;

import dev.armature.core.JsonObject;
import dev.armature.core.internal.Redaction;
import dev.armature.core.internal.json.JsonText;
import dev.armature.core.internal.json.JsonText.Option;
import dev.armature.core.internal.json.Trees;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Masks a request's secrets, a token and a polling URL's signature where a service's answer repeats them. */
final class Echoes {
    // Shorter secrets are masked only as whole words, or an environment setting of "e" would blot out the message.
    private static final int DISTINCTIVE_LENGTH = 6;

    private static final Pattern CREDENTIAL =
            Pattern.compile("((?:[?&]|&amp;|\\\\u0026|%26)[csh](?:=|%3D)|Bearer (?=\\S{16}))[^&\\s\"'#<>\\\\]+");

    private final Set<String> secrets = new HashSet<>();

    /** The secrets are whatever differs between the body as it is sent and as it is shown. */
    Echoes(@Nullable Object body) {
        if (body != null) {
            collect(Trees.objectOrEmpty(JsonText.of(body)), Trees.objectOrEmpty(shown(body)));
        }
    }

    /** Nothing tells which values of plain JSON are secret, so none is shown. */
    static String shown(Object body) {
        return body instanceof JsonObject ? body.toString() : JsonText.of(body, Option.REDACTED);
    }

    String mask(String text) {
        return mask(text, DISTINCTIVE_LENGTH);
    }

    /** Programs act on a code, so a setting that happens to be a part of one must not spoil it. */
    String maskCode(String code) {
        return mask(code, Integer.MAX_VALUE);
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
            if (!Redaction.withoutCredentials(text).equals(shown)) {
                secrets.add(text);
            }
            secrets.addAll(Redaction.credentialsIn(text));
        }
    }

    private String mask(String text, int distinctiveLength) {
        BitSet hidden = new BitSet();
        if (!secrets.isEmpty()) {
            find(text, distinctiveLength, hidden::set);
            int[] origins = new int[text.length() + 1];
            for (Escaping escaping : Escaping.values()) {
                String plain = escaping.undo(text, origins);
                if (!plain.equals(text)) {
                    find(plain, distinctiveLength, (start, end) -> hidden.set(origins[start], origins[end]));
                }
            }
        }
        StringBuilder masked = new StringBuilder();
        int shown = 0;
        for (int start = hidden.nextSetBit(0); start >= 0; start = hidden.nextSetBit(shown)) {
            masked.append(text, shown, start).append(Redaction.MASK);
            shown = hidden.nextClearBit(start);
        }
        masked.append(text, shown, text.length());
        return CREDENTIAL
                .matcher(Redaction.withoutCredentials(masked.toString()))
                .replaceAll("$1" + Redaction.MASK);
    }

    /** Gives the start and the end of each secret in the text. */
    private void find(String text, int distinctiveLength, BiConsumer<Integer, Integer> found) {
        for (String secret : secrets) {
            for (int start = text.indexOf(secret); start >= 0; ) {
                int end = start + secret.length();
                boolean counts =
                        secret.length() >= distinctiveLength || !(isInWord(text, start - 1) || isInWord(text, end));
                if (counts) {
                    found.accept(start, end);
                }
                start = text.indexOf(secret, counts ? end : start + 1);
            }
        }
    }

    private static boolean isInWord(String text, int at) {
        return at >= 0 && at < text.length() && text.charAt(at) < 128 && Character.isLetterOrDigit(text.charAt(at));
    }
}
