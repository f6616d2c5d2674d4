package dev.armature.files.internal.tree;

import dev.armature.core.internal.Wording;
import dev.armature.files.DefinitionException;
import dev.armature.files.FileLine;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Reads YAML from its events, which keep each scalar as it was typed and each alias unexpanded. */
final class YamlElements {
    // The parser copies its buffer at each refill, so a small one makes a long scalar slow.
    private static final LoadSettings SETTINGS = LoadSettings.builder()
            .setCodePointLimit(Element.LARGEST)
            .setBufferSize(1 << 18)
            .build();
    private static final String STRING_TAG = "tag:yaml.org,2002:str";
    private static final String NOT_TEXT = "this is not text, or not in UTF-8; save the file as UTF-8";

    private final Iterator<Event> events;
    private final FoldedFormulas formulas;
    private final Map<String, Element> anchors = new HashMap<>();
    private FileLine here;

    /** So far in the file, with an alias counted as all that it stands for. */
    private long values;

    private long aliasedSize;

    private YamlElements(String text, Path file) {
        events = new ParserImpl(SETTINGS, new StreamReader(SETTINGS, text));
        formulas = new FoldedFormulas(text, SETTINGS);
        here = new FileLine(file, 1);
    }

    /** Each document in a file. */
    static List<Element> read(byte[] bytes, Path file) {
        YamlElements reader = new YamlElements(decoded(bytes, file), file);
        List<Element> documents = new ArrayList<>();
        try {
            while (reader.events.hasNext()) {
                if (reader.next() instanceof NodeEvent start) {
                    documents.add(reader.value(start, 0));
                }
            }
            return documents;
        } catch (InvalidValueException e) {
            throw e.at(reader.here);
        } catch (MarkedYamlEngineException e) {
            int line = e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1);
            // The rest of its words quote the input.
            String problem = e.getProblem().replaceFirst("(?s),? but .*|(?<=escape character|handle) .*", "");
            throw new DefinitionException(new FileLine(file, line), "not valid YAML: " + Wording.oneLine(problem));
        } catch (YamlEngineException e) {
            throw new DefinitionException(reader.here, NOT_TEXT);
        }
    }

    private static String decoded(byte[] bytes, Path file) {
        StringWriter text = new StringWriter();
        try {
            new YamlUnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
            return text.toString();
        } catch (IOException e) {
            throw new DefinitionException(new FileLine(file, 1), NOT_TEXT);
        }
    }

    private Element value(NodeEvent start, int depth) {
        Element.requireFits(0, depth);
        FileLine place = here;
        if (start instanceof AliasEvent alias) {
            return aliased(alias).at(place);
        }
        Element.requireFewEnough(++values);
        Element value = start instanceof ScalarEvent scalar
                ? scalar(scalar)
                : Element.of(start instanceof MappingStartEvent ? mapping(depth) : sequence(depth));
        start.getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), value));
        return value.at(place);
    }

    private Element aliased(AliasEvent alias) {
        Element value = anchors.get(alias.getAlias().getValue());
        if (value == null) {
            throw new InvalidValueException("this alias has no anchor; put a value that starts with * in quotes");
        }
        values += value.values();
        aliasedSize += value.size();
        Element.requireFewEnough(values);
        Element.requireFits(aliasedSize, 0);
        return value;
    }

    private Element scalar(ScalarEvent scalar) {
        if (!scalar.getTag().orElse(STRING_TAG).equals(STRING_TAG)) {
            throw new InvalidValueException("tags are not read; put a value that starts with ! in quotes");
        }
        formulas.check(scalar);
        boolean bare = scalar.isPlain() && scalar.getTag().isEmpty();
        return bare ? JsonElements.bare(scalar.getValue()) : Element.of(scalar.getValue());
    }

    private List<Element> sequence(int depth) {
        List<Element> items = new ArrayList<>();
        while (next() instanceof NodeEvent item) {
            items.add(value(item, depth + 1));
        }
        return items;
    }

    private Map<String, Element> mapping(int depth) {
        Map<String, Element> members = new LinkedHashMap<>();
        for (Event event = next(); event instanceof NodeEvent; event = next()) {
            if (!(event instanceof ScalarEvent key)) {
                throw new InvalidValueException("expected a string as a key; put a value that starts with { in quotes");
            }
            FileLine place = here;
            JsonElements.put(
                    members,
                    key.getValue(),
                    value((NodeEvent) next(), depth + 1).at(place));
        }
        Element merged = members.remove("<<");
        if (merged != null) {
            List<Element> bases = merged.isList() ? merged.items() : List.of(merged);
            bases.forEach(base -> base.members().forEach(members::putIfAbsent));
        }
        return members;
    }

    private Event next() {
        Event event = events.next();
        event.getStartMark()
                .filter(mark -> mark.getLine() + 1 != here.line())
                .ifPresent(mark -> here = new FileLine(here.file(), mark.getLine() + 1));
        return event;
    }
}
