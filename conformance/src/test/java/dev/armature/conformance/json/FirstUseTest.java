package dev.armature.conformance.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.enums.CachingType;
import dev.armature.core.JsonObject;
import dev.armature.fixtures.Samples;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FirstUseTest {
    private static final int THREADS = 8;

    /** Starts with a different class in each thread, to provoke a deadlock between initialisers. */
    public static final class Use implements IntFunction<String> {
        @Override
        public String apply(int thread) {
            Object first = switch (thread % 4) {
                case 0 -> CachingType.of("none");
                case 1 ->
                    PoolArgs.builder().resourceGroupName("g").accountName("a").build();
                case 2 -> JsonObject.of(Map.of());
                default -> Pool.TYPE;
            };
            Pool pool = Pool.fromJson(Samples.fullPool());
            return first
                    + pool.toJson()
                    + pool
                    + PoolArgs.fromJson(pool.id(), pool.toArgs().toJson());
        }
    }

    @Test
    void manyThreadsReadAndWriteAtOnce() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            for (int round = 0; round < 4; round++) {
                try (URLClassLoader loader = freshLoader()) {
                    IntFunction<?> use = (IntFunction<?>) loader.loadClass(Use.class.getName())
                            .getConstructor()
                            .newInstance();
                    CyclicBarrier start = new CyclicBarrier(THREADS);
                    List<Future<?>> results = IntStream.range(0, THREADS)
                            .<Future<?>>mapToObj(thread -> threads.submit(() -> {
                                start.await();
                                return use.apply(thread);
                            }))
                            .toList();
                    for (int thread = 0; thread < THREADS; thread++) {
                        assertThat(results.get(thread).get(2, TimeUnit.MINUTES)).isEqualTo(new Use().apply(thread));
                    }
                }
            }
        } finally {
            threads.shutdownNow();
        }
    }

    /** Loads everything anew, with jackson-core as the only part of Jackson. */
    private static URLClassLoader freshLoader() throws IOException {
        List<URL> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            File file = new File(entry);
            if (!file.getName().startsWith("jackson-") || file.getName().startsWith("jackson-core-2")) {
                classPath.add(file.toURI().toURL());
            }
        }
        return new URLClassLoader(classPath.toArray(new URL[0]), ClassLoader.getPlatformClassLoader());
    }
}
