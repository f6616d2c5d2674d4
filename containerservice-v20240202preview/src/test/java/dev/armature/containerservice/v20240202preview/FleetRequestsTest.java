package dev.armature.containerservice.v20240202preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.armature.containerservice.v20240202preview.enums.TargetType;
import dev.armature.containerservice.v20240202preview.inputs.SkipTargetArgs;
import dev.armature.core.ArmRequest;
import dev.armature.core.ResourceId;
import dev.armature.core.Secret;
import java.net.URI;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class FleetRequestsTest {
    private static final ResourceId FLEET = Fleets.id("s", "g", "shop");
    private static final ResourceId RUN = UpdateRuns.id("s", "g", "shop", "may");
    private static final String FLEETS = "/providers/Microsoft.ContainerService/fleets";

    private static String path(ArmRequest<?> request) {
        return request.uri(URI.create("https://arm.example/")).getPath();
    }

    @Test
    void listsHangFromTheirParents() {
        assertThat(path(Fleets.list(ResourceId.subscription("s")))).isEqualTo("/subscriptions/s" + FLEETS);
        assertThat(path(Fleets.list(ResourceId.resourceGroup("s", "g"))))
                .isEqualTo("/subscriptions/s/resourceGroups/g" + FLEETS);
        assertThat(path(FleetMembers.list(FLEET))).isEqualTo(FLEET + "/members");
        assertThat(path(UpdateRuns.list(FLEET))).isEqualTo(FLEET + "/updateRuns");
        assertThat(path(FleetUpdateStrategies.list(FLEET))).isEqualTo(FLEET + "/updateStrategies");
    }

    @Test
    void anIdOfAnotherTypeIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Fleets.list(FLEET));
        assertThatIllegalArgumentException().isThrownBy(() -> Fleets.delete(RUN));
        assertThatIllegalArgumentException().isThrownBy(() -> FleetMembers.delete(FLEET));
        assertThatIllegalArgumentException().isThrownBy(() -> FleetUpdateStrategies.get(RUN));
    }

    @Test
    void skipSendsItsTargets() {
        ArmRequest<UpdateRun> skip = UpdateRuns.skip(
                RUN, SkipTargetArgs.of(TargetType.GROUP, "eu"), SkipTargetArgs.of(TargetType.STAGE, "last"));
        assertThat(path(skip)).isEqualTo(RUN + "/skip");
        assertThat(skip.body())
                .hasValue(
                        "{\"targets\":[{\"type\":\"Group\",\"name\":\"eu\"},{\"type\":\"Stage\",\"name\":\"last\"}]}");
        assertThatIllegalArgumentException().isThrownBy(() -> UpdateRuns.skip(RUN));
    }

    @Test
    void aKubeconfigIsDecodedAndStaysSecret() {
        var credentials = Fleets.listCredentials(FLEET)
                .decode(200, Map.of(), "{\"kubeconfigs\":[{\"name\":\"user\",\"value\":\"a2luZDogQ29uZmln\"}]}");
        assertThat(credentials.kubeconfigs().get(0).kubeconfig()).hasValue(Secret.of("kind: Config"));
        assertThat(credentials.toString()).doesNotContain("a2luZDog", "kind");
    }

    @Test
    void aStaleFailureIsNotTheEnd() {
        String time = ",\"completedTime\":\"2031-01-01T00:00:00Z\"";
        Predicate<UpdateRun> finished = UpdateRuns.finishedSince(run("1", "Failed", time));
        assertThat(finished)
                .rejects(run("1", "Failed", time), run("2", "Failed", time), run("2", "Running", ""))
                .accepts(run("3", "Failed", time.replace("2031", "2032")), run("3", "Completed", time));
        assertThat(UpdateRuns.finishedSince(run("1", "Stopped", "")))
                .rejects(run("1", "Stopped", ""))
                .accepts(run("3", "Stopped", ""));
    }

    private static UpdateRun run(String etag, String state, String more) {
        return UpdateRun.fromJson(
                "{\"id\":\"%s\",\"eTag\":\"%s\",\"properties\":{\"status\":{\"status\":{\"state\":\"%s\"%s}}}}"
                        .formatted(RUN, etag, state, more));
    }
}
