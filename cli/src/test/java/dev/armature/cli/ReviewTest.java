package dev.armature.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.core.JsonObject;
import dev.armature.files.Definitions;
import dev.armature.fixtures.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewTest extends WithCommandLine {
    private static final String SIZE = "D2s_v5";
    private static final String USER = ", 'userAccounts': [{'name': 'ann', 'password': '[parameters(`key`)]'}]";
    private static final String VARIABLE =
            ", 'startTask': {'commandLine': 'true', 'environmentSettings': [{'name': 'K', 'value': '[parameters(`key`)]'}]}";

    private static String[] shop(int members, String groupOfFirst) {
        return Stream.concat(
                        Stream.of(fleet("shop", "eastus")),
                        IntStream.range(0, members)
                                .mapToObj(i -> member("shop/m" + i, "c" + i, i == 0 ? groupOfFirst : "g")))
                .toArray(String[]::new);
    }

    private Path saved() {
        return folder.resolve("reviewed.json");
    }

    @Test
    void aPlanHasWhatChangesWhatIsLeftAloneAndTheTotals() {
        given(template(shop(12, "g")));
        Path file = template(shop(11, "first"));

        assertThat(online("plan " + file).out()).isEqualToNormalizingNewlines("""
                In subscription sub, resource group rg, fleets/shop:
                UPDATE FleetMember m0
                  ~ group: "g" -> "first"
                Sends PATCH

                Not named, and left alone, in subscription sub, resource group rg, fleets/shop: members/m11
                0 to create, 1 to update, 0 to replace, 11 unchanged.
                """);
        JsonObject json = JsonObject.parse(online("plan --format json " + file).out());
        assertThat((List<?>) json.get("plans")).hasSize(1);
        assertThat(json)
                .containsEntry("unchanged", 11)
                .containsEntry("unmanaged", List.of(GROUP + "Microsoft.ContainerService/fleets/shop/members/m11"));
        given(file);
        assertThat(online("plan " + template(shop(12, "first"))).out()).contains("Nothing to do");
    }

    @Test
    void driftHasAnExitCodeOfItsOwn() {
        given(template(pool("a", SIZE, 1, "")));

        assertThat(online("plan --fail-on-change " + template(pool("a", SIZE, 1, "")))
                        .code())
                .isZero();
        assertThat(online("plan --fail-on-change " + template(pool("a", SIZE, 2, "")))
                        .code())
                .isEqualTo(3);
        assertThat(online("plan --fail-on-change --ignore scaleSettings " + template(pool("a", SIZE, 2, "")))
                        .code())
                .isZero();
    }

    @Test
    void aReviewedPlanIsAppliedOnlyWhileItsChangesHold() {
        given(template(pool("a", SIZE, 1, ""), pool("b", SIZE, 1, "")));
        Path next = template(pool("a", SIZE, 2, ""), pool("b", SIZE, 1, ""));
        online("plan --out " + saved() + " " + next);
        given(template(pool("b", SIZE, 5, "")));

        Run refused = online("apply --yes --reviewed " + saved() + " " + next);

        assertThat(refused.code()).isEqualTo(1);
        assertThat(refused.err()).contains("/pools/b has changes, and had none").doesNotContain("/pools/a");
        assertThat(writes()).isEmpty();
        given(template(pool("b", SIZE, 1, "")));
        assertThat(online("apply --yes --reviewed " + saved() + " " + next).code())
                .isZero();
    }

    @Test
    void nothingIsSavedOverATemplateOrForAPlanThatWouldBeRefused() throws IOException {
        Path file = template(pool("a", SIZE, 1, ""));
        given(file);
        online("plan --out " + saved() + " " + file);
        String earlier = Files.readString(saved());

        assertThat(online("plan --out " + file + " " + file).err()).contains("would write over");
        assertThat(online("apply --yes --reviewed " + file + " " + file).err()).contains("not a reviewed plan");
        assertThat(online("plan --out " + saved() + " " + template(pool("a", "D8s_v5", 1, "")))
                        .code())
                .isEqualTo(1);
        assertThat(saved()).hasContent(earlier);
        assertThat(online("apply --yes --drain 1h --reviewed " + saved() + " " + template(pool("a", "D8s_v5", 1, "")))
                        .err())
                .contains("not the plan that was reviewed");
    }

    @Test
    void savingAPlanRemovesNothing() throws IOException {
        Path file = template(pool("a", SIZE, 1, ""));
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), saved());
        Path empty = Files.createDirectory(folder.resolve("plans"));

        assertThat(online("plan --out " + link + " " + file).code()).isZero();
        assertThat(online("plan --out " + empty + " " + file).code()).isEqualTo(1);

        assertThat(link).isSymbolicLink();
        assertThat(saved()).isNotEmptyFile();
        assertThat(empty).isDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {USER, VARIABLE})
    void aSecretIsNeededOnlyByARequestThatHoldsIt(String use) {
        Path file = withKey(pool("a", SIZE, 1, use));

        assertThat(online("plan --out " + saved() + " " + file))
                .matches(run -> run.code() == 0 && run.out().contains("Needs secrets that were not given"));
        assertThat(online("apply --yes " + file).err()).contains("a request must hold key", "-p NAME=VALUE");
        assertThat(writes()).isEmpty();
        given(file + " -p key=hunter2 --reviewed " + saved());

        assertThat(online("plan " + file).out()).contains("Nothing to do", "Secrets were not compared");
        assertThat(online("status " + file).out()).startsWith("a: Ready");
        given(withKey(pool("a", SIZE, 2, use)));
        assertThat(fake.exchanges())
                .noneMatch(call -> call.requestBody().contains("unsupplied")
                        || call.requestBody().contains("***"));
    }

    @Test
    void aValueThatAzureShowsIsCarriedOverAndOneThatChangedIsNotWhatWasReviewed() {
        given(withKey(pool("a", SIZE, 0, VARIABLE)) + " -p key=hunter1");
        Path next = withKey(pool("a", SIZE, 0, VARIABLE.replace("'true'", "'false'")));
        online("plan --out " + saved() + " " + next);

        assertThat(online("apply --yes -p key=hunter2 --reviewed " + saved() + " " + next)
                        .err())
                .contains("has other changes");
        assertThat(online("apply --yes --reviewed " + saved() + " " + next).code())
                .isZero();
        assertThat(online("plan -p key=hunter1 " + next).out()).contains("Nothing to do");
    }

    @Test
    void aKeyVaultReferenceIsASecretThatWasNotGiven() {
        Path parameters = file("p.json", "{\"parameters\": {\"key\": {\"reference\": {\"secretName\": \"k\"}}}}");
        String file = withKey(pool("a", SIZE, 0, USER)) + " --parameters " + parameters;

        assertThat(online("plan " + file).code()).isZero();
        assertThat(online("apply --yes " + file).err()).contains("a request must hold key");
        given(file + " -p key=hunter2");
    }

    @Test
    void aSubscriptionOfTheEnvironmentFillsOnlyWhatNamesNone() {
        Definitions usual = Definitions.anywhere().resourceGroup("rg").defaultSubscription("usual");

        assertThat(usual.read(template(pool("a", SIZE, 0, ""))).get(0).subscriptionId())
                .contains("usual");
        assertThat(usual.read(file("saved.json", Samples.pool()))
                        .get(0)
                        .subscriptionId()
                        .orElseThrow())
                .startsWith("1111");
    }
}
