package dev.armature.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.azure.core.credential.AccessToken;
import dev.armature.client.ArmClient;
import dev.armature.core.ArmRequest;
import dev.armature.core.ResourceId;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import reactor.core.publisher.Mono;

/** Runs the commands of the manual's workflow through the jar. */
@Timeout(120)
@DisabledOnOs(OS.WINDOWS)
class PipelineIT extends WithCommandLine {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** The lines of a step of the workflow that call Armature. */
    private Run step(String name) throws Exception {
        String page = Files.readString(Path.of("../docs/pipelines.md"));
        String commands = page.substring(page.indexOf("- name: " + name))
                .lines()
                .skip(1)
                .takeWhile(line -> line.startsWith("        "))
                .filter(line -> line.strip().startsWith("armature "))
                .collect(Collectors.joining("\n"));
        assertThat(commands).isNotBlank();
        String script = "armature() { \"$JAVA\" -XX:TieredStopAtLevel=1 -jar \"$JAR\" \"$@\" --endpoint \"$FAKE\"; }\n"
                + commands;
        ProcessBuilder shell = new ProcessBuilder("bash", "-ec", script)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        shell.environment()
                .putAll(Map.of(
                        "JAVA",
                        JAVA,
                        "JAR",
                        Path.of("target/armature.jar").toAbsolutePath().toString(),
                        "FAKE",
                        fake.endpoint().toString(),
                        "AZURE_SUBSCRIPTION_ID",
                        "sub"));
        Process process = shell.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), output, "");
    }

    private void scaleByHand(int nodes) {
        Run run = byId("apply --yes --subscription sub -g render " + template(pool("b", "D2s_v5", nodes, "")));
        assertThat(run.code()).isZero();
    }

    @Test
    void whatWasReviewedIsAppliedOnlyIfNobodyHasScaledAPoolSince() throws Exception {
        Path main = Files.createDirectory(folder.resolve("infra")).resolve("main.json");
        Files.copy(template(pool("a", "D2s_v5", 2, ""), pool("b", "D2s_v5", 1, "")), main);
        byId("apply --yes --subscription sub -g render " + main);
        assertThat(step("Look for drift").code()).isZero();
        Files.writeString(main, Files.readString(main).replaceFirst("D2s_v5", "D4s_v5"));

        assertThat(step("Check and plan").code()).isZero();
        assertThat(folder.resolve("plan.md")).content().contains("1 to update", "```diff", "Shrink a to zero");
        scaleByHand(7);
        int writes = writes().size();
        assertThat(step("Apply what was reviewed"))
                .matches(run -> run.code() == 1 && run.out().contains("/pools/b has changes, and had none"));
        assertThat(writes()).hasSize(writes);
        assertThat(step("Look for drift").code()).isEqualTo(3);

        scaleByHand(1);
        assertThat(step("Apply what was reviewed").code()).isZero();
        assertThat(step("Look for drift").code()).isZero();
    }

    @Test
    void theProxyOfTheEnvironmentIsUsed() throws Exception {
        try (ServerSocket proxy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            ProcessBuilder builder = new ProcessBuilder(
                    JAVA, "-cp", "target/armature.jar:target/test-classes", ThroughProxy.class.getName());
            builder.environment().keySet().removeIf(name -> name.matches("(?i).*_proxy|JAVA_TOOL_OPTIONS"));
            builder.environment().put("HTTPS_PROXY", "http://127.0.0.1:" + proxy.getLocalPort());
            Process process = builder.start();
            proxy.setSoTimeout(60_000);
            try (Socket call = proxy.accept()) {
                assertThat(new BufferedReader(new InputStreamReader(call.getInputStream(), UTF_8)).readLine())
                        .startsWith("CONNECT arm.localhost:443");
            } finally {
                process.destroy();
            }
        }
    }

    /** Starts as the command line does, but with a dummy credential, and for a name that can only mean this machine. */
    static final class ThroughProxy {
        public static void main(String[] args) {
            Armature.prepare();
            ArmClient.builder()
                    .endpoint(URI.create("https://arm.localhost"))
                    .credential(request -> Mono.just(new AccessToken("dummy", OffsetDateTime.MAX)))
                    .build()
                    .find(ArmRequest.get(ResourceId.subscription("sub"), "2022-12-01"));
        }
    }
}
