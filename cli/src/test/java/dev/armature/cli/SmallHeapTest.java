package dev.armature.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** Input at and past each limit, with the command line in a JVM of its own and 256 MB. */
class SmallHeapTest extends WithCommandLine {
    private Run inSmallHeap(String line) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Armature.class.getName()));
        command.addAll(List.of(line.split(" ", -1)));
        Path out = folder.resolve("out.txt");
        Path err = folder.resolve("err.txt");
        Process jvm = new ProcessBuilder(command)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(jvm.waitFor(5, TimeUnit.MINUTES)).isTrue();
        } finally {
            jvm.destroyForcibly();
        }
        return new Run(jvm.exitValue(), Files.readString(out), Files.readString(err));
    }

    private static String repeated(int times, String piece, String between) {
        return IntStream.range(0, times)
                .mapToObj(i -> piece.replace("#", Integer.toString(i)))
                .collect(Collectors.joining(between));
    }

    private Path named(String expression) {
        return template(pool("p", "D2s_v5", 1, ", 'displayName': '[" + expression + "]'"));
    }

    @Test
    void aSmallFileThatUnfoldsIsRefused() throws Exception {
        StringBuilder aliases = new StringBuilder("- &a0 {id: w, vmSize: Standard_D2s_v5}\n");
        for (int level = 1; level <= 5; level++) {
            aliases.append("- &a%d [%s]\n".formatted(level, repeated(10, "*a" + (level - 1), ",")));
        }
        String large = "padLeft(`a`, 5000000, `a`)";
        Map<Path, String> refusals = Map.of(
                file("aliases.yaml", aliases.toString()), "limit of 10,000",
                named("format(`" + "{0}".repeat(2_000) + "`, " + large + ")"), "limit of 16 MB",
                named("split(" + large + ", `a`)"), "limit of 400,000",
                named("replace(" + large + ", `a`, " + large + ")"), "limit of 16 MB",
                named("map(range(0, 10000), lambda(`i`, range(0, 10000)))"), "more work than the limit");

        Run run = inSmallHeap(
                "check " + refusals.keySet().stream().map(Path::toString).collect(Collectors.joining(" ")));

        assertThat(run.code()).isEqualTo(2);
        refusals.forEach((file, words) ->
                assertThat(run.err().lines()).anyMatch(line -> line.startsWith(file + ":") && line.contains(words)));
    }

    @Test
    void largeYamlIsReadOrRefused() throws Exception {
        String start = "id: w\nvmSize: Standard_D2s_v5\nmetadata:\n";
        String item = "- {name: n#, value: v#}\n";

        assertThat(inSmallHeap("check " + file("past.yaml", start + repeated(420_000, item, "")))
                        .err())
                .contains("limit of 400,000");
        assertThat(inSmallHeap("check " + file("within.yaml", start + repeated(133_000, item, "")))
                        .err())
                .contains("1 resource: ");
    }

    @Test
    void theLargestLoadIsSimulated() throws Exception {
        Path formula = file("formula.txt", "$TargetDedicatedNodes = 8;");

        assertThat(inSmallHeap("simulate " + formula + " --burst 2000000x10m@1h --format json")
                        .out())
                .contains("\"peakNodes\":8");
    }

    @Test
    void manyUnresolvedValuesAreEachNoted() throws Exception {
        String items = repeated(40_000, "{'name': 'n#', 'value': '[reference(`r`).v]'}", ",\n");

        assertThat(inSmallHeap("check "
                                + template(
                                        pool("p", "D2s_v5", 1, ", 'taskSlotsPerNode': 0, 'metadata': [" + items + "]")))
                        .err())
                .contains("1 error", "40000 unresolved");
    }

    @Test
    void aPlanOfManyPoolsMasksTheirSecureParameter() throws Exception {
        String pools =
                repeated(3_000, pool("p#", "D2s_v5", 0, ", 'displayName': '[concat(parameters(`key`), #)]'"), ",");
        String template = "{'parameters': {'key': {'type': 'securestring'}}, 'resources': [" + pools + "]}";
        Path file = file("pools.json", template.replace('\'', '"').replace('`', '\''));

        Run run = inSmallHeap("plan " + file + " -p key=hunter2" + where());

        assertThat(run.code()).as(run.err()).isZero();
        assertThat(run.out()).contains("p2999").doesNotContain("hunter2");
    }

    @Test
    void theJavaOfManyMembersCompiles() throws Exception {
        Run run = inSmallHeap("convert --to java -g rg " + template(repeated(9_990, member("f/m#", "c#", "g#"), ",")));
        Path source = file("Infra.java", run.out());

        assertThat(run.out()).as(run.err()).contains("\"m9989\"");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                source.toString()))
                .isZero();
    }
}
