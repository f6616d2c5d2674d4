package dev.armature.core.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;

/** Puts text into URLs so that it stays text. */
public final class Urls {
    private static final String HEX = "0123456789ABCDEF";

    private Urls() {}

    /** The endpoint without a final slash, ready for a path. */
    public static String base(URI endpoint) {
        if (endpoint.getScheme() == null
                || endpoint.getHost() == null
                || endpoint.getRawUserInfo() != null
                || endpoint.getRawQuery() != null
                || endpoint.getRawFragment() != null) {
            throw new IllegalArgumentException("An endpoint has a scheme and a host, and no user, query or fragment,"
                    + " as in https://management.azure.com");
        }
        String text = endpoint.toString();
        return text.endsWith("/") ? text.substring(0, text.length() - 1) : text;
    }

    public static String requireApiVersion(String version) {
        if (version.isEmpty() || !encode(version, "").equals(version)) {
            throw new IllegalArgumentException(
                    "An API version looks like 2025-03-01 or 2025-04-01-preview, not \"" + version + "\"");
        }
        return version;
    }

    /** Percent-encodes all but RFC 3986's unreserved characters and those to keep. */
    static String encode(String text, String keep) {
        byte[] bytes = text.getBytes(UTF_8);
        if (!new String(bytes, UTF_8).equals(text)) {
            throw new IllegalArgumentException("Text with half of a surrogate pair cannot go into a URL");
        }
        StringBuilder encoded = new StringBuilder(bytes.length);
        for (byte b : bytes) {
            if (b > 0 && (Character.isLetterOrDigit(b) || "-._~".indexOf(b) >= 0 || keep.indexOf(b) >= 0)) {
                encoded.append((char) b);
            } else {
                encoded.append('%').append(HEX.charAt((b >> 4) & 15)).append(HEX.charAt(b & 15));
            }
        }
        return encoded.toString();
    }
}
