package dev.armature.client;

import static java.util.Objects.requireNonNull;

import com.azure.core.credential.TokenCredential;
import com.azure.core.http.HttpClient;
import com.azure.core.http.HttpPipeline;
import com.azure.core.http.policy.HttpLogDetailLevel;
import com.azure.core.http.policy.HttpPipelinePolicy;
import com.azure.core.http.policy.RetryOptions;
import dev.armature.client.internal.Pace;
import dev.armature.client.internal.SignIn;
import dev.armature.client.internal.Ticker;
import dev.armature.client.internal.http.Origin;
import dev.armature.client.internal.http.Pipelines;
import dev.armature.core.ResourceType;
import dev.armature.core.internal.http.Urls;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds an {@link ArmClient}. Building sends nothing, and asks the credential for nothing. */
public final class ArmClientBuilder {
    private final Map<ResourceType, String> apiVersions = new HashMap<>();
    private final List<HttpPipelinePolicy> policies = new ArrayList<>();
    private Origin origin = new Origin(AzureCloud.PUBLIC.endpoint());
    private Duration timeout = Pace.DEFAULT.timeout();
    private Duration pollInterval = Pace.DEFAULT.pollInterval();
    private Ticker ticker = Ticker.SYSTEM;
    private @Nullable TokenCredential credential;
    private @Nullable String scope;
    private @Nullable HttpClient httpClient;
    private @Nullable RetryOptions retryOptions;
    private @Nullable HttpLogDetailLevel logLevel;
    private @Nullable HttpPipeline pipeline;

    ArmClientBuilder() {}

    /** Signs in with any of {@code azure-identity}'s credentials, or your own. Without one, only loopback is allowed. */
    public ArmClientBuilder credential(TokenCredential credential) {
        this.credential = requireNonNull(credential, "credential");
        return this;
    }

    /** Sets the endpoint to a cloud's. The credential must sign in to the same cloud. */
    public ArmClientBuilder cloud(AzureCloud cloud) {
        return endpoint(cloud.endpoint());
    }

    /** Sets where requests go. Links to any other scheme, host or port are not followed. */
    public ArmClientBuilder endpoint(URI endpoint) {
        origin = new Origin(endpoint);
        return this;
    }

    /** Sets the scope of the tokens. By default it is the endpoint's, as in {@code https://management.azure.com/.default}. */
    public ArmClientBuilder scope(String scope) {
        this.scope = requireNonNull(scope, "scope");
        return this;
    }

    /** Sends the requests for a type, such as {@code Fleet.TYPE}, at another version. A request's own version wins. */
    public ArmClientBuilder apiVersion(ResourceType type, String apiVersion) {
        apiVersions.put(requireNonNull(type, "type"), Urls.requireApiVersion(apiVersion));
        return this;
    }

    /** Sets how long a call may take, with its retries and its long-running operation; 1 hour by default. */
    public ArmClientBuilder timeout(Duration timeout) {
        this.timeout = positive("timeout", timeout);
        return this;
    }

    /** Sets the wait between polls when the service names none, and in {@code waitUntil}; 5 seconds by default. */
    public ArmClientBuilder pollInterval(Duration interval) {
        pollInterval = positive("pollInterval", interval);
        return this;
    }

    /** Sets how calls are retried. The default is {@code azure-core}'s: 3 retries, backing off from 0.8 seconds. */
    public ArmClientBuilder retryOptions(RetryOptions options) {
        retryOptions = requireNonNull(options, "options");
        return this;
    }

    /** Sets what {@code azure-core} logs of each call. Bodies hold secrets, and are left out at every level. */
    public ArmClientBuilder logLevel(HttpLogDetailLevel level) {
        logLevel = requireNonNull(level, "level");
        return this;
    }

    /** Adds a policy, before or after the retries as its position says. */
    public ArmClientBuilder addPolicy(HttpPipelinePolicy policy) {
        policies.add(requireNonNull(policy, "policy"));
        return this;
    }

    /** Sets the transport, for a proxy or a trust store of your own. It should not follow redirects. */
    public ArmClientBuilder httpClient(HttpClient httpClient) {
        this.httpClient = requireNonNull(httpClient, "httpClient");
        return this;
    }

    /** Uses your pipeline's policies and transport in place of ours. It must sign in, retry and log by itself. */
    public ArmClientBuilder pipeline(HttpPipeline pipeline) {
        this.pipeline = requireNonNull(pipeline, "pipeline");
        return this;
    }

    ArmClientBuilder ticker(Ticker ticker) {
        this.ticker = ticker;
        return this;
    }

    /**
     * The client.
     *
     * @throws IllegalStateException if the settings do not go together
     */
    public ArmClient build() {
        if (!origin.isSecure() && (credential != null || !origin.isLoopback())) {
            throw new IllegalStateException(
                    origin + " is not HTTPS. Plain HTTP is only for loopback, with no credential");
        }
        Optional<SignIn> signIn = Optional.ofNullable(credential).map(given -> new SignIn(given, ticker));
        HttpPipeline chosen = pipeline == null ? ownPipeline(signIn.orElse(null)) : alone(pipeline);
        return new RealClient(origin, chosen, new Pace(ticker, timeout, pollInterval), Map.copyOf(apiVersions), signIn);
    }

    private HttpPipeline ownPipeline(@Nullable SignIn signIn) {
        if (credential == null && !origin.isLoopback()) {
            throw new IllegalStateException(
                    origin + " needs a credential. Without one, a client talks only to loopback");
        }
        return Pipelines.of(
                httpClient == null ? Pipelines.jdkTransport(origin) : httpClient,
                Pipelines.policies(signIn, scope == null ? origin.scope() : scope, retryOptions, logLevel, policies),
                origin);
    }

    private HttpPipeline alone(HttpPipeline given) {
        if (credential != null
                || scope != null
                || httpClient != null
                || retryOptions != null
                || logLevel != null
                || !policies.isEmpty()) {
            throw new IllegalStateException("With a pipeline, the credential, scope, httpClient, retryOptions, logLevel"
                    + " and policies would be ignored. Set them on the pipeline");
        }
        return Pipelines.watched(given, origin);
    }

    private static Duration positive(String name, Duration time) {
        if (time.isNegative() || time.isZero()) {
            throw new IllegalArgumentException(name + " must be positive, not " + time);
        }
        return time;
    }
}
