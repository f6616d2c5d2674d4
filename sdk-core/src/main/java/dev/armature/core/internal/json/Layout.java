package dev.armature.core.internal.json;

import dev.armature.core.internal.Property;
import dev.armature.core.internal.Property.Place;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.marks.KeyedById;
import dev.armature.core.internal.marks.Sensitive;
import java.util.ArrayList;
import java.util.List;

/** A schema's fields as the writer needs them: by place, with their keys spelt out and their marks read. */
public final class Layout {
    static final class Entry {
        final Property property;
        final char[] key;
        final boolean sensitive;
        final boolean keyedById;

        private Entry(Property property) {
            this.property = property;
            key = JsonOutput.prepared(property.wireName());
            sensitive = property.mark(Sensitive.class) != null;
            keyedById = property.mark(KeyedById.class) != null;
        }
    }

    final Entry[] address;
    final Entry[] top;
    final Entry[] wrapped;

    public Layout(Schema<?> schema) {
        address = entries(schema, Place.ADDRESS);
        top = entries(schema, Place.TOP);
        wrapped = entries(schema, Place.PROPERTIES);
    }

    private static Entry[] entries(Schema<?> schema, Place place) {
        List<Entry> entries = new ArrayList<>();
        for (Property property : schema.properties()) {
            if (property.place() == place) {
                entries.add(new Entry(property));
            }
        }
        return entries.toArray(new Entry[0]);
    }
}
