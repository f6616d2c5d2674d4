package dev.armature.conformance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A program can import all of a version and all of its common module, and name any type of either. */
class WildcardImportsTest {
    @ParameterizedTest
    @MethodSource("dev.armature.conformance.PublishedModule#versions")
    void noNameIsAmbiguous(PublishedModule version, @TempDir Path folder) throws IOException {
        List<Class<?>> types = Stream.of(version, version.common())
                .flatMap(module -> module.publicTypes().stream())
                .filter(type -> !type.isMemberClass())
                .toList();
        String imports = types.stream()
                .map(type -> "import " + type.getPackageName() + ".*;\n")
                .distinct()
                .collect(joining());
        String names =
                types.stream().map(type -> type.getSimpleName() + ".class").collect(joining(",\n"));
        Path program = Files.writeString(
                folder.resolve("Program.java"), imports + "class Program { Object[] all = {" + names + "}; }");

        var errors = new ByteArrayOutputStream();
        int exit = ToolProvider.getSystemJavaCompiler().run(null, null, errors, "-proc:none", program.toString());

        assertThat(imports)
                .contains(version.rootPackage() + ".*", version.common().rootPackage() + ".*");
        assertThat(exit).as(errors.toString(Charset.defaultCharset())).isZero();
    }
}
