package dev.armature.core.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs the tests of this package again, on each class path that users have. */
class ClassPathsTest {
    private static final String DATABIND_2 = "com.fasterxml.jackson.databind.ObjectMapper";
    private static final String DATABIND_3 = "tools.jackson.databind.ObjectMapper";

    @Test
    void noDatabind() throws Exception {
        try (FreshLoader loader = FreshLoader.of("jackson-core-2.*")) {
            assertAbsent(loader, DATABIND_2, DATABIND_3, "com.fasterxml.jackson.annotation.JsonValue");
            assertPass(loader, SpellingsTest.class, FromMapTest.class, PagesTest.class);
        }
    }

    @Test
    void oldestJackson2() throws Exception {
        Path[] jars = Stream.of("annotations", "core", "databind")
                .map(part -> Path.of("target", "oldest-jackson", "jackson-" + part + ".jar"))
                .toArray(Path[]::new);
        try (FreshLoader loader = FreshLoader.of("none", jars)) {
            assertAbsent(loader, DATABIND_3);
            assertThat(loader.loadClass("com.fasterxml.jackson.core.JsonParser")
                            .getPackage()
                            .getImplementationVersion())
                    .isEqualTo("2.15.0");
            assertPass(
                    loader,
                    Jackson2MapperTest.class,
                    SpellingsTest.class,
                    EncodingsTest.class,
                    WritingTest.class,
                    RefusalsTest.class,
                    PagesTest.class,
                    FromMapTest.class,
                    LimitsTest.class);
        }
    }

    @Test
    void jackson3() throws Exception {
        try (FreshLoader loader = FreshLoader.of("jackson-(core|annotations|databind-3).*")) {
            assertAbsent(loader, DATABIND_2);
            assertPass(loader, Jackson3MapperTest.class);
        }
    }

    private static void assertAbsent(ClassLoader loader, String... classes) {
        for (String name : classes) {
            assertThrows(ClassNotFoundException.class, () -> loader.loadClass(name));
        }
    }

    private static void assertPass(ClassLoader loader, Class<?>... tests) throws ClassNotFoundException {
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
        for (Class<?> test : tests) {
            request.selectors(DiscoverySelectors.selectClass(loader.loadClass(test.getName())));
        }
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        Thread thread = Thread.currentThread();
        ClassLoader usual = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            LauncherFactory.create().execute(request.build(), listener);
        } finally {
            thread.setContextClassLoader(usual);
        }
        TestExecutionSummary summary = listener.getSummary();
        assertThat(summary.getFailures().stream()
                        .map(failure -> failure.getTestIdentifier().getDisplayName() + ": " + failure.getException()))
                .isEmpty();
        assertThat(summary.getTestsSucceededCount()).isGreaterThanOrEqualTo(10);
    }
}
