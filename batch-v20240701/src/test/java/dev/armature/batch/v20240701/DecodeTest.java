package dev.armature.batch.v20240701;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.armature.core.AcceptedException;
import dev.armature.core.ArmJson;
import dev.armature.core.ArmRequest;
import dev.armature.core.NoContent;
import dev.armature.core.ResourceId;
import dev.armature.core.ServiceException;
import dev.armature.core.Validation;
import dev.armature.fixtures.Samples;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecodeTest {
    private static final ResourceId ID = Pools.id("s", "g", "acct", "render");

    private static ServiceException failure(ArmRequest<?> request, int status, String body) {
        return catchThrowableOfType(ServiceException.class, () -> request.decode(status, Map.of(), body));
    }

    @Test
    void successesAreRead() {
        Pool pool = Pool.fromJson(Samples.pool());
        assertThat(Pools.get(ID).decode(200, Map.of(), Samples.pool())).isEqualTo(pool);
        assertThat(Pools.list(ID.parent().orElseThrow())
                        .decode(200, Map.of(), "{\"value\":[" + Samples.pool() + "]}")
                        .items())
                .containsExactly(pool);
        assertThat(Pools.delete(ID).decode(204, Map.of(), "")).isEqualTo(NoContent.INSTANCE);
    }

    @Test
    void aDeleteOfWhatIsGoneSucceedsButNotInTheWrongSubscription() {
        assertThat(Pools.delete(ID).decode(404, Map.of(), "")).isEqualTo(NoContent.INSTANCE);
        assertThat(failure(Pools.delete(ID), 404, "{\"error\":{\"code\":\"SubscriptionNotFound\"}}")
                        .status())
                .isEqualTo(404);
    }

    @Test
    void a202CarriesTheUrlToPollAndDoesNotShowIt() {
        String url = "https://arm.example/poll?s=a%2Bsignature";
        Map<String, List<String>> headers = Map.of("location", List.of(url), "retry-after", List.of("15"));
        AcceptedException e = catchThrowableOfType(
                AcceptedException.class, () -> Pools.delete(ID).decode(202, headers, ""));
        assertThat(e.pollUri()).hasValue(URI.create(url));
        assertThat(e.retryAfter()).hasValue(Duration.ofSeconds(15));
        assertThat(e).hasMessageNotContaining("signature");
    }

    @Test
    void theMessageNamesBatchsPathAndReason() {
        String body = """
                {"error": {"code": "InvalidPropertyValue", "message": "Not valid.\\nRequestId:7", "details": [
                  {"code": "Reason", "message": "Too many slots"},
                  {"code": "PropertyName", "message": "taskSlotsPerNode"},
                  {"code": "PropertyPath", "message": "properties.taskSlotsPerNode"}]}}""";
        Map<String, String> headers =
                Map.of("X-MS-Request-Id", "r-7", "X-MS-RateLimit-Remaining-Subscription-Reads", "249", "Server", "x");
        ServiceException e =
                catchThrowableOfType(ServiceException.class, () -> Pools.get(ID).decode(400, headers, body));
        assertThat(e.getMessage())
                .contains(
                        "GET " + ID,
                        "400",
                        "Reason: Too many slots",
                        "PropertyPath: properties.taskSlotsPerNode",
                        "r-7")
                .hasLineCount(1);
        assertThat(e.code()).hasValue("InvalidPropertyValue");
        assertThat(e.error().orElseThrow().details()).hasSize(3);
        assertThat(e.requestId()).hasValue("r-7");
        assertThat(e.rateLimits()).isEqualTo(Map.of("x-ms-ratelimit-remaining-subscription-reads", "249"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"error\":{\"code\":\"Busy\",\"message\":{\"lang\":\"en\",\"value\":\"Try later\"}}}",
                "{\"odata.error\":{\"code\":\"Busy\",\"message\":{\"lang\":\"en\",\"value\":\"Try later\"}}}",
                "{\"Code\":\"Busy\",\"Message\":\"Try later\",\"details\":null}"
            })
    void otherShapesOfErrorAreRead(String body) {
        assertThat(failure(Pools.get(ID), 409, body)).hasMessageEndingWith("409: Busy: Try later");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "<html><h1>Bad gateway</h1></html>",
                "[1]",
                "null",
                "{\"error\":",
                "{\"error\":7}",
                "{\"error\":\"no\"}",
                "{\"error\":{\"code\":5,\"message\":[],\"details\":[null,3,[]],\"additionalInfo\":[{\"info\":[null]},1]}}"
            })
    void noBodyHidesTheStatus(String body) {
        ServiceException e = failure(Pools.get(ID), 502, body);
        assertThat(e.status()).isEqualTo(502);
        assertThat(e).hasMessageContaining("failed with 502");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NoRegisteredProviderFound", "InvalidApiVersionParameter"})
    void aRetiredVersionIsNamedAsTheCause(String code) {
        assertThat(failure(Pools.get(ID), 400, "{\"error\":{\"code\":\"" + code + "\"}}")
                        .getMessage())
                .contains("2024-07-01 may be retired", "Choose another API version");
    }

    @Test
    void echoedSecretsAreMasked() {
        PoolPatchArgs patch = ArmJson.read("""
                {"userAccounts": [{"name": "ops", "password": "tr0ub\\"4dor"}],
                 "startTask": {"commandLine": "run --key k3y-k3y", "environmentSettings": [{"name": "A", "value": "e"}],
                   "resourceFiles": [{"httpUrl": "https://files.example/f?sig=s1gn4ture"}]}}""", PoolPatchArgs.class);
        ArmRequest<Pool> request = Pools.update(ID, patch, Validation.off());
        String echo = "Rejected: tr0ub\\\"4dor, run --key k3y-k3y, s1gn4ture, https://arm.example/p?t=1&c=c3rt&s=p0ll";
        String error =
                "{\"error\":{\"message\":\"%s\",\"details\":[{\"message\":\"%s\"}],\"additionalInfo\":[{\"info\":{\"a\":\"%s\"}}]}}";
        for (String body : List.of(error.replace("%s", echo), "<p>" + echo + "</p>")) {
            ServiceException e = failure(request, 400, body);
            assertThat(e.getMessage() + e.error().map(detail -> detail.toJson()).orElse(""))
                    .contains("Rejected: ***")
                    .doesNotContain("4dor", "k3y", "s1gn4ture", "c3rt", "p0ll");
        }
    }

    @Test
    void usersCanMakeOneForTheirTests() {
        ServiceException e = new ServiceException(404, "PoolNotFound", "No such pool");
        assertThat(e.code()).hasValue("PoolNotFound");
        assertThat(e).hasMessage("404 PoolNotFound: No such pool");
    }
}
