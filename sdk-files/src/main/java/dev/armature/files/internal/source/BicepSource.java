package dev.armature.files.internal.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The brackets of a Bicep file that compiles, which is all that is needed to find a key in it. */
final class BicepSource {
    final String text;

    /** The text with spaces for comments, and with underscores for all that is in a string. */
    final String code;

    private final char[] blanked;
    private final Map<Integer, Integer> closers = new HashMap<>();
    private final int[] lineBreaks;

    /** A stretch of the text, without space around it. */
    record Span(int start, int end) {}

    BicepSource(String text) {
        this.text = text;
        blanked = text.toCharArray();
        for (int at = 0; at < text.length(); ) {
            at = pastToken(at);
        }
        code = new String(blanked);
        lineBreaks = IntStream.range(0, text.length())
                .filter(i -> text.charAt(i) == '\n')
                .toArray();
    }

    int lineAt(int position) {
        int found = Arrays.binarySearch(lineBreaks, position);
        return found < 0 ? -found : found + 1;
    }

    /** Just after the bracket that closes the one here, or after this character if it opens none. */
    int past(int position) {
        return closers.getOrDefault(position, position) + 1;
    }

    /** The members or items inside the bracket that opens here. */
    List<Span> parts(int opener) {
        List<Span> parts = new ArrayList<>();
        int closer = past(opener) - 1;
        int start = opener + 1;
        for (int at = start; at <= closer; at = past(at)) {
            if (at == closer || code.charAt(at) == ',' || code.charAt(at) == '\n') {
                String part = code.substring(start, at);
                if (!part.isBlank()) {
                    parts.add(new Span(
                            at - part.stripLeading().length(),
                            start + part.stripTrailing().length()));
                }
                start = at + 1;
            }
        }
        return parts;
    }

    /** Passes a comment, a string, a pair of brackets or one character. */
    private int pastToken(int start) {
        if (text.startsWith("//", start)) {
            return blank(start, find("\n", start), ' ');
        } else if (text.startsWith("/*", start)) {
            return blank(start, find("*/", start + 2) + 2, ' ');
        } else if (text.startsWith("'''", start)) {
            int end = find("'''", start + 3) + 3;
            while (text.startsWith("'", end)) {
                end++;
            }
            return blank(start, end, '_');
        } else if (text.charAt(start) == '\'') {
            return blank(start, pastString(start), '_');
        }
        return "{[(".indexOf(text.charAt(start)) >= 0 ? pastBrackets(start) : start + 1;
    }

    private int pastBrackets(int opener) {
        int at = opener + 1;
        while (at < text.length() && "}])".indexOf(text.charAt(at)) < 0) {
            at = pastToken(at);
        }
        if (at < text.length()) {
            closers.put(opener, at);
        }
        return at + 1;
    }

    private int pastString(int quote) {
        int at = quote + 1;
        while (at < text.length() && text.charAt(at) != '\'') {
            if (text.startsWith("${", at)) {
                at = pastBrackets(at + 1);
            } else {
                at += text.charAt(at) == '\\' ? 2 : 1;
            }
        }
        return at + 1;
    }

    private int find(String wanted, int from) {
        int found = text.indexOf(wanted, from);
        return found < 0 ? text.length() : found;
    }

    private int blank(int start, int end, char filler) {
        int within = Math.min(end, text.length());
        Arrays.fill(blanked, start, within, filler);
        return within;
    }
}
