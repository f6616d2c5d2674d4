package dev.armature.client.internal.http;

import com.azure.core.credential.TokenCredential;
import com.azure.core.http.HttpClient;
import com.azure.core.http.HttpPipeline;
import com.azure.core.http.HttpPipelineBuilder;
import com.azure.core.http.HttpPipelinePosition;
import com.azure.core.http.jdk.httpclient.JdkHttpClientBuilder;
import com.azure.core.http.policy.BearerTokenAuthenticationPolicy;
import com.azure.core.http.policy.ExponentialBackoffOptions;
import com.azure.core.http.policy.HttpLogDetailLevel;
import com.azure.core.http.policy.HttpLogOptions;
import com.azure.core.http.policy.HttpLoggingPolicy;
import com.azure.core.http.policy.HttpPipelinePolicy;
import com.azure.core.http.policy.HttpPolicyProviders;
import com.azure.core.http.policy.RequestIdPolicy;
import com.azure.core.http.policy.RetryOptions;
import com.azure.core.http.policy.UserAgentPolicy;
import com.azure.core.util.Configuration;
import com.azure.core.util.CoreUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts {@code azure-core}'s parts together, always over a {@link WatchedHttpClient}. */
public final class Pipelines {
    // azure-core's own threads end with the JVM's shutdown, when a drain may still have to be called off.
    private static final Executor THREADS = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "armature-http");
        thread.setDaemon(true);
        return thread;
    });

    private Pipelines() {}

    public static HttpPipeline of(HttpClient transport, List<HttpPipelinePolicy> policies, Origin origin) {
        return builder(transport, policies, origin).build();
    }

    /** A copy of a user's pipeline. */
    public static HttpPipeline watched(HttpPipeline given, Origin origin) {
        List<HttpPipelinePolicy> policies = IntStream.range(0, given.getPolicyCount())
                .mapToObj(given::getPolicy)
                .toList();
        return builder(given.getHttpClient(), policies, origin)
                .tracer(given.getTracer())
                .build();
    }

    public static HttpClient jdkTransport(Origin origin) {
        JdkHttpClientBuilder transport = new JdkHttpClientBuilder().executor(THREADS);
        // A proxy that is named in the environment cannot reach this machine's loopback.
        return (origin.isLoopback() ? transport.configuration(Configuration.NONE) : transport).build();
    }

    public static List<HttpPipelinePolicy> policies(
            @Nullable TokenCredential credential,
            String scope,
            @Nullable RetryOptions retries,
            @Nullable HttpLogDetailLevel logLevel,
            List<HttpPipelinePolicy> added) {
        List<HttpPipelinePolicy> policies = new ArrayList<>();
        policies.add(new UserAgentPolicy("armature-java/"
                + CoreUtils.getProperties("armature-client.properties").get("version")));
        policies.add(new RequestIdPolicy());
        policies.addAll(at(HttpPipelinePosition.PER_CALL, added));
        HttpPolicyProviders.addBeforeRetryPolicies(policies);
        policies.add(new Retries(retries == null ? new RetryOptions(new ExponentialBackoffOptions()) : retries));
        if (credential != null) {
            policies.add(new BearerTokenAuthenticationPolicy(credential, scope));
        }
        policies.addAll(at(HttpPipelinePosition.PER_RETRY, added));
        HttpPolicyProviders.addAfterRetryPolicies(policies);
        policies.add(logging(logLevel));
        return policies;
    }

    private static HttpPipelineBuilder builder(HttpClient transport, List<HttpPipelinePolicy> policies, Origin origin) {
        return new HttpPipelineBuilder()
                .httpClient(new WatchedHttpClient(transport, origin))
                .policies(policies.toArray(new HttpPipelinePolicy[0]));
    }

    private static List<HttpPipelinePolicy> at(HttpPipelinePosition position, List<HttpPipelinePolicy> policies) {
        return policies.stream()
                .filter(policy -> policy.getPipelinePosition() == position)
                .toList();
    }

    /** The level may also come from the environment. Either way it loses its bodies. */
    private static HttpLoggingPolicy logging(@Nullable HttpLogDetailLevel chosen) {
        HttpLogOptions options = new HttpLogOptions();
        HttpLogDetailLevel level = chosen == null ? options.getLogLevel() : chosen;
        if (level.shouldLogBody()) {
            level = level.shouldLogHeaders() ? HttpLogDetailLevel.HEADERS : HttpLogDetailLevel.BASIC;
        }
        return new HttpLoggingPolicy(options.setLogLevel(level));
    }
}
