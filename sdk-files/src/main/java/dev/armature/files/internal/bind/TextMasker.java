package dev.armature.files.internal.bind;

import dev.armature.core.internal.Redaction;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.json.JsonText;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Masks any number of secure values in a text, in one pass over it. This is the automaton of Aho and Corasick: a tree of
 * the values' prefixes, in which each node knows where to go on when the next character fits none of its children.
 */
public final class TextMasker {
    private static final class Node {
        final char character;
        final @Nullable Node sibling;

        @Nullable
        Node firstChild;

        /** The longest end of this prefix that is a prefix too; null at the root. */
        @Nullable
        Node fallback;

        /** The length of the longest value that this prefix ends with, or 0. */
        int matchLength;

        Node(char character, @Nullable Node sibling) {
            this.character = character;
            this.sibling = sibling;
        }

        @Nullable
        Node child(char wanted) {
            Node child = firstChild;
            while (child != null && child.character != wanted) {
                child = child.sibling;
            }
            return child;
        }
    }

    private record Span(int start, int end) {}

    private final Node root = new Node('\0', null);

    /** Each value is found as it is, as JSON spells it and as a message does. */
    public TextMasker(Collection<String> values) {
        for (String value : values) {
            if (!value.isBlank()) {
                String json = JsonText.of(value);
                add(value);
                add(json.substring(1, json.length() - 1));
                add(Wording.escaped(value));
            }
        }
        linkFallbacks();
    }

    public String mask(String text) {
        StringBuilder masked = new StringBuilder();
        int copied = 0;
        for (Span span : find(text)) {
            masked.append(text, copied, span.start).append(Redaction.MASK);
            copied = span.end;
        }
        return masked.append(text, copied, text.length()).toString();
    }

    /** In order, with values that overlap as one span. */
    private Deque<Span> find(String text) {
        Deque<Span> spans = new ArrayDeque<>();
        Node node = root;
        for (int end = 1; end <= text.length(); end++) {
            node = next(node, text.charAt(end - 1));
            if (node.matchLength > 0) {
                int start = end - node.matchLength;
                while (!spans.isEmpty() && spans.getLast().end > start) {
                    start = Math.min(start, spans.removeLast().start);
                }
                spans.add(new Span(start, end));
            }
        }
        return spans;
    }

    private void add(String value) {
        Node node = root;
        for (int i = 0; i < value.length(); i++) {
            Node child = node.child(value.charAt(i));
            if (child == null) {
                child = new Node(value.charAt(i), node.firstChild);
                node.firstChild = child;
            }
            node = child;
        }
        node.matchLength = value.length();
    }

    /** Breadth first, since a fallback is always nearer the root. */
    private void linkFallbacks() {
        Deque<Node> waiting = new ArrayDeque<>(List.of(root));
        while (!waiting.isEmpty()) {
            Node parent = waiting.remove();
            for (Node child = parent.firstChild; child != null; child = child.sibling) {
                Node fallback = next(parent.fallback, child.character);
                child.fallback = fallback;
                child.matchLength = Math.max(child.matchLength, fallback.matchLength);
                waiting.add(child);
            }
        }
    }

    private Node next(@Nullable Node from, char character) {
        for (Node node = from; node != null; node = node.fallback) {
            Node child = node.child(character);
            if (child != null) {
                return child;
            }
        }
        return root;
    }
}
