package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.Page;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.Addresses;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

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
            reader = source.reader();
            if (reader.firstToken() == JsonToken.START_ARRAY) {
                throw new Refusal("expected an object, found an array; ArmJson.readPage reads a list");
            }
            T model = reader.model(draft);
            reader.finish();
            return model;
        } catch (IOException | Refusal | OutOfMemoryError e) {
            draft.discard();
            throw OtherDocuments.explain(
                    Diagnosis.of(draft.schema.name(), e, reader), draft.schema, source.shortText());
        }
    }

    public static <T extends Model> Page<T> page(Source source, Schema<T> schema) {
        ModelReader reader = null;
        List<T> all = new ArrayList<>();
        try {
            reader = source.reader();
            ItemCursor<T> items = new ItemCursor<>(reader, schema);
            for (T item = items.next(); item != null; item = items.next()) {
                all.add(item);
            }
            reader.parser.close();
            return Page.of(all, items.nextLink());
        } catch (IOException | Refusal | OutOfMemoryError e) {
            all.clear();
            throw OtherDocuments.explain(Diagnosis.of(schema.name(), e, reader), schema, source.shortText());
        }
    }

    /** Reads a value of any type that a field can have, as in a field. Null if it says nothing. */
    public static @Nullable Object value(Source source, ValueType type) {
        return whole(source, type.javaType().getSimpleName(), reader -> Optional.ofNullable(reader.value(type)))
                .orElse(null);
    }

    /** Has a caller read a document from its first token to its last. A fault of syntax is told as for a model. */
    @SuppressWarnings("exports") // Only modules that have Jackson call this.
    public static <T> T tokens(Source source, String name, Reading<JsonParser, T> reading) {
        return whole(source, name, reader -> reading.from(reader.parser));
    }

    public interface Reading<S, T> {
        T from(S input) throws IOException;
    }

    private static <T> T whole(Source source, String name, Reading<ModelReader, T> reading) {
        ModelReader reader = null;
        try {
            reader = source.reader();
            reader.firstToken();
            T value = reading.from(reader);
            reader.finish();
            return value;
        } catch (IOException | Refusal | OutOfMemoryError e) {
            throw Diagnosis.of(name, e, reader);
        }
    }

    public static <T extends Model> Stream<T> stream(InputStream input, Schema<T> schema) {
        ItemStream<T> items = new ItemStream<>(Objects.requireNonNull(input, "json"), schema);
        return StreamSupport.stream(items, false).onClose(items::close);
    }

    /** The JSON object in a file. */
    public static JsonObject object(Path file) {
        return value(Source.of(file), ValueType.of(JsonObject.class)) instanceof JsonObject object
                ? object
                : JsonObject.of(Map.of());
    }
}
