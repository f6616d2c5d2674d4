package dev.armature.client.internal.http;

import dev.armature.client.AzureCloud;
import dev.armature.core.internal.http.Urls;
import java.net.URI;
import java.util.Locale;
import java.util.Optional;

/** The one scheme, host and port that a client talks to. */
public final class Origin {
    private static final String LOOPBACK = "localhost|127(\\.\\d{1,3}){3}|\\[(::|(0:){7})1]";

    private final URI endpoint;
    private final String host;

    public Origin(URI endpoint) {
        this.endpoint = URI.create(Urls.base(endpoint));
        host = endpoint.getHost().toLowerCase(Locale.ROOT);
        if (!isSecure() && !endpoint.getScheme().equalsIgnoreCase("http")) {
            throw new IllegalArgumentException("An endpoint is HTTPS or HTTP, not " + endpoint.getScheme());
        }
    }

    URI endpoint() {
        return endpoint;
    }

    public boolean isSecure() {
        return endpoint.getScheme().equalsIgnoreCase("https");
    }

    /** Judged by the spelling alone: what a name resolves to can change. */
    public boolean isLoopback() {
        return host.matches(LOOPBACK);
    }

    /** The scope to ask tokens for. A regional host has its cloud's. */
    public String scope() {
        return AzureCloud.of(endpoint).map(cloud -> cloud.endpoint().toString()).orElse(toString()) + "/.default";
    }

    /** The link, byte for byte, if it leads here. */
    public Optional<URI> admit(String link) {
        return Urls.link(link)
                .filter(uri -> uri.getRawUserInfo() == null && nameOf(uri).equals(toString()));
    }

    /** Why a link was not admitted, without its path or its signature. */
    String objection(String link) {
        return Urls.link(link)
                .filter(uri -> uri.getScheme() != null && uri.getHost() != null && uri.getRawUserInfo() == null)
                .map(uri -> "leads to " + nameOf(uri) + ", and this client talks only to " + this)
                .orElse("is not a plain, absolute URL");
    }

    private static String nameOf(URI uri) {
        int usualPort = "https".equalsIgnoreCase(uri.getScheme()) ? 443 : 80;
        String port = uri.getPort() == -1 || uri.getPort() == usualPort ? "" : ":" + uri.getPort();
        return (uri.getScheme() + "://" + uri.getHost() + port).toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return nameOf(endpoint);
    }
}
