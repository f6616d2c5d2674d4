package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.armature.core.Model;
import dev.armature.core.Page;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.Addresses;
import dev.armature.core.internal.Schema;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Reads whole documents: one model, a page, or a stream of items. */
public final class Documents {
    private Documents() {}

    public static <T extends Model> T one(Source source, Schema<T> schema) {
        return one(source, new Draft<>(schema));
    }

    /** Reads a request body, whose address is in an id. */
    public static <T extends Model> T body(ResourceId id, String body, Schema<T> schema) {
        Draft<T> draft = new Draft<>(schema);
        Addresses.fill(draft.values, schema, id);
        return one(Source.of(body), draft);
    }

    private static <T extends Model> T one(Source source, Draft<T> draft) {
        ModelReader reader = null;
        try {
            JsonParser parser = source.parser(draft.schema);
            reader = new ModelReader(parser, source.isMap());
            if (reader.firstToken() == JsonToken.START_ARRAY) {
                throw new Refusal("expected an object, found an array; ArmJson.readPage reads a list");
            }
            T model = reader.model(draft);
            if (parser.nextToken() != null) {
                throw new Refusal("more follows the end of the document; ArmJson.readPage reads JSON Lines");
            }
            parser.close();
            return model;
        } catch (IOException | Refusal | OutOfMemoryError e) {
            draft.discard();
            throw Diagnosis.of(draft.schema, e, reader);
        }
    }

    public static <T extends Model> Page<T> page(Source source, Schema<T> schema) {
        ModelReader reader = null;
        List<T> all = new ArrayList<>();
        try {
            JsonParser parser = source.parser(schema);
            reader = new ModelReader(parser, false);
            ItemCursor<T> items = new ItemCursor<>(reader, schema);
            for (T item = items.next(); item != null; item = items.next()) {
                all.add(item);
            }
            parser.close();
            return Page.of(all, items.nextLink());
        } catch (IOException | Refusal | OutOfMemoryError e) {
            all.clear();
            throw Diagnosis.of(schema, e, reader);
        }
    }

    public static <T extends Model> Stream<T> stream(InputStream input, Schema<T> schema) {
        ItemStream<T> items = new ItemStream<>(input, schema);
        return StreamSupport.stream(items, false).onClose(items::close);
    }
}
