package dev.armature.core.internal.json;

import dev.armature.core.Model;
import dev.armature.core.internal.Schema;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The items of an input of any size. The size limit applies to each item. */
final class ItemStream<T extends Model> extends Spliterators.AbstractSpliterator<T> {
    private final MeteredInput input;
    private final Schema<T> schema;
    private @Nullable ModelReader reader;
    private @Nullable ItemCursor<T> items;
    private @Nullable RuntimeException failure;

    ItemStream(InputStream input, Schema<T> schema) {
        super(Long.MAX_VALUE, ORDERED | NONNULL | IMMUTABLE);
        this.input = new MeteredInput(input);
        this.schema = schema;
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
        T item = next();
        if (item != null) {
            action.accept(item);
        }
        return item != null;
    }

    private @Nullable T next() {
        // After a failure the parser is in the middle of an item, whose parts must not pass for items.
        if (failure != null) {
            throw failure;
        }
        try {
            if (items == null) {
                reader = new ModelReader(Tokens.factory().createParser(input), ModelReader.OWN_TEXT);
                items = new ItemCursor<>(reader, schema);
            }
            input.restart();
            T item = items.next();
            if (item == null) {
                input.close();
            }
            return item;
        } catch (IOException | Refusal | OutOfMemoryError e) {
            items = null;
            failure = OtherDocuments.explain(Diagnosis.of(schema.name(), e, reader), schema, "");
            throw failure;
        }
    }

    void close() {
        try {
            input.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Splitting would read ahead, and memory is to stay constant. */
    @Override
    public @Nullable Spliterator<T> trySplit() {
        return null;
    }
}
