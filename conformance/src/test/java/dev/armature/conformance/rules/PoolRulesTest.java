package dev.armature.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.armature.conformance.PublishedModule;
import dev.armature.core.Model;
import dev.armature.core.ResourceArgs;
import dev.armature.core.Severity;
import dev.armature.core.Validation;
import dev.armature.core.ValidationException;
import dev.armature.core.Violation;
import dev.armature.core.internal.http.Requests;
import dev.armature.core.internal.rules.Validator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs each of the cases in batch-common, as a pool and as a patch, in each version that has its fields. */
class PoolRulesTest {
    private static final List<RuleCase> CASES = RuleCases.BATCH.all();

    @Test
    void theMinimalPoolsAreFaultless() {
        assertThat(PoolDraft.LINUX.args().validate()).isEmpty();
        assertThat(PoolDraft.WINDOWS.args().validate()).isEmpty();
    }

    @TestFactory
    Stream<DynamicTest> eachRuleTrips() {
        return each((row, version) -> {
            Model args = tripping(row).args(version);
            List<Violation> found = inSubscription(args);

            assertThat(found)
                    .as(row.rule())
                    .extracting(Violation::rule, Violation::path)
                    .contains(tuple(row.rule(), row.path()));
            assertThat(found)
                    .as(row.rule())
                    .filteredOn(PoolRulesTest::isError)
                    .allMatch(error -> error.rule().equals(row.rule()));
            assertThatCode(() -> found.forEach(violation -> args.get(violation.path())))
                    .doesNotThrowAnyException();
        });
    }

    @TestFactory
    Stream<DynamicTest> noRuleTripsAtItsBoundary() {
        return each((row, version) -> {
            PoolDraft pool = new PoolDraft(RuleCases.BATCH.passing(row));
            List<Violation> found = new ArrayList<>(inSubscription(pool.args(version)));
            found.addAll(Validator.validate(pool.patch(version), Validation.on()));

            assertThat(found)
                    .as(row.rule())
                    .noneMatch(
                            violation -> isError(violation) || violation.rule().equals(row.rule()));
        });
    }

    @TestFactory
    Stream<DynamicTest> aPatchGetsTheRulesThatDoNotAskForAField() {
        return each((row, version) -> {
            List<Violation> found = Validator.validate(tripping(row).patch(version), Validation.on());

            assertThat(found.stream().anyMatch(violation -> violation.rule().equals(row.rule())))
                    .as(row.rule())
                    .isEqualTo(row.inPatches());
        });
    }

    @Test
    void everyRuleHasACase() {
        // No field of a pool trips these, so StandInsTest and the tests of sets have their cases.
        Stream<String> others = Stream.of(
                "skipped-rule-unknown", "start-task-patched-whole", "resource-given-twice", "value-claimed-twice");

        assertThat(Stream.concat(CASES.stream().map(RuleCase::rule), others))
                .hasSameElementsAs(DeclaredRules.in("sdk-core", "batch-common").keySet());
    }

    private static Stream<DynamicTest> each(BiConsumer<RuleCase, PublishedModule> check) {
        return Stream.of(PublishedModule.BATCH_2024_07_01, PublishedModule.BATCH_2025_06_01)
                .flatMap(version -> CASES.stream()
                        .filter(row -> row.isFor(version.rootPackage()))
                        .map(row -> dynamicTest(row.rule() + " " + version, () -> check.accept(row, version))));
    }

    private static PoolDraft tripping(RuleCase row) {
        return new PoolDraft(RuleCases.BATCH.tripping(row));
    }

    private static boolean isError(Violation violation) {
        return violation.severity() == Severity.ERROR;
    }

    static List<Violation> inSubscription(Model model) {
        ResourceArgs<?> args = (ResourceArgs<?>) model;
        try {
            Requests.put(PoolDraft.SUBSCRIPTION, args, Validation.on());
            return args.validate();
        } catch (ValidationException e) {
            return e.violations();
        }
    }
}
