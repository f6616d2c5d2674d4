package dev.armature.core.internal.json;

import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Decodes UTF-8, UTF-16 or UTF-32 strictly. Jackson's own decoders turn some malformed bytes into other characters, and an
 * {@code InputStreamReader} fails too early to tell on which line they stand.
 */
final class UnicodeReader extends Reader {
    private static final int BUFFER_BYTES = 8_192;

    private final ByteBuffer bytes;
    private @Nullable InputStream rest;
    private @Nullable CharsetDecoder decoder;

    UnicodeReader(byte[] all) {
        bytes = ByteBuffer.wrap(all);
    }

    UnicodeReader(InputStream input) {
        bytes = ByteBuffer.allocate(BUFFER_BYTES).limit(0);
        rest = input;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (decoder == null) {
            while (rest != null && bytes.remaining() < 4) {
                refill(rest);
            }
            decoder = charset().newDecoder();
        }
        CharBuffer chars = CharBuffer.wrap(buffer, offset, length);
        while (true) {
            CoderResult result = decoder.decode(bytes, chars, rest == null);
            if (chars.position() > offset || result.isOverflow()) {
                return chars.position() - offset;
            }
            if (result.isError()) {
                throw new CharConversionException();
            }
            if (rest == null) {
                return -1;
            }
            refill(rest);
        }
    }

    private void refill(InputStream input) throws IOException {
        bytes.compact();
        int count = input.read(bytes.array(), bytes.position(), bytes.remaining());
        bytes.position(bytes.position() + Math.max(0, count)).flip();
        if (count < 0) {
            rest = null;
        }
    }

    /** Skips a byte order mark. Without one, the zeros tell, as JSON starts with an ASCII character. */
    private Charset charset() {
        int head = 0;
        for (int i = 0; i < 4; i++) {
            head = head << 8 | (i < bytes.limit() ? bytes.get(i) & 0xFF : ' ');
        }
        // The decoders of UTF-32 skip the mark themselves.
        if (head >>> 16 == 0) {
            return Charset.forName("UTF-32BE");
        }
        if ((head & 0xFFFF) == 0) {
            return Charset.forName("UTF-32LE");
        }
        bytes.position(head >>> 8 == 0xEFBBBF ? 3 : head >>> 16 == 0xFEFF || head >>> 16 == 0xFFFE ? 2 : 0);
        if (head >>> 16 == 0xFEFF || head >>> 24 == 0) {
            return StandardCharsets.UTF_16BE;
        }
        return head >>> 16 == 0xFFFE || (head & 0xFF0000) == 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
    }

    /** The input belongs to the caller. */
    @Override
    public void close() {}
}
