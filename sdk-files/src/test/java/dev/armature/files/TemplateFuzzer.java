package dev.armature.files;

import static dev.armature.files.FileFuzzer.SECRET;

import dev.armature.core.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Jazzer's target for templates, with a secure parameter. */
public final class TemplateFuzzer {
    private static final String MODULE = """
            {`type`: `Microsoft.Resources/deployments`, `name`: `[concat('m', deployment().name)]`, `properties`: {
              `expressionEvaluationOptions`: {`scope`: `inner`}, `parameters`: {`t`: {`value`: {`k`: [`[parameters('s')]`]}}},
              `template`: {`definitions`: {`d`: {`type`: `object`, `properties`: {`k`: {`type`: `array`, `items`: {`type`: `string`}}}}},
                `parameters`: {`t`: {`$ref`: `#/definitions/d`}}, `outputs`: {`o`: {`value`: `[parameters('t')]`}}}}},
            {`type`: `A.B/c`, `name`: `r`, `location`: `x`, `properties`: {`x`: [{`y`: 1.5}], `z`: `[parameters('s')]`}},""";
    private static final String AROUND =
            ("{`parameters`: {`s`: {`type`: `securestring`}}, `variables`: {`v`: {`a`: [1, `b`]}}, `resources`: ["
                            + MODULE
                            + FileTest.pool(
                                    "[concat('acct/p', copyIndex())]",
                                    "`copy`: {`name`: `c`, `count`: 2},",
                                    "`displayName`: @, `probe`: @")
                            + "]}")
                    .replace('`', '"');

    /** An input that starts with a brace is a whole file, and any other is an expression. */
    private static final List<String> SEEDS = List.of(
            AROUND.replace("@", "\"[concat(parameters('s'), copyIndex())]\""),
            "format('{0}-{1:D3}', take(uniqueString(resourceId('A.B/c', 'x')), 5), add(copyIndex('c', 1), -2))",
            "string(union(variables('v'), json('{\"b\": 1}'), createObject(parameters('s'), reference('r').x)))",
            "join(map(filter(range(0, 9), lambda('n', less(lambdaVariables('n'), 3))), lambda('m', base64('x'))), '-')",
            "reduce(sort(split('a,b', ','), lambda('a', 'b', true())), '', lambda('a', 'b', padLeft(guid('x'), 40, '0')))",
            "if(contains(items(toObject(array('k'), lambda('k', 'x'))), 1), uri('http://h/', 'a'), tryGet(variables('v'), 'a', 1))",
            "reference(resourceId('Microsoft.Resources/deployments', concat('m', deployment().name))).outputs.o.value.k[0]",
            "format('{0:00}{1}', max(reference('r', '1', 'Full').properties.x[0].y, 2), parseCidr('10.0.0.0/24'))",
            "uri(concat('https://a.', environment().suffixes.storage), dateTimeAdd(dateTimeFromEpoch(1), 'P1D'))",
            "or(empty(indexFromEnd(array(cidrHost('10.0.0.0/8', 1)), 1)), fail(uriComponentToString(parameters('s'))))",
            "replace(substring(cidrSubnet('10.0.0.0/8', 16, mod(7, 2)), 1, 4), first(skip('ab', 1)), toUpper(parameters('s')))");

    static final FileFuzzer DRIVER = new FileFuzzer(SEEDS, TemplateFuzzer::read);

    private TemplateFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        DRIVER.writeSeeds();
    }

    public static void fuzzerTestOneInput(byte[] input) {
        DRIVER.readBesideCorpus(input);
    }

    private static void read(String text, Path file, StringBuilder shown) throws IOException {
        boolean whole = text.startsWith("{");
        String quoted = JsonObject.of(Map.of("", "[" + text + "]")).toJson();
        Files.writeString(file, whole ? text : AROUND.replace("@", quoted.substring(4, quoted.length() - 1)));
        Definitions reader = whole ? Definitions.anywhere() : FileTest.IN_ACCOUNT.parameter("s", SECRET);
        List<Definition> all = reader.read(file);
        all.forEach(one -> shown.append(
                List.of(one, one.validate(), one.unresolved(), one.body().toJson())));
        if (!whole) {
            shown.append(Export.ofDefinitions(all).toTemplate());
        }
    }
}
