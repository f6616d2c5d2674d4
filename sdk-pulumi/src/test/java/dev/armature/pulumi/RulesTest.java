package dev.armature.pulumi;

import static dev.armature.pulumi.Program.idOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.pulumi.core.Output;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.containerservice.v20240202preview.Fleet;
import dev.armature.containerservice.v20240202preview.FleetMember;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategy;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.containerservice.v20240202preview.UpdateRunArgs;
import dev.armature.core.ArmJson;
import dev.armature.core.ResourceArgs;
import dev.armature.core.Validation;
import dev.armature.fixtures.Samples;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class RulesTest {
    private static final String SUBNET = "networkConfiguration.subnetId";
    private static final PoolArgs TOO_MANY_SLOTS =
            Given.pool().taskSlotsPerNode(300).build();

    @Test
    void aMistakeFailsThePreviewOnceAndWithoutAStackTrace() {
        assertThat(Program.preview().failure(ctx -> new PoolResource("workers", TOO_MANY_SLOTS)))
                .containsOnlyOnce("Pool \"workers\"")
                .contains("taskSlotsPerNode: 300 is out of range", "[task-slots-range]")
                .doesNotContain("\tat ");
    }

    @Test
    void aMistakeIsFoundBesideAnUnknownInput() {
        assertThat(Program.preview()
                        .failure(ctx -> new PoolResource(
                                "workers",
                                Inputs.of(TOO_MANY_SLOTS)
                                        .with(SUBNET, idOf("subnet"))
                                        .with("resourceGroupName", idOf("group")))))
                .contains("1 error", "task-slots-range");
    }

    @Test
    void anInputIsCheckedOnceItIsKnown() {
        assertThat(Program.update()
                        .failure(ctx -> new PoolResource(
                                "workers", Inputs.of(Given.pool().build()).with(SUBNET, idOf("subnet")))))
                .contains("subnet-id-format", "\"subnet_id\"");
        assertThat(Program.update()
                        .failure(
                                ctx -> new PoolResource("workers", idOf("other").applyValue(id -> TOO_MANY_SLOTS))))
                .contains("task-slots-range");
    }

    @Test
    void warningsReachTheLogUnlessSkipped() {
        PoolArgs tiny = Given.pool().vmSize("Standard_A0").build();

        Program program = Program.preview().run(ctx -> {
            new PoolResource("warned", tiny);
            new PoolResource("quiet", Inputs.of(tiny).validation(Validation.skipping("vm-size-a0")));
        });

        assertThat(program.warnings).singleElement().asString().contains("Pool \"warned\"", "[vm-size-a0]");
        assertThat(program.registered).containsKeys("warned", "quiet");
    }

    @Test
    void aSkippedRuleLetsTheValueThrough() {
        Program program = Program.preview()
                .run(ctx -> new PoolResource(
                        "workers", Inputs.of(TOO_MANY_SLOTS).validation(Validation.skipping("task-slots-range"))));

        assertThat(program.input("workers", "taskSlotsPerNode")).isEqualTo(300.0);
    }

    @Test
    void aNameMayBeLeftOutButNotBeInvalid() {
        var fleet = Fleet.fromJson(Samples.fleet()).toArgs().toBuilder();
        var member = FleetMember.fromJson(Samples.member()).toArgs().toBuilder();
        var run = UpdateRun.fromJson(Samples.notStartedRun()).toArgs().toBuilder();
        var strategy = FleetUpdateStrategy.fromJson(Samples.strategy()).toArgs().toBuilder();

        Program program = Program.preview().run(ctx -> {
            new FleetResource("fleet", fleet.fleetName(Optional.empty()).build());
            new FleetMemberResource(
                    "member", member.fleetMemberName(Optional.empty()).build());
            new UpdateRunResource("run", run.updateRunName(Optional.empty()).build());
            new FleetUpdateStrategyResource(
                    "strategy", strategy.updateStrategyName(Optional.empty()).build());
        });

        assertThat(program.inputs("fleet")).doesNotContainKey("fleetName");
        assertThat(program.registered).containsKeys("member", "run", "strategy");
        assertThat(Program.preview()
                        .failure(ctx -> new PoolResource(
                                "workers", Given.pool().poolName("").build())))
                .contains("pool-name-format");
    }

    @Test
    void noRuleOfPoolsTripsOnAnUnknownInput() throws IOException {
        try (InputStream file = RulesTest.class.getResourceAsStream("entangled-pool.json")) {
            String json = new String(file.readAllBytes(), UTF_8).replace("PROVIDERS", Given.GROUP + "/providers");

            assertEachInputMayBeUnknown(ArmJson.read(json, PoolArgs.class), PoolResource::new);
        }
    }

    @Test
    void noRuleOfFleetsTripsOnAnUnknownInput() {
        FleetUpdateStrategy strategy = FleetUpdateStrategy.fromJson(Samples.strategy());
        UpdateRunArgs run = UpdateRun.fromJson(Samples.notStartedRun()).toArgs().toBuilder()
                .strategy(Optional.empty())
                .updateStrategyId(strategy.id().toString())
                .build();

        assertEachInputMayBeUnknown(Fleet.fromJson(Samples.fleet()).toArgs(), FleetResource::new);
        assertEachInputMayBeUnknown(FleetMember.fromJson(Samples.member()).toArgs(), FleetMemberResource::new);
        assertEachInputMayBeUnknown(strategy.toArgs(), FleetUpdateStrategyResource::new);
        assertEachInputMayBeUnknown(run, UpdateRunResource::new);
    }

    /** Declares one resource for each path in the arguments, with that path unknown. */
    private static <A extends ResourceArgs<?>> void assertEachInputMayBeUnknown(
            A args, BiConsumer<String, Inputs<A>> declare) {
        List<String> paths = new ArrayList<>();
        args.asMap().forEach((name, value) -> addPaths(name, value, paths));
        List<String> expected = args.validate().stream().map(Object::toString).toList();

        Program program = Program.preview().run(ctx -> {
            Output<String> unknown = idOf("other");
            paths.forEach(path -> declare.accept(path, Inputs.of(args).with(path, unknown)));
        });

        assertThat(program.warnings)
                .filteredOn(warning -> expected.stream().noneMatch(warning::endsWith))
                .isEmpty();
        assertThat(paths)
                .isNotEmpty()
                .allSatisfy(path -> assertThat(program.inputs(path).toString()).containsOnlyOnce(Program.UNKNOWN));
    }

    private static void addPaths(String path, Object value, List<String> paths) {
        paths.add(path);
        if (value instanceof Map<?, ?> entries) {
            entries.forEach((key, entry) -> addPaths(path + "." + key, entry, paths));
        } else if (value instanceof List<?> items) {
            for (int i = 0; i < items.size(); i++) {
                addPaths(path + "[" + i + "]", items.get(i), paths);
            }
        }
    }
}
