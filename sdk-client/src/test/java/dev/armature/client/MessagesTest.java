package dev.armature.client;

import static dev.armature.client.PlanSamples.SUBSCRIPTION;
import static dev.armature.client.PlanSamples.poolArgs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.Pools;
import dev.armature.core.ArmRequest;
import dev.armature.core.ServiceException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What the messages of failures show, and what they keep back. */
class MessagesTest {
    private static final ArmRequest<Pool> PUT = Pools.createOrUpdate(
            SUBSCRIPTION,
            poolArgs("'userAccounts':[{'name':'ann','password':'Tr0ub4&dor+/ é3'}],"
                    + "'startTask':{'commandLine':'./go','environmentSettings':[{'name':'KIND','value':'Account'}]}"));

    private static ServiceException refusal(String body) {
        return catchThrowableOfType(ServiceException.class, () -> PUT.decode(400, Map.of(), body));
    }

    @Test
    void aSecretIsMaskedHoweverItIsEscaped() {
        for (String echo : List.of(
                "Tr0ub4&amp;dor+/ &#233;3",
                "Tr0ub4&#x26;dor&#43;&#x2F; é3",
                "Tr0ub4%26dor%2B%2f%20%C3%A93",
                "Tr0ub4%26dor%2B%2F+%C3%A93",
                "Tr0ub4\\u0026dor\\u002B\\/ \\u00e93")) {
            assertThat(refusal("Blocked: " + echo + " is not allowed"))
                    .hasMessageEndingWith("Blocked: *** is not allowed");
        }
    }

    @Test
    void aSettingThatIsPartOfACodeLeavesTheCodeWhole() {
        assertThat(refusal("{\"error\":{\"code\":\"AccountCoreQuotaReached\"}}").code())
                .contains("AccountCoreQuotaReached");
        assertThat(refusal("{\"error\":{\"code\":\"Account\"}}").code()).contains("***");
    }

    @Test
    void textFromElsewhereCannotBreakOrReorderALine() {
        assertThat(refusal("{\"error\":{\"message\":\"one\\u2028two\\u202e\"}}"))
                .hasMessageEndingWith("one two");
        assertThat(poolArgs("'licenceType\\u2028\\u202e':1").validate().toString())
                .contains("licenceType\\u2028\\u202e");
    }

    @Test
    void aSignatureInAFailureSuppressedByACauseIsMasked() {
        IOException reset = new IOException("Connection reset");
        reset.addSuppressed(new IOException("GET /operations/1?t=1&s=signed-by-arm"));
        try (Stub stub = new Stub()) {
            ArmClient arm = stub.builder()
                    .retryOptions(Stub.quickRetries(0))
                    .httpClient(request -> {
                        throw new UncheckedIOException(reset);
                    })
                    .build();
            StringWriter trace = new StringWriter();

            catchThrowable(() -> arm.find(Pools.get(Specimens.POOL))).printStackTrace(new PrintWriter(trace));

            assertThat(trace.toString()).contains("Connection reset").doesNotContain("signed-by-arm");
        }
    }
}
