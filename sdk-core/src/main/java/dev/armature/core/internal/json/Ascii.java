package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** ASCII needs no decoding, so it can go to Jackson's parser of bytes, which is faster than its parser of characters. */
final class Ascii {
    private static final long HIGH_BITS = 0x8080_8080_8080_8080L;

    private Ascii() {}

    /** A zero in the first two bytes means UTF-16 or UTF-32. */
    static boolean matches(byte[] bytes) {
        ByteBuffer words = ByteBuffer.wrap(bytes);
        long bits = 0;
        int i = 0;
        for (; i <= bytes.length - Long.BYTES; i += Long.BYTES) {
            bits |= words.getLong(i);
        }
        for (; i < bytes.length; i++) {
            bits |= bytes[i];
        }
        return (bits & HIGH_BITS) == 0 && bytes.length > 1 && bytes[0] != 0 && bytes[1] != 0;
    }

    /** Where the parser of characters finds the first fault of syntax. In older Jacksons the other one is a column off. */
    static @Nullable JsonLocation syntaxFault(byte[] bytes) {
        try (JsonParser parser = Tokens.factory().createParser(new UnicodeReader(bytes))) {
            while (parser.nextToken() != null) {
                parser.skipChildren();
            }
            return null;
        } catch (IOException e) {
            return e instanceof JsonProcessingException syntax ? syntax.getLocation() : null;
        }
    }
}
