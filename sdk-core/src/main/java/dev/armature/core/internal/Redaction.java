package dev.armature.core.internal;

import java.util.List;
import java.util.regex.Pattern;

/** Masks what must not be shown to people. */
public final class Redaction {
    public static final String MASK = "***";

    // Also where one URL is encoded inside another, or inside markup.
    private static final String PARAMETER =
            "((?:\\b|_|%26|%3F)(?:sig|signature|token|password|accountkey|sharedaccesskey)(?:=|%3D))([^&\\s\"'#<>]+)";
    // In an HTTP URL, a user's name with no password is itself a token.
    private static final String LOGIN = "(://[^/\\s:@]*+:|https?://(?![^/\\s@]*:))([^/\\s?#\"<>]+)(?=@)";
    private static final Pattern CREDENTIAL = Pattern.compile("(?i)" + PARAMETER + "|" + LOGIN);

    private Redaction() {}

    /** The text with each signature, token, key and password of a URL or a connection string masked. */
    public static String withoutCredentials(String text) {
        boolean possible = text.indexOf('=') >= 0 || text.indexOf('%') >= 0 || text.indexOf('@') >= 0;
        return possible ? CREDENTIAL.matcher(text).replaceAll("$1$3" + MASK) : text;
    }

    /** The parts of the text that {@link #withoutCredentials} masks. */
    public static List<String> credentialsIn(String text) {
        return CREDENTIAL
                .matcher(text)
                .results()
                .map(found -> found.group(found.group(2) != null ? 2 : 4))
                .toList();
    }
}
