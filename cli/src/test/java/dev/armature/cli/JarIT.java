package dev.armature.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.fixtures.FakeArm;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the jar as a user does. */
@Timeout(120)
class JarIT {
    private static final String POOL = "src/test/resources/pool.json";

    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void stop() {
        started.forEach(Process::destroy);
    }

    /** Its PATH and its home are the test's folder. */
    private Process start(String line) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(
                List.of(java, "-XX:TieredStopAtLevel=1", "-Duser.home=" + folder, "-jar", "target/armature.jar"));
        command.addAll(List.of(line.split(" ", -1)));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("PATH", folder.toString());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment().remove("AZURE_CONFIG_DIR");
        started.add(builder.start());
        return started.get(started.size() - 1);
    }

    private String run(int code, String line) throws Exception {
        Process process = start(line);
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(code);
        return output;
    }

    @Test
    void aPoolIsMadeAndThenGivenAnotherSize() throws Exception {
        String where = " --subscription sub --resource-group rg --endpoint "
                + start("fake").inputReader().readLine();
        assertThat(run(0, "apply --yes " + POOL + where)).contains("CREATE Pool render");
        assertThat(run(0, "plan " + POOL + where)).contains("Nothing to do.");
        String larger = POOL + " -p vmSize=Standard_D4s_v5" + where;
        assertThat(run(0, "apply --yes --drain 6h " + larger)).contains("needs an empty pool", "Applied");
        assertThat(run(0, "plan " + larger)).contains("Nothing to do.");
        String id = "/subscriptions/sub/resourceGroups/rg/providers/Microsoft.Batch/batchAccounts/studio/pools/render";
        assertThat(run(0, "status --format json " + id + where))
                .contains("\"state\":\"READY\"", "\"currentDedicatedNodes\":2");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSignalInADrainPutsTheOldScaleBack() throws Exception {
        try (FakeArm fake = FakeArm.start()) {
            String where = " --subscription sub --resource-group rg --endpoint " + fake.endpoint();
            String id =
                    "/subscriptions/sub/resourceGroups/rg/providers/Microsoft.Batch/batchAccounts/studio/pools/render";
            run(0, "apply --yes " + POOL + where);
            fake.pauseClock().holdBusy(id, Duration.ofHours(2));
            Process apply = start("apply --yes --drain 6h -p vmSize=Standard_D4s_v5 " + POOL + where);
            BufferedReader printed = apply.inputReader();
            while (!printed.readLine().contains("target 0")) {
                assertThat(apply.isAlive()).isTrue();
            }

            apply.toHandle().destroy();

            assertThat(printed.lines().toList()).anyMatch(line -> line.contains("old scale was put back"));
            assertThat(apply.waitFor()).isNotZero();
            assertThat(run(0, "plan " + POOL + where)).contains("Nothing to do.");
            assertThat(fake.killedTasks()).isZero();
        }
    }

    @Test
    void theFakeSpeaksHttpsWithLinksInTheSameScheme() throws Exception {
        BufferedReader printed = start("fake --tls").inputReader();
        String endpoint = printed.readLine();
        KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
        trusted.load(null);
        byte[] pem = Files.readAllBytes(Path.of(printed.readLine()));
        trusted.setCertificateEntry(
                "fake", CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(pem)));
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(trusted);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        URI fleet = URI.create(
                endpoint
                        + "/subscriptions/s/resourceGroups/g/providers/Microsoft.ContainerService/fleets/f?api-version=2026-06-01");
        HttpRequest put = HttpRequest.newBuilder(fleet)
                .header("Content-Type", "application/json")
                .PUT(HttpRequest.BodyPublishers.ofString("{\"location\": \"westeurope\"}"))
                .build();
        HttpResponse<Void> answer =
                HttpClient.newBuilder().sslContext(tls).build().send(put, HttpResponse.BodyHandlers.discarding());
        assertThat(answer.headers().firstValue("Azure-AsyncOperation").orElseThrow())
                .startsWith(endpoint)
                .startsWith("https://");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void bicepIsTheUsersOwn() throws Exception {
        Path source = Files.writeString(folder.resolve("main.bicep"), "");
        String script = "#!/bin/sh\necho \"$0 $@\" >&2\nexit 1\n";
        assertThat(Files.writeString(folder.resolve("az"), script).toFile().setExecutable(true))
                .isTrue();
        assertThat(run(2, "check " + source)).contains("needs the program bicep", "az bicep install");

        Path ofAz = Files.createDirectories(folder.resolve(".azure/bin")).resolve("bicep");
        assertThat(Files.writeString(ofAz, script).toFile().setExecutable(true)).isTrue();
        assertThat(run(2, "check " + source))
                .contains("Bicep refused the file", ofAz + " build --no-restore --stdout " + source);
    }
}
