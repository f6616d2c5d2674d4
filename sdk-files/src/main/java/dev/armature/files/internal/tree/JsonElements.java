package dev.armature.files.internal.tree;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.armature.core.JsonReadException;
import dev.armature.core.internal.json.Documents;
import dev.armature.core.internal.json.Source;
import dev.armature.files.DefinitionException;
import dev.armature.files.FileLine;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads JSON as templates have it: with comments, single quotes, and line breaks in strings. */
public final class JsonElements {
    private static final Pattern BARE = Pattern.compile("(?<whole>-?(0|[1-9]\\d{0,17}))"
            + "|(?<number>-?(0|[1-9]\\d{0,999})(\\.\\d{1,999})?([eE][-+]?\\d{1,9})?)"
            + "|(?<flag>true|True|TRUE|false|False|FALSE)|null|Null|NULL|~|");

    static final String REPEATED_KEY = "a key is given twice, with different values";

    private final JsonParser parser;
    private final @Nullable Path file;
    private int values;

    private JsonElements(JsonParser parser, @Nullable Path file) {
        this.parser = parser.enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS.mappedFeature())
                .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES.mappedFeature());
        this.file = file;
    }

    /** Each document in a file, which may be JSON Lines. */
    static List<Element> read(byte[] bytes, Path file) {
        try {
            return Documents.tokens(Source.of(bytes), "the file", parser -> {
                JsonElements reader = new JsonElements(parser, file);
                List<Element> documents = new ArrayList<>();
                try {
                    do {
                        documents.add(reader.value(reader.here()));
                    } while (parser.nextToken() != null);
                } catch (InvalidValueException e) {
                    throw e.at(Objects.requireNonNull(reader.here()));
                }
                return documents;
            });
        } catch (JsonReadException e) {
            throw new DefinitionException(new FileLine(file, Math.max(1, e.line())), String.valueOf(e.getMessage()));
        }
    }

    /** JSON in a string, where ARM takes bare keys too. */
    public static Element parse(String json) {
        try {
            return Documents.tokens(Source.of(json), "JSON", parser -> {
                parser.enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES.mappedFeature());
                return new JsonElements(parser, null).value(null);
            });
        } catch (JsonReadException e) {
            // The path in its message may come from a secure value.
            throw new InvalidValueException(
                    "the text is not JSON: see its line " + e.line() + ", column " + e.column());
        }
    }

    private Element value(@Nullable FileLine place) throws IOException {
        Element.requireFewEnough(++values);
        if (parser.hasToken(JsonToken.START_OBJECT)) {
            Map<String, Element> members = new LinkedHashMap<>();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                FileLine line = here();
                parser.nextToken();
                Element value = value(line);
                if (line == null || key.equalsIgnoreCase("resources")) {
                    put(members, key, value);
                } else {
                    // ARM takes the later one. Whoever would lose the earlier one unawares refuses the mark.
                    members.merge(
                            key,
                            value,
                            (earlier, later) -> differ(earlier, later) ? later.ofRepeatedKey(line) : earlier);
                }
            }
            return Element.of(members).at(place);
        }
        if (parser.hasToken(JsonToken.START_ARRAY)) {
            List<Element> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(here()));
            }
            return Element.of(items).at(place);
        }
        return (parser.hasToken(JsonToken.VALUE_STRING) ? Element.of(parser.getText()) : bare(parser.getText()))
                .at(place);
    }

    /** A scalar without quotes. What JSON would not write so, such as {@code 0644}, is text. */
    static Element bare(String text) {
        Matcher form = BARE.matcher(text);
        if (!form.matches()) {
            return Element.of(text);
        } else if (form.group("whole") != null) {
            return Element.spelt(Long.valueOf(text), text);
        } else if (form.group("number") != null) {
            return Element.spelt(new BigDecimal(text), text);
        }
        return form.group("flag") != null ? Element.spelt(Boolean.valueOf(text), text) : Element.NULL;
    }

    static void put(Map<String, Element> members, String key, Element value) {
        Element earlier = members.putIfAbsent(key, value);
        if (earlier != null && differ(earlier, value)) {
            throw new InvalidValueException(REPEATED_KEY);
        }
    }

    private static boolean differ(Element one, Element other) {
        return !one.equals(other)
                || (one.value() instanceof BigDecimal && !one.typed().equals(other.typed()));
    }

    private @Nullable FileLine here() {
        return file == null
                ? null
                : new FileLine(file, parser.currentTokenLocation().getLineNr());
    }
}
