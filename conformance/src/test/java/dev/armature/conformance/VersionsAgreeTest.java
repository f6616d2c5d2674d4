package dev.armature.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.core.Model;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The versions of a service differ only where the service does. */
class VersionsAgreeTest {
    @Test
    void likeNamedClassesAndFieldsHaveTheSameMarksAndTypes() {
        Set<String> differences = new TreeSet<>();
        for (Class<? extends Model> type : ModelClasses.models()) {
            Class<? extends Model> oldest = Versions.namesakes(type).get(0);
            if (!marks(type).equals(marks(oldest))) {
                differences.add(type.getSimpleName());
            }
            Map<String, Method> old = ModelClasses.fields(oldest);
            ModelClasses.fields(type).forEach((name, field) -> {
                if (old.containsKey(name) && !describe(field).equals(describe(old.get(name)))) {
                    differences.add(type.getSimpleName() + "." + name);
                }
            });
        }
        // These say where a field has moved.
        assertThat(differences).containsExactly("DataDiskArgs", "DataDiskResponse");
    }

    @Test
    void likeNamedClassesHaveTheSameFactories() {
        assertThat(ModelClasses.models())
                .filteredOn(type -> Versions.namesakes(type).size() > 1)
                .isNotEmpty()
                .allSatisfy(type -> assertThat(factories(type))
                        .as(type.getName())
                        .isEqualTo(factories(Versions.namesakes(type).get(0))));
    }

    @Test
    void eachFieldOfAPatchIsOneOfItsResourcesArguments() {
        assertThat(ModelClasses.models())
                .filteredOn(type -> type.getName().endsWith("PatchArgs"))
                .isNotEmpty()
                .allSatisfy(patch -> {
                    String whole =
                            patch.getName().replace("GatePatchArgs", "Gate").replace("Patch", "");
                    assertThat(ModelClasses.fields(PublishedModule.load(whole)).keySet())
                            .containsAll(ModelClasses.fields(patch).keySet());
                });
    }

    @ParameterizedTest
    @MethodSource("dev.armature.conformance.PublishedModule#versions")
    void eachNameThatOnlySomeVersionsHaveIsInOne(PublishedModule version) throws IOException {
        Set<String> fields = ModelClasses.models().stream()
                .filter(type -> type.getName().startsWith(version.rootPackage().replaceFirst("\\w+$", "")))
                .flatMap(type -> ModelClasses.fields(type).keySet().stream())
                .collect(Collectors.toSet());
        Pattern use = Pattern.compile("(?:ifKnown|knows|LaterFields\\.of)\\((?:\\w+, )?\"(\\w+)\"");
        Set<String> used = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("..", version.common().artifactId, "src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                use.matcher(Files.readString(file)).results().forEach(match -> used.add(match.group(1)));
            }
        }
        assertThat(used).isNotEmpty().isSubsetOf(fields);
    }

    private static Set<String> factories(Class<?> type) {
        return ModelClasses.factories(type)
                .map(factory -> unversioned(factory.getName() + List.of(factory.getParameters())))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static String describe(Method field) {
        return marks(field) + unversioned(field.getGenericReturnType().getTypeName());
    }

    private static Set<String> marks(AnnotatedElement element) {
        return Stream.of(element.getDeclaredAnnotations())
                .map(Annotation::toString)
                .map(VersionsAgreeTest::unversioned)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static String unversioned(String text) {
        return text.replaceAll("\\.v\\d+(preview)?", "");
    }
}
