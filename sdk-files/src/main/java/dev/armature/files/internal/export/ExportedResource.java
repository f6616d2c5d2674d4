package dev.armature.files.internal.export;

import static java.util.Objects.requireNonNull;

import dev.armature.core.ResourceArgs;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Redaction;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.json.JsonText;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import dev.armature.core.internal.path.FieldPath;
import dev.armature.files.internal.tree.Unresolved;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Arguments to export, and which of their values must be left for whoever runs the export to supply.
 *
 * @param securePaths where the value of a secure parameter stands
 * @param unresolved where the arguments hold only a stand-in
 * @param revealing whether to write what a log masks, but for secrets and secure values
 */
public record ExportedResource(
        ResourceArgs<?> args,
        Set<String> securePaths,
        Map<String, Unresolved> unresolved,
        boolean onlyIfAbsent,
        boolean revealing) {

    public static ExportedResource of(ResourceArgs<?> args) {
        return new ExportedResource(args, Set.of(), Map.of(), false, false);
    }

    public ExportedResource revealed() {
        return new ExportedResource(args, securePaths, unresolved, onlyIfAbsent, true);
    }

    /** Whether a parameter or a variable takes the place of this value. */
    boolean isWithheld(FieldPath at, Object value) {
        return unresolved.containsKey(at.toString()) || isSecret(at, value);
    }

    boolean isSecret(FieldPath at, Object value) {
        Unresolved why = unresolved.get(at.toString());
        Property field = at.property();
        return (field != null && field.isSecret())
                || securePaths.contains(at.toString())
                || (why != null && why.cause() == Unresolved.Cause.SECRET)
                || (!revealing && isMaskedInLogs(at, value));
    }

    private static boolean isMaskedInLogs(FieldPath at, Object value) {
        Property field = at.property();
        if (value.equals("") || (at.step() == FieldPath.Step.UNKNOWN && holdsOnlyNulls(at, (Map<?, ?>) value))) {
            return false;
        } else if (at.isUnknownProperty() || (field != null && field.mark(Sensitive.class) != null)) {
            return true;
        }
        // The parts of a model or a list, and the values of a map, are asked about one by one.
        Object ownText = switch (at.type().kind()) {
            case MODEL, LIST -> "";
            case MAP -> List.copyOf(((Map<?, ?>) value).keySet());
            default -> value;
        };
        return !Redaction.credentialsIn(JsonText.of(ownText)).isEmpty();
    }

    /** The Azure CLI prints null for all that is unset, and nobody should be asked to supply that. */
    private static boolean holdsOnlyNulls(FieldPath at, Map<?, ?> unknown) {
        Map<?, ?> top = new HashMap<>(unknown);
        boolean enveloped = requireNonNull(at.parent()).type().schema().isEnveloped();
        Map<?, ?> wrapped = enveloped && top.remove(Schema.WRAPPER) instanceof Map<?, ?> inner ? inner : Map.of();
        return Stream.concat(top.values().stream(), wrapped.values().stream()).allMatch(Objects::isNull);
    }

    /** The names in the URL, the resource group's first. */
    List<FieldPath> address() {
        Schema<?> schema = Schema.of(args);
        return schema.address().stream().map(FieldPath.root(schema)::field).toList();
    }

    /** Its own name, if that may be shown. */
    String label() {
        FieldPath name = address().get(address().size() - 1);
        return args.get(name.toString())
                .filter(text -> !isWithheld(name, text))
                .orElse("")
                .toString();
    }

    /** Whether this is the name of a parent that nobody gave. One input then serves all the resources. */
    boolean isUnnamedParent(FieldPath at) {
        Unresolved why = unresolved.get(at.toString());
        boolean parent = address().stream().limit(address().size() - 1L).anyMatch(name -> name.holds(at.toString()));
        return parent && why != null && why.cause() == Unresolved.Cause.ADDRESS;
    }
}
