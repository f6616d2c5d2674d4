package dev.armature.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the caller says beside the files goes only where a file leaves room for it, and is never ignored. */
class OptionsTest extends FileTest {
    private static final String PARAMETER = "`parameters`: {`other`: {`type`: `string`}},";

    private static String deployment(String keys) {
        return "{`type`: `Microsoft.Resources/deployments`, `name`: `d`, %s `properties`: {`template`: {`resources`: [%s]}}}"
                .formatted(keys, pool("acct/p", "", ""));
    }

    private Path dataPlane() {
        return file("pool.json", "{`id`: `q`, `vmSize`: `Standard_D2s_v5`, " + MACHINE + "}");
    }

    @Test
    void aNameThatIsNotGivenComesWithItsMethod() {
        Definition found = only(Definitions.in(GROUP).read(file("p.json", "{`id`: `q`, `vmSize`: `big`}")));

        assertThatThrownBy(found::args)
                .hasMessageEndingWith("the Batch account is not given; use Definitions.account(name)");
    }

    @ParameterizedTest
    @CsvSource({"resourceGroup,resourceGroupName", "subscriptionId,subscriptionId"})
    void aDeploymentToAnUnresolvedScopeDoesNotGoToTheCallers(String key, String path) {
        Path template = template(PARAMETER, deployment("`" + key + "`: `[parameters('other')]`,"));
        Definition found = only(Definitions.in(GROUP).read(template));

        assertThat(found.unresolved()).containsOnlyKeys(path);
        assertThat(found.missingParameter(path)).contains("other");
        assertThatThrownBy(found::args)
                .isInstanceOf(DefinitionException.class)
                .hasMessageEndingWith("\"other\" has no value");

        Definition given = only(Definitions.in(GROUP).parameter("other", "far").read(template));
        assertThat(given.args().id(given.subscriptionId().orElseThrow()))
                .asString()
                .contains("/far/");
    }

    @Test
    void aGroupThatDependsOnTheSubscriptionIsNotTheCallersGroup() {
        Path template = template("", deployment("`resourceGroup`: `[concat('g', subscription().subscriptionId)]`,"));
        assertThat(only(Definitions.anywhere().resourceGroup("rg").read(template))
                        .unresolved())
                .containsOnlyKeys("resourceGroupName");
    }

    @Test
    void aDeploymentThatNamesNoScopeGoesToTheCallers() {
        Definition found = only(Definitions.in(GROUP).read(template("", deployment(""))));
        assertThat(found.subscriptionId()).contains("sub");
        assertThat(valueAt(found, "resourceGroupName")).isEqualTo("rg");
    }

    @Test
    void anUnresolvedNameIsNotFilledIn() {
        Path template = template(PARAMETER, pool("[concat(parameters('other'), '/p')]", "", ""));
        assertThat(only(IN_ACCOUNT.read(template)).unresolved()).containsOnlyKeys("accountName");
        assertThatThrownBy(() -> IN_ACCOUNT.readAll(List.of(template)))
                .hasMessageContaining("the Batch account \"acct\" is given, but no file has a resource that takes it");
    }

    @Test
    void aNameMustAgreeWithEveryTemplate() {
        List<Path> files = List.of(dataPlane(), template("", pool("acct/p", "", "")));
        assertThat(names(Definitions.in(GROUP).account("ACCT").readAll(files).definitions()))
                .containsExactly("q", "p");
        assertThatThrownBy(() -> Definitions.in(GROUP).account("other").readAll(files))
                .hasMessageEndingWith(
                        "main.json:1: the Batch account \"other\" is given, but the template names \"acct\"");
        assertThatThrownBy(() -> Definitions.in(GROUP).name("other").read(files.get(1)))
                .hasMessageContaining("the name \"other\" is given, but the template names \"p\"");
        assertThatThrownBy(() -> IN_ACCOUNT.fleet("other").readAll(files))
                .hasMessageContaining("the fleet \"other\" is given, but no file");
    }

    @Test
    void aParameterMustBeOneOfSomeFile() {
        Definitions reader = IN_ACCOUNT.parameter("other", "x");
        Path without = file("plain.json", "{`resources`: [" + pool("acct/r", "", "") + "]}");
        Path with = template(PARAMETER, pool("acct/p", "", ""));

        assertThat(names(reader.readAll(List.of(dataPlane(), without, with)).definitions()))
                .containsExactly("q", "r", "p");
        assertThatThrownBy(() -> reader.readAll(List.of(dataPlane(), without)))
                .hasMessageContaining("the parameter \"other\" is given, but no file has such a parameter");
        assertThatThrownBy(() -> reader.read(dataPlane())).hasMessageContaining("no file has such a parameter");
    }

    @Test
    void aSingleEntryHasTheParametersThatItReads() {
        Path entry = file("entry.json", pool("acct/p", "", "`displayName`: `[parameters('word')]`"));
        assertThat(valueAt(only(IN_ACCOUNT.parameter("word", "hi").read(entry)), "displayName"))
                .isEqualTo("hi");
        assertThatThrownBy(() -> IN_ACCOUNT.parameter("wort", "hi").read(entry))
                .hasMessageContaining("Did you mean \"word\"?");
    }
}
