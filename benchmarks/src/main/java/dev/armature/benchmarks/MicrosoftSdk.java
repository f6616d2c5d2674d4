package dev.armature.benchmarks;

import com.azure.core.management.serializer.SerializerFactory;
import com.azure.core.util.serializer.SerializerAdapter;
import com.azure.core.util.serializer.SerializerEncoding;
import com.azure.resourcemanager.batch.fluent.models.PoolInner;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Reads and writes a pool as Microsoft's Batch client does. */
final class MicrosoftSdk {
    private static final SerializerAdapter SERIALIZER = SerializerFactory.createDefaultManagementSerializerAdapter();

    private MicrosoftSdk() {}

    static PoolInner read(byte[] json) {
        try {
            return SERIALIZER.deserialize(json, PoolInner.class, SerializerEncoding.JSON);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The request body: the serializer leaves out what is read-only. */
    static String write(PoolInner pool) throws IOException {
        return SERIALIZER.serialize(pool, SerializerEncoding.JSON);
    }
}
