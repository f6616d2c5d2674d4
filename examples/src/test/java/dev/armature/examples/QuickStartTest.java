package dev.armature.examples;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.armature.fixtures.Samples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuickStartTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    static List<Arguments> goodFiles() {
        return List.of(
                arguments(Samples.pool(), "Pool render-linux", "4 of 4 dedicated and 2 of 2 low-priority"),
                arguments(Samples.fullPool(), "Pool every-field", "AccountCoreQuotaReached"),
                arguments(Samples.fleet(), "Fleet storefront", "westeurope"),
                arguments(Samples.member(), "Fleet member canary-1", "aks-canary-1"),
                arguments(Samples.strategy(), "Update strategy three-rings", "test: canary, then wait 600 s"),
                arguments(Samples.failedRun(), "Update run upgrade-blocked", "PodEvictionBlocked: A disruption budget"),
                arguments(
                        "{\"value\":[" + Samples.member() + "," + Samples.member() + "]}",
                        "Fleet member",
                        "2 resources"),
                arguments("[" + Samples.runningRun() + "]", "Update run", "staging-us-1  Running"),
                arguments("[]", "0 resources", "0 resources"),
                arguments("{\"vm_size\":\"a\\u001b[2Jb\"}", "Pool (unnamed)", "a [2Jb"),
                arguments(
                        "{\"managedClusterUpdate\":{\"upgrade\":{\"type\":\"Full\"}}}",
                        "Update run (unnamed)",
                        "Full"));
    }

    @Test
    void theTourReadsTwoSamplesAndCreatesAPool() {
        QuickStart.tour(new PrintStream(out, true, UTF_8));

        assertThat(out.toString(UTF_8))
                .containsSubsequence(
                        "Pool render-linux",
                        "Update run upgrade-blocked",
                        "PUT https://",
                        "/pools/workers?api-version=2024-07-01",
                        "\"targetDedicatedNodes\": 3",
                        "Pool workers",
                        "STANDARD_D2S_V3",
                        "3 dedicated");
    }

    @ParameterizedTest
    @MethodSource("goodFiles")
    void summarisesAFileOfAnyType(String json, String title, String fact) throws IOException {
        assertThat(summarise(Files.writeString(folder.resolve("mine.json"), json)))
                .isTrue();

        assertThat(out.toString(UTF_8)).startsWith(title).contains(fact).doesNotContain("sample-secret");
        assertThat(err.size()).isZero();
    }

    @Test
    void tellsTheTypeOfAFileThatPowerShellSaved() throws IOException {
        assertThat(summarise(Files.writeString(folder.resolve("mine.json"), Samples.fleet(), UTF_16)))
                .isTrue();

        assertThat(out.toString(UTF_8)).startsWith("Fleet storefront");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "<html>",
                "{\"vmSize\":",
                "{\"vmSize\":[]}",
                "{\"type\":\"Microsoft.Storage/storageAccounts\"}"
            })
    void aBadFileGetsOneLine(String content) throws IOException {
        assertRefused(Files.writeString(folder.resolve("bad.json"), content));
    }

    @Test
    void soDoesAMissingFile() {
        assertRefused(folder.resolve("absent.json"));
    }

    @Test
    void soDoesAFolder() {
        assertRefused(folder);
    }

    private void assertRefused(Path file) {
        assertThat(summarise(file)).isFalse();
        assertThat(err.toString(UTF_8)).hasLineCount(1).startsWith(file + ":1: ");
        assertThat(out.size()).isZero();
    }

    private boolean summarise(Path file) {
        return QuickStart.summarise(
                file.toString(), new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
    }
}
