package dev.armature.files.internal.template;

import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.Unresolved;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code reference()} and {@code resourceInfo()} can know of the resources in their own template. */
final class Siblings {
    static final String LIVE = "only a deployment knows reference()";

    private static final Pattern SYMBOL = Pattern.compile("(?<name>[^\\[]+)(\\[(?<index>\\d{1,9})])?");
    private static final Pattern PLAIN_LOCATION = Pattern.compile("[a-z\\d]+");

    private final TemplateScope scope;
    private final IdSpelling ids = new IdSpelling();
    private final Map<String, Map<String, Sibling>> byTypeAndId = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, List<Sibling>> bySymbol = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    Siblings(TemplateScope scope) {
        this.scope = scope;
    }

    /** One copy of an entry. */
    private static final class Sibling {
        final Entry entry;
        final Evaluation evaluation;

        @Nullable
        Element state;

        Sibling(Entry entry, Evaluation evaluation) {
            this.entry = entry;
            this.evaluation = evaluation;
        }

        boolean isSurelyWritten() {
            return entry.isDeployed()
                    && !entry.isOnlyIfAbsent()
                    && evaluation
                            .of(entry.get("condition"))
                            .or(Element.of(true))
                            .isTrue();
        }
    }

    /** The resource that a symbolic name, an id or a name stands for: all of it, or its properties. */
    Element reference(Expression resource, Evaluation evaluation, boolean full) {
        Element state = find(ids.spell(resource, evaluation))
                .filter(Sibling::isSurelyWritten)
                .map(this::state)
                .orElseGet(() -> Unresolved.because(LIVE));
        return full ? state : state.knownPart().get("properties").or(Unresolved.because(LIVE));
    }

    /** Null if there is no such symbolic name. */
    @Nullable
    Element info(String symbol) {
        return withSymbol(symbol)
                .map(sibling -> Element.partlyKnown(identity(sibling), "only a deployment knows resourceInfo()"))
                .orElse(null);
    }

    private Optional<Sibling> find(String spelt) {
        if (scope.template.get("resources").isObject() && !spelt.startsWith("/")) {
            return withSymbol(spelt);
        }
        String[] parts = spelt.split("/", -1);
        if (parts.length > 1 && !spelt.startsWith("/")) {
            return Optional.empty();
        }
        Set<String> types = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        entries().forEach(entry -> types.add(entry.type()));
        List<Sibling> found = types.stream()
                .filter(type -> parts.length == 1 || mayBeOfType(spelt, type))
                .map(type -> ofType(type).get(spelt))
                .filter(Objects::nonNull)
                .toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    /** So that the names of other types need not be evaluated. */
    private static boolean mayBeOfType(String id, String type) {
        String lastLevel = "/" + type.substring(type.lastIndexOf('/') + 1) + "/";
        return id.toLowerCase(Locale.ROOT).contains(lastLevel.toLowerCase(Locale.ROOT));
    }

    private List<Entry> entries() {
        List<Entry> entries = Entry.in(scope.template.get("resources"), "");
        scope.budget.spend(entries.size());
        return entries;
    }

    private Optional<Sibling> withSymbol(String symbol) {
        Matcher parts = SYMBOL.matcher(symbol);
        Element source = parts.matches() ? scope.template.get("resources").find(parts.group("name")) : null;
        if (source == null || source.has("copy") != (parts.group("index") != null)) {
            return Optional.empty();
        }
        List<Sibling> copies = bySymbol.get(parts.group("name"));
        if (copies == null) {
            copies = copies(Entry.of(source, ""));
            bySymbol.put(parts.group("name"), copies);
        }
        int index = Integer.parseInt(Objects.requireNonNullElse(parts.group("index"), "0"));
        return index < copies.size() ? Optional.of(copies.get(index)) : Optional.empty();
    }

    /** By id, and by name if that is in the deployment's own scope. */
    private Map<String, Sibling> ofType(String type) {
        Map<String, Sibling> found = byTypeAndId.get(type);
        if (found != null) {
            return found;
        }
        found = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        byTypeAndId.put(type, found);
        for (Entry entry : entries()) {
            for (Sibling sibling : entry.type().equalsIgnoreCase(type) ? copies(entry) : List.<Sibling>of()) {
                if (sibling.isSurelyWritten()) {
                    Evaluation evaluation = sibling.evaluation;
                    Target target = entry.target(ids.target(evaluation), source -> ids.spell(source, evaluation));
                    Element name = ids.spell(entry.get("name"), evaluation);
                    found.put(id(entry, target, name).typed(), sibling);
                    if (!entry.goesElsewhere()) {
                        found.put(name.typed(), sibling);
                    }
                }
            }
        }
        found.remove("");
        return found;
    }

    /** None if their number is not known. */
    private List<Sibling> copies(Entry entry) {
        Evaluation evaluation = new Evaluation(scope);
        Element loop = entry.get("copy");
        if (loop.isNull()) {
            return List.of(new Sibling(entry, evaluation));
        }
        Element count = evaluation.of(loop.get("count"));
        int copies = count.isKnown() ? Budget.copies(count.whole()) : 0;
        scope.budget.spend((long) copies * Budget.COST_OF_A_STEP);
        return IntStream.range(0, copies)
                .mapToObj(i -> new Sibling(entry, evaluation.inLoop(loop, Element.of(i))))
                .toList();
    }

    private static Element id(Entry entry, Target target, Element name) {
        List<Element> typeAndNames = new ArrayList<>(List.of(Element.of(entry.type())));
        Stream.of(name.typed().split("/", -1)).map(name::replacedBy).forEach(typeAndNames::add);
        boolean fits = name.isText() && typeAndNames.size() == entry.type().split("/", 0).length;
        return fits && !entry.source().has("scope") ? target.idOf(typeAndNames) : Unresolved.because(LIVE);
    }

    private Map<String, Element> identity(Sibling sibling) {
        Entry entry = sibling.entry;
        Element name = sibling.evaluation.of(entry.get("name"));
        Map<String, Element> members = new LinkedHashMap<>();
        members.put("id", id(entry, entry.target(scope.target, sibling.evaluation::of), name));
        members.put("type", Element.of(entry.type()));
        members.put("apiVersion", sibling.evaluation.of(entry.get("apiVersion")));
        if (!name.typed().contains("/")) {
            members.put("name", name);
        }
        return members;
    }

    private Element state(Sibling sibling) {
        if (sibling.state == null) {
            // What a resource that refers to itself sees.
            sibling.state = Unresolved.because(LIVE);
            sibling.state = sibling.entry.isDeployment() ? deployed(sibling) : written(sibling);
        }
        return sibling.state;
    }

    private Element deployed(Sibling sibling) {
        if (sibling.entry.isUnreadDeployment()) {
            return Unresolved.because(LIVE);
        }
        Element outputs = NestedDeployment.of(sibling.entry, sibling.evaluation, scope.target)
                .outputs();
        return Element.partlyKnown(Map.of("properties", Element.partlyKnown(Map.of("outputs", outputs), LIVE)), LIVE);
    }

    private static Element written(Sibling sibling) {
        Map<String, Element> members = new LinkedHashMap<>();
        for (String key : List.of("properties", "sku", "kind", "tags")) {
            members.put(key, asReadBack(sibling.evaluation.of(sibling.entry.get(key))));
        }
        // Azure answers "West Europe" with "westeurope".
        Element location = sibling.evaluation.of(sibling.entry.get("location"));
        if (PLAIN_LOCATION.matcher(location.typed()).matches()) {
            members.put("location", location);
        }
        return Element.partlyKnown(members, LIVE);
    }

    /** A service adds members and items of its own, fills in what is null, and withholds secrets. */
    private static Element asReadBack(Element sent) {
        if (sent.isNull() || sent.isSecure()) {
            return Unresolved.because(LIVE);
        } else if (sent.isObject()) {
            Map<String, Element> members = sent.members();
            members.replaceAll((key, member) -> asReadBack(member));
            return Element.partlyKnown(members, LIVE);
        } else if (sent.isList()) {
            List<Element> items =
                    sent.items().stream().map(Siblings::asReadBack).toList();
            boolean plain = !items.isEmpty() && items.stream().allMatch(Element::isKnown);
            return plain ? Element.of(items) : Element.partlyKnown(items, LIVE);
        }
        return sent;
    }
}
