package dev.armature.cli;

import com.azure.core.credential.TokenCredential;
import com.azure.identity.DefaultAzureCredentialBuilder;
import dev.armature.client.ArmClient;
import dev.armature.client.ArmClientBuilder;
import dev.armature.client.AzureCloud;
import dev.armature.client.internal.http.Origin;
import dev.armature.core.internal.Wording;
import dev.armature.files.LiveResources;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which Azure to talk to, and how to sign in to it. */
final class Connection {
    @Option(
            names = "--endpoint",
            paramLabel = "URL",
            description =
                    "Resource Manager's address, if it is not Azure's public cloud. One on loopback gets no credential.")
    URI endpoint = AzureCloud.PUBLIC.endpoint();

    private @Nullable ArmClient client;

    /** Without this, azure-core ignores {@code HTTPS_PROXY}. It reads the property once, so this comes first of all. */
    static void useProxyOfEnvironment() {
        System.getProperties().putIfAbsent("java.net.useSystemProxies", "true");
    }

    ArmClient client() {
        if (client == null) {
            ArmClientBuilder builder = ArmClient.builder().endpoint(endpoint);
            client = new Origin(endpoint).isLoopback()
                    ? builder.pollInterval(Duration.ofMillis(200)).build()
                    : builder.credential(credential()).build();
        }
        return client;
    }

    private TokenCredential credential() {
        DefaultAzureCredentialBuilder builder = new DefaultAzureCredentialBuilder();
        authority().ifPresent(authority -> builder.authorityHost(authority.toString()));
        return builder.build();
    }

    /** Empty for a private cloud, whose authority {@code AZURE_AUTHORITY_HOST} gives. */
    Optional<URI> authority() {
        return AzureCloud.of(endpoint).map(AzureCloud::authority);
    }

    /** A command line to paste into a shell, which talks to the same Azure. */
    String command(String... words) {
        List<String> all = new ArrayList<>(List.of(words));
        if (!endpoint.equals(AzureCloud.PUBLIC.endpoint())) {
            all.addAll(List.of("--endpoint", endpoint.toString()));
        }
        return all.stream().map(Connection::forShell).collect(Collectors.joining(" ", "armature ", ""));
    }

    private static String forShell(String word) {
        return word.matches("[\\w./:-]+") ? word : "'" + Wording.escaped(word).replace("'", "'\\''") + "'";
    }

    LiveResources resources() {
        return LiveResources.using(client()::send, client()::list);
    }
}
