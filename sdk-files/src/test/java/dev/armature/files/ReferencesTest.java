package dev.armature.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What one part of a template can know of another. */
class ReferencesTest extends FileTest {
    private static final String OTHERS = """
            {`type`: `Microsoft.Resources/deployments`, `name`: `[concat('m', copyIndex(), deployment().name)]`,
             `copy`: {`name`: `modules`, `count`: 2},
             `properties`: {`expressionEvaluationOptions`: {`scope`: `inner`},
              `parameters`: {`n`: {`value`: `[copyIndex()]`}},
              `template`: {`parameters`: {`n`: {`type`: `int`}}, `resources`: [], `outputs`: {
                `word`: {`type`: `string`, `value`: `[concat('out', parameters('n'))]`},
                `list`: {`type`: `array`, `copy`: {`count`: 2, `input`: `[string(copyIndex())]`}},
                `live`: {`type`: `string`, `value`: `[reference('elsewhere').ip]`},
                `key`: {`type`: `securestring`, `value`: `hunter2`}}}}},
            {`type`: `Microsoft.Network/virtualNetworks`, `name`: `net`, `location`: `westeurope`,
             `properties`: {`subnets`: [{`name`: `nodes`}], `prefixes`: [`10.0.0.0/8`], `password`: `[parameters('s')]`}},
            {`type`: `Microsoft.Network/virtualNetworks`, `name`: `off`, `condition`: false, `properties`: {`a`: `b`}},
            {`type`: `A.B/c`, `name`: `self`, `location`: `West Europe`, `properties`: {`a`: `[reference('self').a]`}}""";
    private static final String SECOND_MODULE =
            "reference(resourceId('Microsoft.Resources/deployments', concat('m', 1, deployment().name)), '1')";

    private Definition withName(Definitions reader, String expression) {
        String property = "`displayName`: `[" + expression.replace("@", SECOND_MODULE) + "]`";
        return only(reader.read(template(
                "`parameters`: {`s`: {`type`: `securestring`, `defaultValue`: `hunter2`}},",
                OTHERS,
                pool("acct/p", "", property))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '^', textBlock = """
            @.outputs.word.value § out1
            join(@.outputs.list.value, '') § 01
            reference('net').subnets[0].name § nodes
            first(reference(resourceId('Microsoft.Network/virtualNetworks', 'NET'), '1').prefixes) § 10.0.0.0/8
            reference('net', '1', 'Full').location § westeurope
            environment().suffixes.storage § core.windows.net
            """)
    void whatNeedsNothingLiveIsKnown(String expression, String value) {
        for (Definitions reader : List.of(Definitions.anywhere(), Definitions.in(GROUP))) {
            assertThat(withName(reader, expression).body().toJson()).contains("\"displayName\":\"" + value + "\"");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@.outputs.live.value",
                "@.outputs.key.value",
                "reference(resourceId('Microsoft.Resources/deployments', concat('m', 1, utcNow()))).outputs.word.value",
                "reference(resourceId('other', 'Microsoft.Network/virtualNetworks', 'net')).subnets[0].name",
                "reference('net').subnets[0].id",
                "reference('net').password",
                "reference('off').a",
                "reference('self').a",
                "reference('self', '1', 'Full').location",
                "string(length(reference('net').subnets))",
                "coalesce(tryGet(reference('net'), 'filledInByAzure'), 'none')",
                "union(createObject('n', reference('net')), json('{n: {subnets: [{name: 1}]}}')).n.subnets[0].name"
            })
    void whatAzureMayAddOrChangeIsNot(String expression) {
        assertThat(withName(Definitions.in(GROUP), expression).unresolved()).containsOnlyKeys("displayName");
    }

    @Test
    void theEnvironmentIsThatOfTheEndpoint() {
        Definitions china = Definitions.in(GROUP).endpoint(URI.create("https://management.chinacloudapi.cn"));
        Definitions other = Definitions.in(GROUP).endpoint(URI.create("https://management.example"));

        assertThat(valueAt(withName(china, "environment().suffixes.storage"), "displayName"))
                .isEqualTo("core.chinacloudapi.cn");
        assertThat(withName(other, "environment().suffixes.storage").unresolved())
                .containsOnlyKeys("displayName");
    }

    @Test
    void failIsAnErrorOnlyWhereItIsSurelyReached() {
        String sections = "`parameters`: {`gpu`: {`type`: `bool`}},";
        String failing = "`displayName`: `[if(parameters('gpu'), fail('no quota'), 'plain')]`";
        Definitions withGpu = Definitions.in(GROUP).parameter("gpu", "true");

        assertThat(poolWith(sections, failing).unresolved()).containsOnlyKeys("displayName");
        assertThatThrownBy(() -> withGpu.read(template(sections, pool("acct/p", "", failing))))
                .hasMessageContaining("no quota");
        assertThat(only(withGpu.read(
                                template(sections, pool("acct/p", "`condition`: `[reference('x').on]`,", failing))))
                        .unresolved())
                .containsOnlyKeys("displayName", "condition");
    }
}
