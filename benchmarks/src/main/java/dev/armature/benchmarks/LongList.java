package dev.armature.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.armature.batch.v20240701.Pool;
import dev.armature.core.ArmJson;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.stream.Stream;

/** Streams one page of a million copies of the pool in a file, made as it is read, and prints how many it read. */
@SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing else.
final class LongList implements Enumeration<InputStream> {
    static final int POOLS = 1_000_000;

    private final String pool;
    private final byte[] middle;
    private int given;

    private LongList(String pool) {
        this.pool = pool;
        this.middle = (pool + ",").getBytes(UTF_8);
    }

    public static void main(String[] file) throws IOException {
        InputStream page = new SequenceInputStream(new LongList(Files.readString(Path.of(file[0]))));
        try (Stream<Pool> pools = ArmJson.stream(page, Pool.class)) {
            System.out.println(pools.filter(pool -> pool.vmSize().isPresent()).count());
        }
    }

    @Override
    public boolean hasMoreElements() {
        return given <= POOLS;
    }

    @Override
    public InputStream nextElement() {
        given++;
        return new ByteArrayInputStream(
                given == 1 ? "{\"value\":[".getBytes(UTF_8) : given <= POOLS ? middle : (pool + "]}").getBytes(UTF_8));
    }
}
