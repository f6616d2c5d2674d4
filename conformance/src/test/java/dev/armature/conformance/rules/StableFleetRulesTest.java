package dev.armature.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.containerservice.v20260601.Fleets;
import dev.armature.containerservice.v20260601.UpdateRun;
import dev.armature.containerservice.v20260601.UpdateRunArgs;
import dev.armature.containerservice.v20260601.UpdateRuns;
import dev.armature.core.ArmRequest;
import dev.armature.core.ResourceId;
import dev.armature.core.ValidationException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A rule of a fleet that turns on the version at which a request is sent. */
class StableFleetRulesTest {
    private static final ResourceId FLEET = Fleets.id("sub", "rg", "fleet");
    private static final String STAGE = "strategy.stages[0].";
    private static final UpdateRunArgs RUN = UpdateRunArgs.fromJson(FLEET.child("updateRuns", "r"), """
            {"managedClusterUpdate": {"upgrade": {"type": "NodeImageOnly"}},
             "strategy": {"stages": [{"name": "s", "groups": [{"name": "g"}], "afterGates": [{"type": "Approval"}]}]}}""");

    @Test
    void aSelectorStandsInForGroupsOnlyAtAVersionThatHasOne() {
        UpdateRunArgs selecting = RUN.with(STAGE + "groups", List.of())
                .with(STAGE + "additionalProperties.memberSelector", Map.of("byLabel", "env=prod"));
        ArmRequest<UpdateRun> request = UpdateRuns.createOrUpdate("sub", selecting);

        assertThat(request.withApiVersion("2026-06-02-preview").body().orElseThrow())
                .contains("byLabel")
                .doesNotContain("groups");
        assertThatThrownBy(() -> request.withApiVersion("2026-06-01"))
                .isInstanceOf(ValidationException.class)
                .hasMessageContaining("send 2026-06-02-preview");
    }
}
