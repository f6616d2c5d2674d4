package dev.armature.cli;

import dev.armature.core.internal.Wording;
import dev.armature.files.Definition;
import dev.armature.files.DefinitionSet;
import dev.armature.files.Definitions;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where the resources are, and the values of a template's parameters. */
final class CommonOptions {
    private static final String ID_START = "/subscriptions/";
    private static final Pattern NAME_AND_VALUE = Pattern.compile("(?s)([^={\":/]+)=(.*)");

    @Option(
            names = "--subscription",
            paramLabel = "ID",
            description = "The subscription's id. Commands that talk to Azure fall back on AZURE_SUBSCRIPTION_ID.")
    @Nullable
    String subscription;

    @Option(
            names = {"-g", "--resource-group"},
            paramLabel = "NAME",
            description = "The resource group.")
    @Nullable
    String resourceGroup;

    @Option(names = "--account", paramLabel = "NAME", description = "The Batch account, for a file that names none.")
    @Nullable
    String account;

    @Option(names = "--fleet", paramLabel = "NAME", description = "The fleet, for a file that names none.")
    @Nullable
    String fleet;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "The resource's name, for a request body or a list of stages.")
    @Nullable
    String name;

    @Option(
            names = {"-p", "--parameters"},
            paramLabel = "FILE-or-NAME=VALUE",
            description = "A parameter file or a .bicepparam file; or one parameter, which wins over any file.")
    List<String> parameters = new ArrayList<>();

    @Mixin
    Connection connection = new Connection();

    Definitions definitions() {
        Definitions all = Definitions.anywhere().endpoint(connection.endpoint);
        all = subscription == null ? all : all.subscription(subscription);
        all = resourceGroup == null ? all : all.resourceGroup(resourceGroup);
        all = account == null ? all : all.account(account);
        all = fleet == null ? all : all.fleet(fleet);
        all = name == null ? all : all.name(name);
        return withParameters(all);
    }

    private Definitions withParameters(Definitions given) {
        Definitions all = given;
        Map<String, String> values = new LinkedHashMap<>();
        for (String parameter : parameters) {
            // The Azure CLI puts an @ before a file.
            String file = parameter.replaceFirst("^@", "");
            Matcher pair = NAME_AND_VALUE.matcher(parameter);
            if (StrayWords.namesFile(file)) {
                all = all.parameters(Path.of(file));
            } else if (pair.matches()) {
                refuseFileAsValue(pair.group(1), pair.group(2));
                values.put(pair.group(1), pair.group(2));
            } else {
                throw new IllegalArgumentException("-p and --parameters take a file or NAME=VALUE, and one has neither."
                        + " It is not shown, since it may be a secret. Save JSON in a file");
            }
        }
        for (Map.Entry<String, String> value : values.entrySet()) {
            all = all.parameter(value.getKey(), value.getValue());
        }
        return all;
    }

    /** The Azure CLI would read the file, and to deploy its name instead would be a surprise. */
    private static void refuseFileAsValue(String name, String value) {
        if (value.startsWith("@") && new File(value.substring(1)).isFile()) {
            throw new IllegalArgumentException("The value of " + Wording.quote(name)
                    + " is an @ and a file, which is not read. Give its text, as with -p \"NAME=$(cat FILE)\"");
        }
    }

    DefinitionSet read(List<Path> files) {
        return definitions().readAll(files);
    }

    /** Does as {@link #read}, for a command that talks to Azure, and so needs each resource's subscription. */
    DefinitionSet readToDeploy(List<Path> files) {
        String usual = System.getenv().getOrDefault("AZURE_SUBSCRIPTION_ID", "").strip();
        DefinitionSet set = (usual.isEmpty() ? definitions() : definitions().defaultSubscription(usual)).readAll(files);
        for (Definition definition : set.definitions()) {
            // If it is unresolved, the template says where it goes, and no option can.
            if (definition.subscriptionId().isEmpty()
                    && !definition.isLeftToTerraform()
                    && !definition.unresolved().containsKey("subscriptionId")) {
                throw new IllegalArgumentException(
                        "Give --subscription, or set AZURE_SUBSCRIPTION_ID, for " + definition
                                + ". Unless its file says them, give --resource-group too, and --account or --fleet");
            }
        }
        return set;
    }

    static boolean isId(String argument) {
        return argument.regionMatches(true, 0, ID_START, 0, ID_START.length());
    }
}
