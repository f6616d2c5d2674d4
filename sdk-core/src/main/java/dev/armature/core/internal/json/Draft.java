package dev.armature.core.internal.json;

import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What has been read of one model so far. */
final class Draft<T extends Model> {
    private static final JsonObject NOTHING = JsonObject.of(Map.of());

    final Schema<T> schema;
    final @Nullable Object[] values;
    boolean hasWrapper;
    boolean hasAddress;
    private @Nullable FreeForm unknown;
    private @Nullable FreeForm unknownWrapped;

    Draft(Schema<T> schema) {
        this.schema = schema;
        this.values = schema.newValues();
    }

    /** A key may repeat with the same value, or with null. */
    void set(Property property, @Nullable Object value) {
        hasAddress |= property.place() == Property.Place.ADDRESS;
        Object earlier = values[property.slot()];
        if (earlier == null) {
            values[property.slot()] = value;
        } else if (value != null && !earlier.equals(value)) {
            throw Refusal.repeatedKey();
        }
    }

    FreeForm unknown() {
        if (unknown == null) {
            unknown = new FreeForm();
        }
        return unknown;
    }

    FreeForm unknownWrapped() {
        if (unknownWrapped == null) {
            unknownWrapped = new FreeForm();
        }
        return unknownWrapped;
    }

    /** Whether nothing that the model knows has been read. */
    boolean isBlank() {
        for (Object value : values) {
            if (value != null) {
                return false;
            }
        }
        return !hasWrapper;
    }

    /** Drops what was read, so that there is room to report even that memory has run out. */
    void discard() {
        Arrays.fill(values, null);
        unknown = null;
        unknownWrapped = null;
    }

    T finish() {
        if (schema.isEnveloped() && schema.isResourceOrItsArgs()) {
            OtherDocuments.refuse(this);
        }
        if (!schema.isOutput()) {
            requireComplete();
        }
        if (unknownWrapped != null) {
            unknown().put(Schema.WRAPPER, unknownWrapped.toObject());
        }
        return schema.create(values, unknown == null ? NOTHING : unknown.toObject());
    }

    private void requireComplete() {
        List<String> missing = new ArrayList<>();
        String advice = "";
        for (Property property : schema.properties()) {
            if (property.mustBeGiven() && values[property.slot()] == null) {
                missing.add(property.wireName());
                if (property.place() == Property.Place.ADDRESS) {
                    advice = "; a request body has no address, so read one with " + schema.name()
                            + ".fromJson(id, body); for a saved resource, read that and call toArgs()";
                }
            }
        }
        if (!missing.isEmpty()) {
            throw new Refusal("the required " + String.join(", ", missing) + (missing.size() == 1 ? " is" : " are")
                    + " missing" + advice);
        }
    }
}
