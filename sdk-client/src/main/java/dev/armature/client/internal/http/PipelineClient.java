package dev.armature.client.internal.http;

import static java.util.Objects.requireNonNull;

import com.azure.core.http.HttpPipeline;
import dev.armature.client.ArmClient;
import dev.armature.client.Operation;
import dev.armature.client.TransportException;
import dev.armature.client.WaitTimeoutException;
import dev.armature.client.internal.Deadline;
import dev.armature.client.internal.Pace;
import dev.armature.core.ArmRequest;
import dev.armature.core.Page;
import dev.armature.core.ResourceType;
import dev.armature.core.Secret;
import dev.armature.core.ServiceException;
import dev.armature.core.internal.http.Answer;
import dev.armature.core.internal.http.Failures;
import dev.armature.core.internal.http.Request;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The calls of {@link ArmClient}, on an {@code azure-core} pipeline. */
public abstract class PipelineClient implements ArmClient {
    private static final Set<Integer> PASSING_FAULTS = Set.of(408, 429, 500, 502, 503, 504);

    private final Transport transport;
    private final Pace pace;
    private final Map<ResourceType, String> apiVersions;

    protected PipelineClient(Origin origin, HttpPipeline pipeline, Pace pace, Map<ResourceType, String> apiVersions) {
        this.transport = new Transport(origin, pipeline, pace.ticker());
        this.pace = pace;
        this.apiVersions = apiVersions;
    }

    protected <T> T inSpan(String method, Supplier<T> work) {
        return transport.inSpan(method, work);
    }

    @Override
    public <T> T send(ArmRequest<T> request) {
        Deadline deadline = pace.deadline();
        return inSpan(
                "send",
                () -> PolledOperation.begin(transport, pace, versioned(request), deadline)
                        .await(deadline));
    }

    @Override
    public <T> Optional<T> find(ArmRequest<T> request) {
        Request<T> read = read("find", request);
        Answer answer = transport.send(read, pace.deadline());
        return Failures.meansAbsent(answer) ? Optional.empty() : Optional.of(Results.ofRead(read, answer));
    }

    @Override
    public <T> Stream<T> list(ArmRequest<Page<T>> request) {
        return StreamSupport.stream(new Pages<>(transport, pace, versioned(request)), false);
    }

    @Override
    public <T> Operation<T> begin(ArmRequest<T> request) {
        return PolledOperation.begin(transport, pace, versioned(request), pace.deadline());
    }

    @Override
    public <T> Operation<T> resume(ArmRequest<T> request, Secret token) {
        Request<T> begun = versioned(request);
        return new PolledOperation<>(transport, pace, begun, PollTarget.fromToken(token, begun, transport.origin()));
    }

    @Override
    public <T> T waitUntil(
            ArmRequest<T> request, Predicate<? super T> condition, Duration timeout, Consumer<? super T> listener) {
        requireNonNull(condition, "condition");
        requireNonNull(listener, "listener");
        Request<T> read = read("waitUntil", request);
        return inSpan("waitUntil", () -> readUntil(read, condition, pace.deadline(timeout), listener));
    }

    private <T> T readUntil(
            Request<T> read, Predicate<? super T> condition, Deadline deadline, Consumer<? super T> listener) {
        while (true) {
            T result = readBefore(deadline, read);
            listener.accept(result);
            if (condition.test(result)) {
                return result;
            }
            if (deadline.hasPassed()) {
                throw unmet(read, deadline, null);
            }
            deadline.pause(pace.pollInterval(), read.summary());
        }
    }

    /** A long wait outlasts an outage that the retries of one read do not. */
    private <T> T readBefore(Deadline deadline, Request<T> read) {
        while (true) {
            Duration pause = pace.pollInterval();
            try {
                return Results.ofRead(read, transport.send(read, deadline));
            } catch (TransportException e) {
                if (deadline.hasPassed()) {
                    throw unmet(read, deadline, e);
                } else if (!Causes.isNetworkFault(e)) {
                    throw e;
                }
            } catch (ServiceException e) {
                if (!PASSING_FAULTS.contains(e.status())) {
                    throw e;
                } else if (deadline.hasPassed()) {
                    throw unmet(read, deadline, e);
                }
                pause = Collections.max(List.of(pause, e.retryAfter().orElse(pause)));
            }
            deadline.pause(pause, read.summary());
        }
    }

    private static WaitTimeoutException unmet(Request<?> read, Deadline deadline, @Nullable Throwable cause) {
        return new WaitTimeoutException(
                read.summary() + " did not meet the condition within " + deadline.timeout(), cause, null);
    }

    private <T> Request<T> read(String method, ArmRequest<T> request) {
        Request<T> read = versioned(request);
        if (Verbs.isWrite(read)) {
            throw new IllegalArgumentException(method + " takes a read, not " + read.summary());
        }
        return read;
    }

    /** Throws if the body breaks a rule of the version at which this client sends it. */
    protected <T> Request<T> versioned(ArmRequest<T> given) {
        Request<T> request = Request.of(given);
        return request.withDefaultApiVersion(
                apiVersions.getOrDefault(request.call().type(), request.apiVersion()));
    }

    @Override
    public String toString() {
        return "ArmClient for " + transport.origin();
    }
}
