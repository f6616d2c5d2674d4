package dev.armature.files.internal.bind;

import dev.armature.core.Secret;
import dev.armature.core.Severity;
import dev.armature.core.Violation;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.Spelling;
import dev.armature.core.internal.ValueType.Kind;
import dev.armature.core.internal.path.FieldPath;
import dev.armature.files.FileLine;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import dev.armature.files.internal.tree.Unresolved;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds a body against a class of arguments. The core's reader decides what each key and each scalar means. Unlike that
 * reader, this goes on past a fault or an unresolved value, and notes where each value came from.
 */
final class Binding {
    private static final Map<String, String> OLDER_NAMES =
            Map.of("maxtaskspernode", "taskSlotsPerNode", "blobsource", "httpUrl");

    /** Keys that tools put beside a resource's fields. */
    private static final Set<String> NEVER_SENT =
            Set.of("apiversion", "location", "resourcegroup", "systemdata", "@options");

    final Schema<?> schema;

    /** The arguments as {@code asMap()} would give them, without what is unresolved or cannot be read. */
    final Map<String, @Nullable Object> flat = new LinkedHashMap<>();

    /** Where {@link #flat} lacks a value, and so needs a stand-in. */
    final List<FieldPath> missing = new ArrayList<>();

    final Map<String, Unresolved> unresolved = new LinkedHashMap<>();
    final List<Violation> faults = new ArrayList<>();

    /** The keys that no request takes, such as those that only the service sets. */
    final List<FieldPath> ignored = new ArrayList<>();

    /** Where a secure value stands in a field that is no {@link Secret}. */
    final List<FieldPath> securePaths = new ArrayList<>();

    /** Where a secret stands that no secure parameter gave. */
    final List<FieldPath> exposedSecrets = new ArrayList<>();

    final Set<String> secureTexts = new HashSet<>();

    /** By printed path, which for the resource itself is empty. */
    final Map<String, FileLine> places = new HashMap<>();

    private final Set<String> missingPaths = new HashSet<>();

    int unknownProperties;

    /** The names are those of the schema's address, in order. */
    Binding(Schema<?> schema, Element body, List<Element> names) {
        this.schema = schema;
        FieldPath root = FieldPath.root(schema);
        notePlace(root, body);
        members(root, body, flat, false);
        for (int i = 0; i < names.size(); i++) {
            field(root.field(schema.address().get(i)), names.get(i), flat);
        }
        requireFields(root, flat);
        flat.putIfAbsent(Schema.WRAPPER, Map.of());
    }

    private @Nullable Object value(FieldPath at, Element element) {
        notePlace(at, element);
        if (ExposedSecrets.isIn(at.type().kind(), element)) {
            exposedSecrets.add(at);
        }
        if (element.value() instanceof Unresolved why) {
            unresolved.put(at.toString(), why);
            noteMissing(at);
        }
        if (element.isNull() || !element.isKnown()) {
            return null;
        }
        try {
            return switch (at.type().kind()) {
                case MODEL -> model(at, element);
                case LIST -> list(at, element);
                case MAP -> map(at, element);
                case OBJECT -> freeForm(at, element.requireObject());
                case ANY -> freeForm(at, element);
                default -> scalar(at, element);
            };
        } catch (InvalidValueException e) {
            fault("value-type", at, "This cannot be read: " + e.getMessage() + ".");
            return null;
        }
    }

    private Map<String, @Nullable Object> model(FieldPath at, Element element) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        members(at, element, fields, false);
        requireFields(at, fields);
        return fields;
    }

    private void requireFields(FieldPath at, Map<String, @Nullable Object> fields) {
        for (Property field : at.type().schema().properties()) {
            if (field.mustBeGiven()
                    && fields.get(field.name()) == null
                    && FieldPath.enclosing(at.field(field).toString()).stream().noneMatch(missingPaths::contains)) {
                fault("required-property", at.field(field), "This is required, but it is missing. Give it a value.");
            }
        }
    }

    private void members(FieldPath at, Element object, Map<String, @Nullable Object> fields, boolean wrapped) {
        Schema<?> type = at.type().schema();
        Map<String, @Nullable Object> unknown = wrapped ? new LinkedHashMap<>() : fields;
        object.members().forEach((key, member) -> {
            FieldPath path = at.member(currentName(key, type, object), wrapped);
            if (path.property() != null) {
                field(path, member, fields);
            } else if (!wrapped && type.isWrapper(key)) {
                wrapper(at, member, fields);
            } else if (type.isEnveloped() && isNeverSent(key)) {
                ignore(path, member);
            } else {
                unknown.put(key, freeForm(path, member));
                unknownProperties++;
            }
        });
        if (wrapped && !unknown.isEmpty()) {
            fields.put(Schema.WRAPPER, unknown);
        }
    }

    /** An older name stands for its successor, unless that is given too. */
    private static String currentName(String key, Schema<?> type, Element object) {
        String successor = type.find(key) == null ? OLDER_NAMES.get(Spelling.loose(key)) : null;
        if (successor != null
                && type.find(successor) != null
                && object.get(successor).isNull()) {
            return successor;
        }
        return key;
    }

    private void field(FieldPath at, Element element, Map<String, @Nullable Object> fields) {
        Object value = element.isNull() ? null : value(at, element);
        Object earlier = value == null ? null : fields.putIfAbsent(at.name(), value);
        if (earlier != null && !earlier.equals(value)) {
            fault("value-type", at, "This is given twice, with different values. Keep one.");
        }
    }

    private void wrapper(FieldPath root, Element wrapper, Map<String, @Nullable Object> fields) {
        if (wrapper.value() instanceof Unresolved why) {
            unresolved.put(Schema.WRAPPER, why);
            schema.properties().stream()
                    .filter(Property::isWrapped)
                    .map(root::field)
                    .forEach(this::noteMissing);
        } else if (!wrapper.isNull()) {
            members(root, wrapper, fields, true);
        }
    }

    private boolean isNeverSent(String key) {
        return schema.find(key) == null
                && (NEVER_SENT.contains(Spelling.loose(key))
                        || Schema.of(schema.resourceClass()).find(key) != null);
    }

    private void ignore(FieldPath at, Element element) {
        if (!element.isNull()) {
            notePlace(at, element);
            ignored.add(at);
        }
    }

    private List<@Nullable Object> list(FieldPath at, Element element) {
        List<@Nullable Object> values = new ArrayList<>();
        for (Element item : element.isObject() && at.isKeyedById() ? ids(element) : element.items()) {
            if (!item.isNull()) {
                values.add(value(at.item(values.size()), item));
            }
        }
        return values;
    }

    /** The keys of an object such as {@code userAssignedIdentities}. Null under a key means that it is not there. */
    private static List<Element> ids(Element byId) {
        List<Element> ids = new ArrayList<>();
        byId.members().forEach((id, details) -> {
            if (!details.isNull()) {
                ids.add((details.isKnown() ? details.requireObject() : details).replacedBy(id));
            }
        });
        return ids;
    }

    private Map<String, @Nullable Object> map(FieldPath at, Element element) {
        Map<String, @Nullable Object> entries = new LinkedHashMap<>();
        if (element.isSecure()) {
            // The keys of a secure map are secure too, so no path may lead into it.
            element.members().forEach((key, entry) -> entries.put(key, entry.isNull() ? null : entry.typed()));
            secureTexts.addAll(entries.keySet());
            freeForm(at, element);
        } else {
            element.members().forEach((key, entry) -> entries.put(key, value(at.key(key), entry)));
        }
        return entries;
    }

    private @Nullable Object freeForm(FieldPath at, Element element) {
        notePlace(at, element);
        Unresolved why = element.unresolvedPart();
        if (why != null) {
            unresolved.put(at.toString(), why);
        }
        if (element.holdsSecure() || (why != null && why.cause() == Unresolved.Cause.SECRET)) {
            noteSecure(at, element);
        }
        return element.plain();
    }

    private @Nullable Object scalar(FieldPath at, Element element) {
        if (element.isSecure() && at.type().kind() != Kind.SECRET) {
            noteSecure(at, element);
        }
        return element.readAs(at.type());
    }

    private void noteSecure(FieldPath at, Element element) {
        securePaths.add(at);
        collectSecureTexts(element);
    }

    private void collectSecureTexts(Element element) {
        if (element.isList()) {
            element.items().forEach(this::collectSecureTexts);
        } else if (element.isObject()) {
            element.members().values().forEach(this::collectSecureTexts);
        } else if (element.isSecure() && element.isText()) {
            secureTexts.add(element.text());
        }
    }

    private void fault(String rule, FieldPath at, String message) {
        faults.add(Violation.of(rule, at.toString(), Severity.ERROR, message));
        noteMissing(at);
    }

    private void noteMissing(FieldPath at) {
        missing.add(at);
        missingPaths.add(at.toString());
    }

    private void notePlace(FieldPath at, Element element) {
        FileLine place = element.place();
        if (place != null) {
            places.put(at.toString(), place);
        }
    }
}
