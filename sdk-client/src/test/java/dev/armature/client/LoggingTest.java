package dev.armature.client;

import static dev.armature.client.Specimens.POOL;
import static dev.armature.client.Specimens.SUBSCRIPTION;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.v20240701.Pools;
import dev.armature.batch.v20240701.inputs.UserAccountArgs;
import dev.armature.core.Secret;
import dev.armature.fixtures.FakeArm;
import dev.armature.fixtures.Fault;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoggingTest {
    @Test
    void theFullestLogHoldsNoSecret() throws Exception {
        // azure-core reads its level once, so this needs a JVM of its own.
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder command = new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", LoggingTest.class.getName());
        command.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        command.environment().put("AZURE_LOG_LEVEL", "verbose");
        command.environment().put("AZURE_HTTP_LOG_DETAIL_LEVEL", "bodyAndHeaders");
        Process process = command.redirectErrorStream(true).start();
        String log = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(log).isZero();
        assertThat(log)
                .contains("/pools/render", "poolOperationResults", "s=REDACTED")
                .doesNotContain("tr0ub4dor", "fake-signature");
    }

    public static void main(String[] args) {
        try (FakeArm azure = FakeArm.start()) {
            ArmClient arm = ArmClient.builder().endpoint(azure.endpoint()).build();
            UserAccountArgs user = UserAccountArgs.builder()
                    .name("ops")
                    .password(Secret.of("tr0ub4dor"))
                    .build();
            arm.send(Pools.createOrUpdate(
                    SUBSCRIPTION,
                    Specimens.pool("render").toBuilder()
                            .userAccounts(List.of(user))
                            .build()));
            azure.failNext("GET", "", Fault.status(503));
            arm.send(Pools.delete(POOL));
        }
    }
}
