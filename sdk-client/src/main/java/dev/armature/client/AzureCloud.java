package dev.armature.client;

import java.net.URI;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The clouds that Microsoft runs. For any other, give the builder an endpoint. */
public enum AzureCloud {
    /** Global Azure. */
    PUBLIC("management.azure.com", "login.microsoftonline.com"),
    /** Azure Government. */
    US_GOVERNMENT("management.usgovcloudapi.net", "login.microsoftonline.us"),
    /** Azure in China. */
    CHINA("management.chinacloudapi.cn", "login.chinacloudapi.cn");

    private final String host;
    private final String signInHost;

    AzureCloud(String host, String signInHost) {
        this.host = host;
        this.signInHost = signInHost;
    }

    /** The cloud that an endpoint belongs to, as a regional one does too; empty if it is of none of these. */
    public static Optional<AzureCloud> of(URI endpoint) {
        String name = "." + String.valueOf(endpoint.getHost()).toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(cloud -> name.endsWith("." + cloud.host))
                .findFirst();
    }

    /** Where a credential signs in to this cloud, for its builder's {@code authorityHost}. */
    public URI authority() {
        return URI.create("https://" + signInHost + "/");
    }

    /** The address of this cloud's Resource Manager. */
    public URI endpoint() {
        return URI.create("https://" + host);
    }
}
