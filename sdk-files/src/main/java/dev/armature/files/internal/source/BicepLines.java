package dev.armature.files.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.armature.files.FileLine;
import dev.armature.files.internal.KnownType;
import dev.armature.files.internal.source.BicepSource.Span;
import dev.armature.files.internal.template.TemplateResource;
import dev.armature.files.internal.tree.Element;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Bicep gives no map from its output to its source, so a resource's declaration is looked up, and its keys in that. What
 * is not found for certain is on the line of the nearest block that is, or else on line 1.
 */
final class BicepLines {
    private static final Pattern DECLARATION =
            Pattern.compile("\\bresource\\s+\\w+\\s+'(?<type>[^'@]*)(@[^']*)?'\\s*=\\s*");
    private static final Pattern KEY = Pattern.compile("(\\w+)\\s*:\\s*");
    private static final Pattern LOOP = Pattern.compile("\\[\\s*for\\b");

    private final Path file;
    private final BicepSource source;
    private final List<Declaration> declarations = new ArrayList<>();

    /** By the identity of the template's own entries. A module's are not among them, as they are in another file. */
    private final IdentityHashMap<Element, Declaration> byEntry = new IdentityHashMap<>();

    /**
     * A resource that is deployed.
     *
     * @param kind the last level of its type
     * @param parent where the top-level block that it is nested in starts; -1 for none
     */
    private record Declaration(String kind, int start, int body, int parent) {}

    BicepLines(Path file, byte[] content, Element template) {
        this.file = file;
        this.source = new BicepSource(new String(content, UTF_8));
        findDeclarations();
        for (KnownType type : KnownType.values()) {
            pairUp(type, template.get("resources"));
        }
    }

    /** The resource with lines on all that its declaration spells out. */
    Element placed(TemplateResource resource) {
        Declaration declaration = byEntry.get(resource.entry());
        return declaration == null
                ? resource.body().at(new FileLine(file, 1))
                : placed(resource.body(), declaration.body).at(placeAt(declaration.start));
    }

    private void findDeclarations() {
        int block = 0;
        for (Matcher found = DECLARATION.matcher(source.text); found.find(); ) {
            while (source.past(block) <= found.start()) {
                block = source.past(block);
            }
            if (source.code.startsWith("resource", found.start())) {
                int parent = block == found.start() ? -1 : block;
                declarations.add(
                        new Declaration(kindOf(found.group("type")), found.start(), bodyAfter(found.end()), parent));
            }
        }
    }

    /** Past any condition, and in a loop the last block. */
    private int bodyAfter(int start) {
        boolean loop = source.code.startsWith("[", start);
        int end = loop ? source.past(start) : source.code.length();
        int body = start;
        for (int at = loop ? start + 1 : start; at < end; at = source.past(at)) {
            if (source.code.charAt(at) == '{') {
                body = at;
                if (!loop) {
                    break;
                }
            }
        }
        return body;
    }

    /** Bicep keeps the order of declarations that stand side by side, but not of those under different parents. */
    private void pairUp(KnownType type, Element resources) {
        Collection<Element> all = resources.isList()
                ? resources.items()
                : resources.or(Element.EMPTY).members().values();
        String kind = kindOf(type.armType());
        List<Element> entries = all.stream()
                .filter(entry -> kindOf(entry.get("type").typed()).equals(kind)
                        && !entry.get("existing").isTrue())
                .toList();
        List<Declaration> own =
                declarations.stream().filter(one -> one.kind.equals(kind)).toList();
        if (own.size() == entries.size()
                && own.stream().map(Declaration::parent).distinct().count() == 1) {
            IntStream.range(0, own.size()).forEach(i -> byEntry.put(entries.get(i), own.get(i)));
        }
    }

    private static String kindOf(String type) {
        return type.substring(type.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    }

    private Element placed(Element value, int opener) {
        if (value.isObject() && source.code.startsWith("{", opener)) {
            return value.replacedBy(placedMembers(value, source.parts(opener)));
        } else if (value.isList()
                && source.code.startsWith("[", opener)
                && !matcher(LOOP, opener).lookingAt()) {
            List<Span> parts = source.parts(opener);
            List<Element> items = value.items();
            if (parts.size() == items.size() && parts.stream().noneMatch(this::isSpread)) {
                return value.replacedBy(IntStream.range(0, parts.size())
                        .mapToObj(i ->
                                placed(items.get(i), parts.get(i), parts.get(i).start()))
                        .toList());
            }
        }
        return value;
    }

    /** From the last, since a spread may replace what stands before it. */
    private Map<String, Element> placedMembers(Element object, List<Span> parts) {
        Map<String, Element> members = object.members();
        for (int i = parts.size() - 1; i >= 0 && !isSpread(parts.get(i)); i--) {
            Span part = parts.get(i);
            Matcher key = matcher(KEY, part.start());
            if (key.lookingAt()) {
                members.computeIfPresent(key.group(1), (name, member) -> placed(member, part, key.end()));
            }
        }
        return members;
    }

    private Element placed(Element value, Span part, int valueStart) {
        boolean writtenOut = source.past(valueStart) == part.end();
        return (writtenOut ? placed(value, valueStart) : value).at(placeAt(part.start()));
    }

    private boolean isSpread(Span part) {
        return source.code.startsWith("...", part.start());
    }

    private Matcher matcher(Pattern pattern, int start) {
        return pattern.matcher(source.code).region(start, source.code.length());
    }

    private FileLine placeAt(int position) {
        return new FileLine(file, source.lineAt(position));
    }
}
