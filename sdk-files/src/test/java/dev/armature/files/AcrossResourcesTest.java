package dev.armature.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.core.ResourceArgs;
import dev.armature.core.Validation;
import dev.armature.core.Violation;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class AcrossResourcesTest extends FileTest {
    private static final String WAVES = strategy("waves", "{`name`: `canary`}, {`name`: `rest`}");

    private static String child(String collection, String name, String properties) {
        return "{`type`: `Microsoft.ContainerService/fleets/%s`, `apiVersion`: `2026-06-01`, `name`: `shop/%s`, `properties`: {%s}}"
                .formatted(collection, name, properties);
    }

    private static String strategy(String name, String groups) {
        return child("updateStrategies", name, "`strategy`: {`stages`: [{`name`: `all`, `groups`: [" + groups + "]}]}");
    }

    private static String member(String name, String group) {
        return child(
                "members",
                name,
                "`clusterResourceId`: `[resourceId('Microsoft.ContainerService/managedClusters', '%s')]`, `group`: %s"
                        .formatted(name, group == null ? null : "`" + group + "`"));
    }

    private static String profile(String strategy) {
        return child(
                "autoUpgradeProfiles",
                "weekly",
                "`channel`: `Stable`, `updateStrategyId`: `[resourceId('Microsoft.ContainerService/fleets/updateStrategies', 'shop', '%s')]`"
                        .formatted(strategy));
    }

    /** The errors and warnings, which must not depend on whether the resource group is given. */
    private List<String> findings(String... resources) {
        List<String> found = findings(Definitions.anywhere(), resources);
        assertThat(findings(Definitions.in(GROUP), resources)).isEqualTo(found);
        return found;
    }

    private List<String> findings(Definitions definitions, String... resources) {
        return definitions
                .check(List.of(template("", resources)), Validation.on())
                .lines(severity -> severity.name().toLowerCase(Locale.ROOT))
                .stream()
                .filter(line -> !line.contains(": note "))
                .toList();
    }

    @Test
    void aMemberMustBeInSomeStage() {
        assertThat(findings(WAVES, member("a", "canary"), member("b", "canery"), member("c", null)))
                .satisfiesExactly(
                        line -> assertThat(line)
                                .contains("warning member-in-no-stage", "\"canery\"", "canary", "(FleetMember b)"),
                        line -> assertThat(line).contains("has no group", "(FleetMember c)"));
        assertThat(findings(WAVES, strategy("edge", "{`name`: `far`}"), member("a", "canary"), member("b", "far")))
                .isEmpty();
    }

    @Test
    void nothingIsSaidOfAMemberWhereThatCannotBeKnown() {
        String unknown = "[reference('other').group]";

        assertThat(findings(member("a", "far"))).isEmpty();
        assertThat(findings(WAVES, member("a", unknown))).isEmpty();
        assertThat(findings(strategy("waves", "{`name`: `" + unknown + "`}"), member("a", "far")))
                .isEmpty();
        assertThat(findings(WAVES, member("a", "far").replace("shop/", "other/")))
                .isEmpty();
        assertThat(findings(
                        WAVES,
                        member("a", null).replace("ContainerService/managedClusters", "Kubernetes/connectedClusters")))
                .isEmpty();
        assertThat(findings(strategy("waves", "{`name`: `all`, `memberSelector`: {}}"), member("a", "far")))
                .noneMatch(line -> line.contains("member-in-no-stage"));
    }

    @Test
    void aStrategyThatIsNamedMustBeThere() {
        assertThat(findings(WAVES, profile("wavs")))
                .singleElement()
                .asString()
                .contains("warning strategy-missing", "\"wavs\"", "waves");
        assertThat(findings(WAVES, profile("waves"))).isEmpty();
        assertThat(findings(profile("waves"))).isEmpty();
    }

    @Test
    void aResourceGivenTwiceIsAnError() {
        assertThat(findings(member("a", "x"), "\n" + member("a", "y")))
                .singleElement()
                .asString()
                .contains(":2: error resource-given-twice");
        assertThat(findings(member("a", "x"), member("b", "y").replace("shop/b", "other/a")))
                .isEmpty();
        assertThat(findings(
                        member("a", "x"),
                        "{`condition`: `[reference('other').on]`,"
                                + member("a", "y").substring(1)))
                .isEmpty();
    }

    @Test
    void aClusterCanBeInOnlyOneMember() {
        String twin = member("b", "x").replace("'b')", "'A')");

        for (String second : List.of(twin, twin.replace("shop/", "other/"))) {
            assertThat(findings(member("a", "x"), "\n" + second))
                    .singleElement()
                    .asString()
                    .contains(":2: error value-claimed-twice", "same clusterResourceId as FleetMember a");
        }
        assertThat(findings(member("a", "x"), "{`condition`: `[reference('other').on]`," + twin.substring(1)))
                .isEmpty();
        assertThat(findings(
                        member("a", "x").replace("'a')", "reference('one').name)"),
                        member("b", "x").replace("'b')", "reference('two').name)")))
                .isEmpty();
        assertThat(findings(
                        member("a", "x").replace("resourceId(", "resourceId(reference('one').group, "),
                        twin.replace("resourceId(", "resourceId(reference('two').group, ")))
                .isEmpty();
    }

    @Test
    void argumentsGetTheSame() {
        List<? extends ResourceArgs<?>> all =
                Definitions.in(GROUP)
                        .read(template("", WAVES, member("a", "rest"), member("a", "far"), profile("wavs")))
                        .stream()
                        .map(Definition::args)
                        .toList();

        assertThat(ResourceArgs.validateTogether(all, Validation.on()))
                .map(Violation::rule)
                .containsExactly("resource-given-twice", "member-in-no-stage", "strategy-missing");
        assertThat(ResourceArgs.validateTogether(all, Validation.skipping("resource-given-twice", "strategy-missing")))
                .singleElement()
                .matches(found -> found.message().startsWith("FleetMember a: "));
        assertThat(ResourceArgs.validateTogether(all.subList(0, 2), Validation.on()))
                .isEmpty();
    }

    @Test
    void anApiVersionsEndIsToldOnceAndIsNoViolationOfARequest() {
        String[] pools = {pool("acct/a", "", "`displayName`: `a`"), pool("acct/b", "", "`displayName`: `b`")};
        String old = String.join(",", pools).replace("2025-06-01", "2024-07-01");

        assertThat(findings(old))
                .singleElement()
                .asString()
                .contains("warning api-version-retired", "2026-05-15", "Use 2025-06-01");
        assertThat(Definitions.in(GROUP).read(template("", old)))
                .flatMap(Definition::validate)
                .isEmpty();
        assertThat(findings(old.replace("2024-07-01", "2025-06-01"))).isEmpty();
        assertThat(findings(WAVES.replace("2026-06-01", "2024-02-02-preview")))
                .singleElement()
                .asString()
                .contains("Use 2026-06-01");
    }

    @Test
    void anEndOfLifeIsToldWithItsDateAndSuccessor() {
        String pool = pool("acct/a", "", "`displayName`: `a`").replace("2024-07-01", "2025-06-01");

        assertThat(findings(pool.replace("Standard_D2s_v5", "Basic_A2")))
                .singleElement()
                .asString()
                .contains("ends on 2024-08-31", "Use a current size");
    }
}
