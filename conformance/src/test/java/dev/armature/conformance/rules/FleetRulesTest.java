package dev.armature.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.armature.conformance.Versions;
import dev.armature.containerservice.v20240202preview.FleetArgs;
import dev.armature.containerservice.v20240202preview.FleetMemberArgs;
import dev.armature.containerservice.v20240202preview.FleetMembers;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategies;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategyArgs;
import dev.armature.containerservice.v20240202preview.Fleets;
import dev.armature.containerservice.v20240202preview.UpdateRunArgs;
import dev.armature.containerservice.v20240202preview.UpdateRuns;
import dev.armature.containerservice.v20240202preview.enums.TargetType;
import dev.armature.containerservice.v20240202preview.inputs.SkipTargetArgs;
import dev.armature.core.ArmJson;
import dev.armature.core.InputArgs;
import dev.armature.core.Severity;
import dev.armature.core.Validation;
import dev.armature.core.ValidationException;
import dev.armature.core.Violation;
import dev.armature.core.internal.rules.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs each of the cases in containerservice-common, in each version that it is for. */
class FleetRulesTest {
    private static final RuleCases CASES = RuleCases.FLEET;

    @TestFactory
    Stream<DynamicTest> eachRuleTripsAloneAndNotAtItsBoundary() {
        return CASES.all().stream()
                .map(row -> dynamicTest(row.rule(), () -> {
                    for (InputArgs trips : inEachVersion(row, row.base(), CASES.tripping(row))) {
                        assertThat(violations(trips))
                                .extracting(Violation::rule, Violation::path)
                                .containsExactly(tuple(row.rule(), row.path()));
                        assertThatCode(() -> trips.get(row.path())).doesNotThrowAnyException();
                    }
                    for (InputArgs passes : inEachVersion(row, row.passesOn(), CASES.passing(row))) {
                        assertThat(violations(passes))
                                .as("at %s", row.passes())
                                .noneMatch(
                                        found -> found.rule().equals(row.rule()) || found.severity() == Severity.ERROR)
                                .map(Violation::rule)
                                .isSubsetOf(row.stillWarns());
                    }
                }));
    }

    /** Another test holds the manual's tables to the rules in the source. */
    @Test
    void everyRuleInTheManualHasACase() throws IOException {
        String page = Files.readString(Path.of("../docs/rules.md"));
        String tables = page.substring(page.indexOf("## Fleets"), page.indexOf("## Files"));

        assertThat(Pattern.compile("(?m)^\\| `([a-z-]+)`")
                        .matcher(tables)
                        .results()
                        .map(row -> row.group(1)))
                .hasSameElementsAs(CASES.all().stream().map(RuleCase::rule).toList());
    }

    @Test
    void aSkipIsCheckedWhenItIsMade() {
        assertThatThrownBy(() -> UpdateRuns.skip(run().build().id("sub"), SkipTargetArgs.of(TargetType.GROUP, "")))
                .hasMessageContaining("skip-target-complete");
    }

    @Test
    void noNameInAUrlCanBeSkipped() {
        Optional<String> none = Optional.empty();
        List<Runnable> requests = List.of(
                () -> Fleets.createOrUpdate("sub", fleet().fleetName(none).build(), Validation.off()),
                () -> FleetMembers.createOrUpdate(
                        "sub", member().fleetMemberName(none).build(), Validation.off()),
                () -> FleetUpdateStrategies.createOrUpdate(
                        "sub", strategy().updateStrategyName(none).build(), Validation.off()),
                () -> UpdateRuns.createOrUpdate("sub", run().updateRunName(none).build(), Validation.off()));

        assertThat(requests)
                .allSatisfy(request -> assertThatThrownBy(request::run)
                        .isInstanceOf(ValidationException.class)
                        .hasMessageContaining("The name is missing"));
    }

    private static List<InputArgs> inEachVersion(RuleCase row, String base, ObjectNode json) {
        List<InputArgs> all = Versions.named(CASES.base(base).type()).stream()
                .filter(type -> row.isFor(type.getPackageName()))
                .map(type -> (InputArgs) ArmJson.read(json.toString(), type))
                .toList();
        assertThat(all).as("the versions of %s", base).isNotEmpty();
        return all;
    }

    private static List<Violation> violations(InputArgs args) {
        return Validator.validate(args, Validation.on());
    }

    private static FleetArgs.Builder fleet() {
        return ArmJson.read(CASES.base("fleet").json().toString(), FleetArgs.class).toBuilder();
    }

    private static FleetMemberArgs.Builder member() {
        return ArmJson.read(CASES.base("member").json().toString(), FleetMemberArgs.class).toBuilder();
    }

    private static FleetUpdateStrategyArgs.Builder strategy() {
        return ArmJson.read(CASES.base("strategy").json().toString(), FleetUpdateStrategyArgs.class).toBuilder();
    }

    private static UpdateRunArgs.Builder run() {
        return ArmJson.read(CASES.base("run").json().toString(), UpdateRunArgs.class).toBuilder();
    }
}
