package dev.armature.core.internal.json;

import dev.armature.core.JsonReadException;
import dev.armature.core.Resource;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Refuses a document of another kind, such as an error, which would else read as a resource with nothing set. */
final class OtherDocuments {
    /** The path of a resource's own id, alone or in a list. */
    private static final String OWN_ID = "((value)?\\[\\d+]\\.)?id";

    private OtherDocuments() {}

    /** Names the kind of file, if that is the real reason why a resource could not be read from it. */
    static RuntimeException explain(RuntimeException failure, Schema<?> schema, String text) {
        String kind = kindOfFile(text);
        if (!(failure instanceof JsonReadException at) || !schema.isResourceOrItsArgs()) {
            return failure;
        }
        String reason = kind == null ? at.reason() : "this is " + kind + ", which Definitions in sdk-files reads";
        if (at.path().matches(OWN_ID)) {
            reason += ". The data-plane commands of az print bare names for ids;"
                    + " az rest prints the form that is read here";
        }
        return new JsonReadException(schema.name(), reason, at.path(), at.line(), at.column());
    }

    private static @Nullable String kindOfFile(String text) {
        Map<?, ?> root = Trees.objectOrEmpty(text);
        if (root.isEmpty()) {
            return text.matches("(?ms).*^(resource|param|module) \\w+ ['\\w].*") ? "a Bicep file" : null;
        }
        return switch (DocumentShape.of(key -> Trees.member(root, key))) {
            case TEMPLATE -> "a template";
            // With nothing beside it, the id is more likely just malformed.
            case DATA_PLANE -> root.size() > 1 ? "data-plane JSON, with a bare name for its id" : null;
            default -> null;
        };
    }

    static void refuse(Draft<?> draft) {
        String expected = draft.schema.resourceType().armType();
        String stated = statedType(draft);
        if (stated == null) {
            if (!looksLikeResource(draft)) {
                throw new Refusal(describe(draft));
            }
        } else if (!stated.equals(expected) && !stated.equalsIgnoreCase(expected)) {
            boolean isArmType = stated.matches("[\\w.]{1,60}(/\\w{1,60}){1,6}");
            throw new Refusal(
                    "expected a " + expected + ", found " + (isArmType ? "a " + stated : "another type of document"));
        }
    }

    private static @Nullable String statedType(Draft<?> draft) {
        if (member(draft, "type") instanceof String type && !type.isEmpty()) {
            return type;
        }
        return member(draft, "id") instanceof ResourceId id ? id.armType() : null;
    }

    /** Many kinds of file have a name or tags, so those count only if the document has no unknown key. */
    private static boolean looksLikeResource(Draft<?> draft) {
        for (Property property : draft.schema.properties()) {
            if (draft.values[property.slot()] != null
                    && (property.place() == Property.Place.PROPERTIES || property.mustBeGiven())
                    && property.place() != Property.Place.ADDRESS) {
                return true;
            }
        }
        boolean emptyObject = draft.isBlank() && Resource.class.isAssignableFrom(draft.schema.type());
        return draft.hasWrapper
                || draft.hasAddress
                || (draft.unknown().entries().isEmpty() && !emptyObject);
    }

    private static String describe(Draft<?> draft) {
        return switch (DocumentShape.of(key -> member(draft, key))) {
            case ERROR -> "this is an error from the service" + withCode(member(draft, "error"));
            case PAGE -> "this is a list, which ArmJson.readPage reads";
            default -> "this is some other JSON: it has none of the fields that make a " + draft.schema.name();
        };
    }

    private static String withCode(@Nullable Object error) {
        return Trees.member(error, "code") instanceof String code && code.matches("[A-Za-z][\\w.]{0,79}")
                ? ", with the code " + code
                : "";
    }

    private static @Nullable Object member(Draft<?> draft, String name) {
        Property property = draft.schema.find(name);
        return property != null
                ? draft.values[property.slot()]
                : Trees.member(draft.unknown().entries(), name);
    }
}
