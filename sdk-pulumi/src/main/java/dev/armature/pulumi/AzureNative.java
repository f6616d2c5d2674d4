package dev.armature.pulumi;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.pulumi.core.Alias;
import com.pulumi.core.Output;
import com.pulumi.core.internal.Internal;
import com.pulumi.deployment.Deployment;
import com.pulumi.deployment.internal.DeploymentInternal;
import com.pulumi.exceptions.RunException;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.ProviderResource;
import dev.armature.core.ResourceType;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How Pulumi's provider serves a type. Provider 2 has a module for each API version, as in {@code
 * azure-native:batch/v20240701:Pool}. Provider 3 has a package, as in {@code azure-native_batch_v20250601:batch:Pool},
 * which a program must register.
 */
record AzureNative(ResourceType type) {
    private static final String PROVIDER = "azure-native";
    private static final String VERSION_WITH_MODULES = "2.65.0";
    private static final String VERSION_WITH_PACKAGES = "3.28.0";
    private static final Pattern MODULE_TOKEN = Pattern.compile(PROVIDER + ":(\\w+)/(\\w+):");
    private static final Pattern BEFORE_PACKAGES = Pattern.compile("v?[012]\\..*");

    /** The settings that say where a resource goes, and as whom. Without one, the provider uses the machine's. */
    private static final List<String> ACCOUNT_SETTINGS =
            List.of("subscriptionId", "tenantId", "clientId", "environment", "metadataHost");

    /** The options that the user's own are laid over. */
    CustomResourceOptions defaults() {
        return CustomResourceOptions.builder()
                .version(needsPackage() ? VERSION_WITH_PACKAGES : VERSION_WITH_MODULES)
                .aliases(aliases()
                        .map(token -> Output.of(Alias.builder().type(token).build()))
                        .toList())
                .build();
    }

    /** A stack on provider 3 may hold an older version under that version's package, which the provider never lists. */
    private Stream<String> aliases() {
        if (!needsPackage()) {
            return type.aliases().stream();
        }
        Stream<String> inPackages =
                type.aliases().stream().map(token -> MODULE_TOKEN.matcher(token).replaceFirst(PROVIDER + "_$1_$2:$1:"));
        return Stream.concat(type.aliases().stream(), inPackages)
                .distinct()
                .filter(token -> !token.equals(type.token()));
    }

    /** The engine's reference to the type's package, or null if it needs none. Pulumi registers each package once. */
    @Nullable
    CompletableFuture<String> registerPackage(String resource, CustomResourceOptions options) {
        if (!needsPackage()) {
            return null;
        }
        // Given a package, the engine ignores the resource's own version and URL.
        String version = options.getVersion().orElseThrow();
        String url = options.getPluginDownloadURL().orElse("");
        if (BEFORE_PACKAGES.matcher(version).matches()) {
            throw refusal(
                    resource,
                    "provider " + version + " lacks API version " + type.apiVersion()
                            + ". Leave the version option out, or ask for " + VERSION_WITH_PACKAGES + " or later");
        }
        requireSameAccount(resource, options);
        return Deployment.getInstance().registerPackage(PROVIDER, version, url, packageName(), version, parameter());
    }

    /** The provider decodes Base64, and so does Pulumi's SDK before it. */
    private String parameter() {
        List<String> parts = List.of(packageName().split("_"));
        String json = "{\"module\":\"" + parts.get(1) + "\",\"version\":\"" + parts.get(2) + "\"}";
        Base64.Encoder base64 = Base64.getEncoder();
        return base64.encodeToString(base64.encode(json.getBytes(UTF_8)));
    }

    /** A package shares neither settings nor providers with azure-native, and would quietly use another subscription. */
    private void requireSameAccount(String resource, CustomResourceOptions options) {
        Optional<ProviderResource> explicit = options.getProvider()
                .or(() -> inherited(options, packageName()))
                .or(() -> inherited(options, PROVIDER));
        if (explicit.isPresent()) {
            String served = Internal.from(explicit.get()).getPackage();
            if (!served.equals(packageName())) {
                throw refusal(
                        resource,
                        "its provider \"" + explicit.get().pulumiResourceName() + "\" is of the package " + served
                                + ". Give it a provider of " + packageName());
            }
            return;
        }
        List<String> missing = ACCOUNT_SETTINGS.stream()
                .filter(key -> isSet(PROVIDER, key) && !isSet(packageName(), key))
                .map(key -> packageName() + ":" + key)
                .toList();
        if (!missing.isEmpty()) {
            throw refusal(
                    resource,
                    "its package does not read the stack's " + PROVIDER + " settings. Also set "
                            + String.join(", ", missing) + " with pulumi config set");
        }
    }

    private static Optional<ProviderResource> inherited(CustomResourceOptions options, String packageName) {
        return options.getParent().flatMap(parent -> Internal.from(parent).getProvider(packageName + ":any:Type"));
    }

    private static boolean isSet(String packageName, String key) {
        return DeploymentInternal.getInstance()
                .getConfig(packageName + ":" + key)
                .isPresent();
    }

    private static RunException refusal(String resource, String reason) {
        return new RunException("Cannot register \"" + resource + "\": " + reason);
    }

    private boolean needsPackage() {
        return !packageName().equals(PROVIDER);
    }

    private String packageName() {
        return type.token().substring(0, type.token().indexOf(':'));
    }
}
