package dev.armature.cli;

import dev.armature.files.Definition;
import dev.armature.files.DefinitionSet;
import dev.armature.files.Definitions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where the resources are, and the values of a template's parameters. */
final class CommonOptions {
    private static final String ID_START = "/subscriptions/";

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

    @Option(names = "--parameters", paramLabel = "FILE", description = "A parameter file, or a .bicepparam file.")
    List<String> parameterFiles = new ArrayList<>();

    @Option(names = "-p", paramLabel = "NAME=VALUE", description = "One parameter.")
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
        for (String file : parameterFiles) {
            // The Azure CLI puts an @ before a file.
            all = all.parameters(Path.of(file.replaceFirst("^@", "")));
        }
        for (String parameter : parameters) {
            String[] nameAndValue = parameter.split("=", 2);
            if (nameAndValue.length < 2) {
                // The text is not repeated, since it may be a secret.
                throw new IllegalArgumentException("-p takes NAME=VALUE, and one has no =");
            }
            all = all.parameter(nameAndValue[0], nameAndValue[1]);
        }
        return all;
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
