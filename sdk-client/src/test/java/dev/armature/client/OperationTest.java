package dev.armature.client;

import static dev.armature.client.Specimens.FLEET;
import static dev.armature.client.Specimens.RUN;
import static dev.armature.client.Specimens.SUBSCRIPTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.azure.core.http.HttpClient;
import dev.armature.containerservice.v20240202preview.Fleet;
import dev.armature.containerservice.v20240202preview.FleetPatchArgs;
import dev.armature.containerservice.v20240202preview.Fleets;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.containerservice.v20240202preview.UpdateRuns;
import dev.armature.core.ArmRequest;
import dev.armature.core.JsonReadException;
import dev.armature.core.NoContent;
import dev.armature.core.Secret;
import dev.armature.core.ServiceException;
import dev.armature.fixtures.Samples;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.publisher.Mono;

class OperationTest {
    private static final String ASYNC = "Azure-AsyncOperation";
    private static final String DONE = fleet("Succeeded");
    private static final ArmRequest<Fleet> PUT = Fleets.createOrUpdate(SUBSCRIPTION, Specimens.fleet());
    private static final ArmRequest<Fleet> PATCH =
            Fleets.update(FLEET, FleetPatchArgs.builder().build());
    private static final ArmRequest<NoContent> DELETE = Fleets.delete(FLEET);

    @AutoClose
    private final Stub stub = new Stub();

    private final ArmClient arm = stub.builder().build();

    private static String fleet(String state) {
        return "{\"id\":\"" + FLEET + "\",\"properties\":{\"provisioningState\":\"" + state + "\"}}";
    }

    private static String status(String state) {
        return "{\"status\":\"" + state + "\",\"error\":{\"code\":\"Quota\",\"message\":\"No cores\"}}";
    }

    private Stub creating() {
        return stub.reply(201, fleet("Creating"), ASYNC, stub.url("/status?s=signed"));
    }

    private Stub accepted() {
        return stub.reply(202, "", "Location", stub.url("/result?s=signed"));
    }

    @Test
    void aStatusUrlIsPolledAsAskedAndThenTheResourceIsRead() {
        creating()
                .reply(200, status("InProgress"), "Retry-After", "30")
                .reply(200, status("Succeeded"))
                .reply(200, DONE);
        assertThat(arm.send(PUT)).isEqualTo(Fleet.fromJson(DONE));
        assertThat(stub.sleeps).containsExactly(Duration.ofSeconds(5), Duration.ofSeconds(30));
        assertThat(stub.targets().get(3)).isEqualTo(stub.targets().get(0));
    }

    @Test
    void withNoHeaderTheResourceIsPolled() {
        stub.reply(201, fleet("Creating")).reply(200, fleet("Accepted")).reply(200, DONE);
        assertThat(arm.send(PUT.ifAbsent())).isEqualTo(Fleet.fromJson(DONE));
        assertThat(stub.calls.get(2).method()).isEqualTo("GET");
        assertThat(stub.calls.get(2).headers()).doesNotContainKey("If-None-Match");

        stub.reply(200, fleet("Updating")).reply(200, fleet("Failed"));
        assertThatThrownBy(() -> arm.send(PUT))
                .isInstanceOf(ServiceException.class)
                .hasMessageContaining("ended as Failed");
    }

    @Test
    void theNewestLocationIsUsedByteForByte() {
        String second = "/result?api-version=2016-03-30&s=a%2Bb%2fc+d==&c=" + "x".repeat(3000);
        accepted().reply(202, "", "Location", stub.url(second)).reply(202, "").reply(200, DONE);
        assertThat(arm.send(PATCH)).isEqualTo(Fleet.fromJson(DONE));
        assertThat(stub.targets()).endsWith("/result?s=signed", second, second);
    }

    @Test
    void anActionsResultComesFromItsLocation() {
        stub.reply(202, "", ASYNC, stub.url("/status"), "Location", stub.url("/result"))
                .reply(200, status("Succeeded"))
                .reply(200, Samples.failedRun());
        assertThat(arm.send(UpdateRuns.stop(RUN))).isEqualTo(UpdateRun.fromJson(Samples.failedRun()));
        assertThat(stub.targets()).endsWith("/status", "/result");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"status\":\"Succeeded\"}"})
    void aLocationThatEndsWithoutTheResourceIsFollowedByARead(String body) {
        accepted().reply(200, status("InProgress")).reply(200, body).reply(200, DONE);
        assertThat(arm.send(PATCH)).isEqualTo(Fleet.fromJson(DONE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Failed", "FAILED", "Canceled", "canceled", "Cancelled"})
    void aFailureUnderStatus200IsAFailure(String state) {
        accepted().reply(200, status(state));
        creating().reply(200, status(state));
        for (ArmRequest<?> request : List.of(DELETE, PUT)) {
            Operation<?> operation = arm.begin(request);
            ServiceException e = catchThrowableOfType(ServiceException.class, operation::await);
            assertThat(e.code()).hasValue("Quota");
            assertThat(e.getMessage()).contains("ended as " + state, "No cores").doesNotContain("signed");
            assertThatThrownBy(operation::poll).isSameAs(e);
        }
    }

    @Test
    void anErrorAtALocationIsTheOperationsOwn() {
        accepted().reply(409, "{\"error\":{\"code\":\"HasMembers\"}}");
        assertThat(catchThrowableOfType(ServiceException.class, () -> arm.send(DELETE))
                        .code())
                .hasValue("HasMembers");
    }

    @Test
    void whatIsGoneIsDeleted() {
        stub.reply(404, "");
        accepted().reply(404, "");
        accepted().reply(204, "");
        stub.reply(202, "", ASYNC, stub.url("/status")).reply(404, "");
        for (int i = 0; i < 4; i++) {
            assertThat(arm.send(DELETE)).isEqualTo(NoContent.INSTANCE);
        }
        assertThat(stub.calls).hasSize(7);
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 403, 404})
    void aFailedPollSaysNothingOfTheOperation(int status) {
        creating().reply(status, "<html>").reply(200, status("Succeeded")).reply(200, DONE);
        OutcomeUnknownException e = catchThrowableOfType(OutcomeUnknownException.class, () -> arm.send(PUT));
        assertThat(arm.resume(PUT, e.resumeToken().orElseThrow()).await()).isEqualTo(Fleet.fromJson(DONE));
    }

    @Test
    void anAcceptedWriteThatCannotBeFollowedIsNotAPlainFailure() {
        stub.reply(202, "").reply(200, "<html>");
        assertThatThrownBy(() -> arm.send(PATCH))
                .isInstanceOf(OutcomeUnknownException.class)
                .hasMessageContaining("URL to poll is missing");
        assertThatThrownBy(() -> arm.send(PATCH))
                .isInstanceOf(OutcomeUnknownException.class)
                .hasCauseInstanceOf(JsonReadException.class);
    }

    @Test
    void aTimeOutGivesATokenThatAnotherClientResumes() {
        stub.reply(202, "", "Location", stub.url("/first"), "Retry-After", "600")
                .reply(202, "", "Location", stub.url("/second?s=signed"))
                .reply(204, "");
        Operation<NoContent> operation = arm.begin(DELETE);
        WaitTimeoutException e =
                catchThrowableOfType(WaitTimeoutException.class, () -> operation.await(Duration.ofSeconds(20)));
        assertThat(stub.sleeps).containsExactly(Duration.ofSeconds(20));
        assertThat(e + " " + operation).doesNotContain("signed");

        Secret stored = Secret.of(e.resumeToken().orElseThrow().reveal() + "\n");
        assertThat(stub.builder().build().resume(DELETE, stored).poll()).hasValue(NoContent.INSTANCE);
        assertThat(stub.targets()).hasSize(3).endsWith("/second?s=signed");
    }

    @Test
    void theTokenOfAFinishedWriteResumesWithoutWritingAgain() {
        stub.reply(200, DONE).reply(200, DONE);
        assertThat(arm.resume(PUT, arm.begin(PUT).resumeToken()).await()).isEqualTo(Fleet.fromJson(DONE));
        assertThat(stub.calls).extracting(Stub.Call::method).containsExactly("PUT", "GET");
    }

    @Test
    void aTokenMustBeWholeAndForThisRequest() {
        accepted();
        String token = arm.begin(DELETE).resumeToken().reveal();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> arm.resume(PUT, Secret.of(token)))
                .withMessageContaining("another request");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> arm.resume(DELETE, Secret.of("v2.abc")))
                .withMessageContaining("later release");
        for (int length = 0; length < token.length(); length++) {
            Secret cut = Secret.of(token.substring(0, length));
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> arm.resume(DELETE, cut))
                    .withMessageContaining("cut short");
        }
    }

    /** Users have stored tokens like these. Never change them: add new ones. */
    @ParameterizedTest
    @CsvSource({
        "v1.UEFUQ0ggL3N1YnNjcmlwdGlvbnMvcy9yZXNvdXJjZUdyb3Vwcy9nL3Byb3ZpZGVycy9NaWNyb3NvZnQuQ29udGFpbmVyU2VydmljZS9mbGVldHMvZgpzdGF0dXMKaHR0cDovL2xvY2FsaG9zdC9zdGF0dXM_cz0xCgplbmQ, /status",
        "v1.UEFUQ0ggL3N1YnNjcmlwdGlvbnMvcy9yZXNvdXJjZUdyb3Vwcy9nL3Byb3ZpZGVycy9NaWNyb3NvZnQuQ29udGFpbmVyU2VydmljZS9mbGVldHMvZgpsb2NhdGlvbgoKaHR0cDovL2xvY2FsaG9zdC9sb2NhdGlvbgplbmQ, /location",
        "v1.UEFUQ0ggL3N1YnNjcmlwdGlvbnMvcy9yZXNvdXJjZUdyb3Vwcy9nL3Byb3ZpZGVycy9NaWNyb3NvZnQuQ29udGFpbmVyU2VydmljZS9mbGVldHMvZgpyZXNvdXJjZQoKCmVuZA, /fleets/f",
        "v1.UEFUQ0ggL3N1YnNjcmlwdGlvbnMvcy9yZXNvdXJjZUdyb3Vwcy9nL3Byb3ZpZGVycy9NaWNyb3NvZnQuQ29udGFpbmVyU2VydmljZS9mbGVldHMvZgpyZXN1bHQKCgplbmQ, /fleets/f"
    })
    void tokensOfVersion1StillOpen(String token, String firstPath) {
        List<String> paths = new ArrayList<>();
        HttpClient noNetwork = request -> {
            paths.add(request.getUrl().getPath());
            return Mono.error(new IOException("offline"));
        };
        ArmClient client = ArmClient.builder()
                .endpoint(URI.create("http://localhost"))
                .httpClient(noNetwork)
                .retryOptions(Stub.quickRetries(0))
                .build();
        Operation<Fleet> operation = client.resume(
                Fleets.update(Fleets.id("s", "g", "f"), FleetPatchArgs.builder().build()), Secret.of(token));
        assertThatThrownBy(operation::poll).isInstanceOf(OutcomeUnknownException.class);
        assertThat(paths).singleElement().asString().endsWith(firstPath);
        assertThat(operation.resumeToken().reveal()).isEqualTo(token);
    }
}
