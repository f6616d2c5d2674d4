package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.armature.core.Model;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.Spelling;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the items in a sequence of documents, each of which is a page, a bare array or one item. An object is read as an
 * item until a list under {@code value} or {@code data} shows that it is a page.
 */
final class ItemCursor<T extends Model> {
    private final ModelReader reader;
    private final JsonParser parser;
    private final Schema<T> schema;
    private boolean started;
    private boolean inList;
    private boolean inPage;
    private @Nullable Draft<T> root;
    private @Nullable String nextLink;

    ItemCursor(ModelReader reader, Schema<T> schema) {
        this.reader = reader;
        this.parser = reader.parser;
        this.schema = schema;
    }

    /** The next item, or null at the end of the input. */
    @Nullable
    T next() throws IOException {
        while (true) {
            T item = null;
            if (inList) {
                item = nextInList();
            } else if (root != null) {
                item = restOfRoot(root);
            } else if (!startDocument()) {
                return null;
            }
            if (item != null) {
                return item;
            }
        }
    }

    /** The link of the last page, once all items have been read. */
    @Nullable
    String nextLink() {
        return nextLink;
    }

    private boolean startDocument() throws IOException {
        JsonToken token = started ? parser.nextToken() : reader.firstToken();
        started = true;
        if (token == JsonToken.START_ARRAY) {
            inList = true;
        } else if (token == JsonToken.START_OBJECT) {
            root = new Draft<>(schema);
            inPage = false;
        } else if (token != null) {
            throw Refusal.expected("an object or an array", parser);
        }
        return token != null;
    }

    private @Nullable T nextInList() throws IOException {
        JsonToken token = parser.nextToken();
        inList = token != JsonToken.END_ARRAY;
        return inList && token != JsonToken.VALUE_NULL ? reader.model(new Draft<>(schema)) : null;
    }

    /** Reads on to the root's list, or to its end. Gives the root if it turns out to be an item. */
    private @Nullable T restOfRoot(Draft<T> draft) throws IOException {
        for (String key = Tokens.nextKey(parser); key != null; key = Tokens.nextKey(parser)) {
            JsonToken token = parser.nextToken();
            if (token == JsonToken.START_ARRAY && isListKey(key) && draft.isBlank()) {
                if (inPage) {
                    throw new Refusal("the page has two lists of items");
                }
                inPage = true;
                inList = true;
                return null;
            }
            if (inPage && schema.isWrapper(key)) {
                throw new Refusal("expected a page or a resource, found an object that has both a list and properties");
            } else if (inPage) {
                draft.unknown().put(key, reader.freeForm());
            } else {
                reader.member(draft, key, false);
            }
        }
        root = null;
        Map<String, @Nullable Object> rest = draft.unknown().entries();
        if (!inPage && !(draft.isBlank() && isPageWithoutList(rest))) {
            return draft.finish();
        }
        nextLink = linkIn(rest);
        return null;
    }

    private boolean isListKey(String key) {
        return schema.find(key) == null && (key.equalsIgnoreCase("value") || key.equalsIgnoreCase("data"));
    }

    /** Some services leave out an empty list, or send null for it. */
    private boolean isPageWithoutList(Map<String, @Nullable Object> members) {
        return !members.isEmpty()
                && members.entrySet().stream()
                        .allMatch(member -> isLinkKey(member.getKey())
                                || (isListKey(member.getKey()) && member.getValue() == null));
    }

    private static boolean isLinkKey(String key) {
        return Spelling.loose(key).equals("nextlink");
    }

    private static @Nullable String linkIn(Map<String, @Nullable Object> members) {
        String link = null;
        for (Map.Entry<String, @Nullable Object> member : members.entrySet()) {
            if (isLinkKey(member.getKey()) && member.getValue() != null) {
                if (!(member.getValue() instanceof String text) || (link != null && !link.equals(text))) {
                    throw new Refusal("expected one string as the page's nextLink");
                }
                link = text;
            }
        }
        return link;
    }
}
