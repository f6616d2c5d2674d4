package dev.armature.cli;

import com.azure.identity.DefaultAzureCredentialBuilder;
import dev.armature.client.ArmClient;
import dev.armature.client.ArmClientBuilder;
import dev.armature.client.AzureCloud;
import dev.armature.client.internal.http.Origin;
import dev.armature.files.Definition;
import dev.armature.files.DefinitionSet;
import dev.armature.files.Definitions;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the resources are, and the values of a template's parameters. */
final class CommonOptions {
    @Option(names = "--subscription", paramLabel = "ID", description = "The subscription's id.")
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
    Map<String, String> parameters = new LinkedHashMap<>();

    @Option(
            names = "--endpoint",
            paramLabel = "URL",
            description =
                    "Resource Manager's address, if it is not Azure's public cloud. One on loopback gets no credential.")
    @Nullable
    URI endpoint;

    Definitions definitions() {
        Definitions all = Definitions.anywhere();
        all = subscription == null ? all : all.subscription(subscription);
        all = resourceGroup == null ? all : all.resourceGroup(resourceGroup);
        all = account == null ? all : all.account(account);
        all = fleet == null ? all : all.fleet(fleet);
        all = name == null ? all : all.name(name);
        for (String file : parameterFiles) {
            // The Azure CLI puts an @ before a file.
            all = all.parameters(Path.of(file.replaceFirst("^@", "")));
        }
        for (Map.Entry<String, String> parameter : parameters.entrySet()) {
            all = all.parameter(parameter.getKey(), parameter.getValue());
        }
        return all;
    }

    DefinitionSet read(List<Path> files) {
        return definitions().readAll(files);
    }

    static String subscriptionOf(Definition definition) {
        if (definition.unresolved().containsKey("subscriptionId")) {
            // No option can say where the template sends it, and this refusal says what can.
            definition.args();
        }
        return definition
                .subscriptionId()
                .orElseThrow(() -> new IllegalArgumentException("Give --subscription for " + definition));
    }

    ArmClient client() {
        ArmClientBuilder client =
                ArmClient.builder().endpoint(endpoint == null ? AzureCloud.PUBLIC.endpoint() : endpoint);
        boolean loopback = endpoint != null && new Origin(endpoint).isLoopback();
        return (loopback
                        ? client.pollInterval(Duration.ofMillis(200))
                        : client.credential(new DefaultAzureCredentialBuilder().build()))
                .build();
    }
}
