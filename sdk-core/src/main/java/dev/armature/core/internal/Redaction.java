package dev.armature.core.internal;

import java.util.regex.Pattern;

/** Masks what must not be shown to people. */
public final class Redaction {
    public static final String MASK = "***";

    // Also where one URL is encoded inside another, or inside markup.
    private static final Pattern SIGNATURE = Pattern.compile("(?i)((?:\\b|%26|%3F)sig(?:=|%3D))[^&\\s\"'#<>]+");

    private Redaction() {}

    /** The text with the value of every {@code sig=} masked. */
    public static String withoutSignatures(String text) {
        return SIGNATURE.matcher(text).replaceAll("$1" + MASK);
    }
}
