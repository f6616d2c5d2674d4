package dev.armature.pulumi;

import static dev.armature.pulumi.Program.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.pulumi.core.Output;
import dev.armature.batch.v20240701.Pool;
import dev.armature.containerservice.v20240202preview.Fleet;
import dev.armature.containerservice.v20240202preview.FleetMember;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategy;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.core.Resource;
import dev.armature.fixtures.Samples;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class StateTest {
    private static final Map<String, Object> SMALL =
            Map.of("name", "workers", "provisioningState", "Succeeded", "currentDedicatedNodes", 4.0);

    @Test
    void allThirtyFourOutputsOfAPoolComeBackTyped() {
        Pool expected = Pool.fromJson(Samples.fullPool());

        Program program = Program.update()
                .answering("workers", expected.id().toString(), Given.outputs(Samples.fullPool()))
                .run(StateTest::declare);

        Pool state = (Pool) program.watched("state").getValueNullable();
        assertThat(state).isEqualTo(expected);
        assertThat(state.asMap()).hasSize(34 + 1).containsKey("id");
        assertThat(program.watched("state").isSecret()).isTrue();
        assertThat(program.watched("name").getValueNullable()).isEqualTo("every-field");
        assertThat(program.watched("name").isSecret()).isFalse();
    }

    @Test
    void getReadsEachKindAndSendsNoInputs() {
        assertLookUp(Samples.pool(), Pool::fromJson, id -> PoolResource.get("found", id, null));
        assertLookUp(Samples.fleet(), Fleet::fromJson, id -> FleetResource.get("found", id, null));
        assertLookUp(Samples.member(), FleetMember::fromJson, id -> FleetMemberResource.get("found", id, null));
        assertLookUp(Samples.failedRun(), UpdateRun::fromJson, id -> UpdateRunResource.get("found", id, null));
        assertLookUp(
                Samples.strategy(),
                FleetUpdateStrategy::fromJson,
                id -> FleetUpdateStrategyResource.get("found", id, null));
    }

    private static void assertLookUp(
            String document, Function<String, Resource> reader, Function<Output<String>, ArmResource<?>> get) {
        Resource expected = reader.apply(document);
        String id = expected.id().toString();

        Program program = Program.preview()
                .answering("found", id, Given.outputs(document))
                .run(ctx -> ctx.watch("state", get.apply(Output.of(id)).state()));

        assertThat(program.registered).doesNotContainKey("found");
        assertThat(program.read.get("found").getId()).isEqualTo(id);
        assertThat(program.read.get("found").getVersion()).isEqualTo("2.65.0");
        assertThat(program.read.get("found").getProperties().getFieldsMap()).isEmpty();
        assertThat(program.watched("state").getValueNullable()).isEqualTo(expected);
    }

    @Test
    void getNeverCreates() {
        Program program = Program.preview().run(ctx -> {
            PoolResource found = PoolResource.get("found", idOf("later"), null);
            ctx.watch("id", found.id());
            ctx.watch("state", found.state());
        });

        assertThat(program.registered).doesNotContainKey("found");
        assertThat(program.read.get("found").getId()).isEqualTo(Program.UNKNOWN);
        assertThat(program.watched("id").isKnown()).isFalse();
        assertThat(program.watched("state").isKnown()).isFalse();
        assertThat(Program.update().failure(ctx -> PoolResource.get("found", Output.of(""), null)))
                .contains("its id is empty");
    }

    @Test
    void isUnknownInAPreviewOfACreationAndStillADependency() {
        var state = Program.preview().run(StateTest::declare).watched("state");

        assertThat(state.isKnown()).isFalse();
        assertThat(state.getResources()).singleElement().isInstanceOf(PoolResource.class);
    }

    @Test
    void isKnownInAPreviewOfAnUnchangedResource() {
        var state = Program.preview()
                .answering("workers", Given.POOL_ID, SMALL)
                .run(StateTest::declare)
                .watched("state");

        assertThat(((Pool) state.getValueNullable()).currentDedicatedNodes()).contains(4);
        assertThat(state.isSecret()).isFalse();
    }

    @Test
    void isUnknownInAPreviewOfAChange() {
        for (Map<String, Object> outputs :
                List.of(with("etag", Program.UNKNOWN), Map.<String, Object>of("name", "workers"))) {
            Program program = Program.preview()
                    .answering("workers", Given.POOL_ID, outputs)
                    .run(StateTest::declare);

            assertThat(program.watched("state").isKnown()).isFalse();
            assertThat(program.watched("name").getValueNullable()).isEqualTo("workers");
        }
    }

    @Test
    void isSecretIfAnOutputOrAnInputIs() {
        Program secretOutput = Program.update()
                .answering("workers", Given.POOL_ID, with("displayName", Output.ofSecret("hidden")))
                .run(StateTest::declare);
        Program secretInput = Program.update()
                .answering("workers", Given.POOL_ID, with("displayName", "other_id"))
                .run(ctx -> {
                    var inputs = Inputs.of(Given.pool().build())
                            .with("displayName", idOf("other").asSecret());
                    ctx.watch("state", new PoolResource("workers", inputs).state());
                });

        assertThat(secretOutput.watched("state").isSecret()).isTrue();
        assertThat(secretInput.watched("state").isSecret()).isTrue();
    }

    @Test
    void restoresIntegersInFreeFormSettingsAndLeavesOutPulumisExtras() {
        var extension = Map.of("__defaults", List.of(), "settings", Map.of("sizes", List.of(3.0, 0.5, 5e9)));
        var deployment = Map.of("virtualMachineConfiguration", Map.of("extensions", List.of(extension)));

        Program program = Program.update()
                .answering("workers", Given.POOL_ID, with("deploymentConfiguration", deployment))
                .run(StateTest::declare);

        assertThat(((Pool) program.watched("state").getValueNullable()).toJson())
                .contains("\"extensions\":[{\"settings\":{\"sizes\":[3,0.5,5000000000]}}]");
    }

    @Test
    void readsAMockWhoseIdIsNotArms() {
        Program program =
                Program.update().answering("workers", "workers_id", SMALL).run(StateTest::declare);

        Pool state = (Pool) program.watched("state").getValueNullable();
        assertThat(state.findId()).isEmpty();
        assertThat(state.name()).isEqualTo("workers");
    }

    private static Map<String, Object> with(String name, Object value) {
        Map<String, Object> outputs = new HashMap<>(SMALL);
        outputs.put(name, value);
        return outputs;
    }

    private static void declare(Program.Scope ctx) {
        PoolResource pool = new PoolResource("workers", Given.pool().build());
        ctx.watch("state", pool.state());
        ctx.watch("name", pool.name());
    }
}
