package dev.armature.client.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.azure.core.http.HttpHeaderName;
import com.azure.core.http.HttpMethod;
import com.azure.core.http.HttpPipeline;
import com.azure.core.http.HttpRequest;
import com.azure.core.http.HttpResponse;
import com.azure.core.util.BinaryData;
import dev.armature.client.OutcomeUnknownException;
import dev.armature.client.TransportException;
import dev.armature.client.internal.Deadline;
import dev.armature.client.internal.Ticker;
import dev.armature.client.internal.Tracing;
import dev.armature.core.ArmException;
import dev.armature.core.JsonReadException;
import dev.armature.core.ServiceException;
import dev.armature.core.internal.http.Answer;
import dev.armature.core.internal.http.Failures;
import dev.armature.core.internal.http.Request;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** Makes one call, with its retries, and tells a failure from a write that may have happened. */
final class Transport {
    private final Origin origin;
    private final HttpPipeline pipeline;
    private final Throttle throttle;

    Transport(Origin origin, HttpPipeline pipeline, Ticker ticker) {
        throttle = new Throttle(ticker);
        this.origin = origin;
        this.pipeline = pipeline;
    }

    <T> T inSpan(String method, Supplier<T> work) {
        return new Tracing(pipeline.getTracer()).inSpan(method, work);
    }

    Origin origin() {
        return origin;
    }

    /** The answer to a request, which may be an error. */
    Answer send(Request<?> request, Deadline deadline) {
        HttpRequest http = http(HttpMethod.valueOf(request.method()), request.uri(origin.endpoint()));
        request.headers().forEach((name, value) -> http.setHeader(HttpHeaderName.fromString(name), value));
        request.body().ifPresent(body -> http.setBody(BinaryData.fromBytes(body.getBytes(UTF_8))));
        Attempts attempts = new Attempts(deadline);
        Answer answer = exchange(request, http, attempts);
        if (Verbs.isWrite(request)
                && !request.succeeds(answer)
                && (attempts.lostAnAnswer() || attempts.mayHaveCaused(answer.status()))) {
            ServiceException refusal = Failures.of(request, answer);
            throw mayHaveHappened(refusal.getMessage() + ". But an attempt", refusal);
        }
        return answer;
    }

    /** GETs a link that the origin has admitted, on behalf of a request. */
    Answer follow(Request<?> request, URI link, Deadline deadline) {
        return exchange(request, http(HttpMethod.GET, link), new Attempts(deadline));
    }

    private Answer exchange(Request<?> request, HttpRequest http, Attempts attempts) {
        Throttle.Bucket bucket = throttle.of(http.getHttpMethod());
        Duration turn = bucket.takeTurn();
        if (!turn.isZero()) {
            attempts.deadline().pause(turn, request.summary());
        }
        Answer answer = attempt(request, http, attempts);
        bucket.note(answer);
        return answer;
    }

    private Answer attempt(Request<?> request, HttpRequest http, Attempts attempts) {
        Alarm alarm = new Alarm(attempts.deadline());
        try (HttpResponse response = pipeline.sendSync(http, Tracing.around(attempts.toContext()))) {
            BinaryData body = response.getBodyAsBinaryData();
            String text = body == null ? "" : new String(body.toBytes(), UTF_8);
            return Answer.of(response.getStatusCode(), response.getHeaders().toMap(), text);
        } catch (RuntimeException e) {
            boolean overdue = alarm.stop();
            if (!overdue) {
                Causes.restoreInterrupt(e);
            }
            boolean write = Verbs.isWrite(request) && http.getHttpMethod() != HttpMethod.GET;
            if (!write && e instanceof JsonReadException) {
                throw e;
            }
            String reason =
                    overdue ? "the time-out of " + attempts.deadline().timeout() + " ran out" : request.mask(reason(e));
            String what = request.summary() + " got no answer from " + origin + ": " + reason;
            Throwable cause = overdue ? new TimeoutException(reason) : withoutSecrets(e, request);
            throw write && attempts.mayHaveWritten()
                    ? mayHaveHappened(what + ". It", cause)
                    : new TransportException(what, cause);
        } finally {
            alarm.stop();
        }
    }

    private static ArmException mayHaveHappened(String subject, Throwable cause) {
        return new OutcomeUnknownException(
                subject + " may have taken effect: read the resource to find out", cause, null);
    }

    private static String reason(Throwable failure) {
        if (Thread.currentThread().isInterrupted()) {
            return "the thread was interrupted";
        }
        return Causes.of(failure)
                .filter(IOException.class::isInstance)
                .findFirst()
                .orElse(failure)
                .toString();
    }

    /** Some transports quote the URL, signature and all, and a stack trace would print it. */
    private static Throwable withoutSecrets(Throwable failure, Request<?> request) {
        if (Causes.withSuppressed(failure)
                .map(Throwable::toString)
                .allMatch(text -> request.mask(text).equals(text))) {
            return failure;
        }
        Throwable masked = new IOException(request.mask(failure.toString()));
        masked.setStackTrace(failure.getStackTrace());
        return masked;
    }

    private static HttpRequest http(HttpMethod method, URI uri) {
        try {
            return new HttpRequest(method, uri.toURL()).setHeader(HttpHeaderName.ACCEPT, "application/json");
        } catch (MalformedURLException e) {
            throw new IllegalStateException("Java has no handler for " + uri.getScheme(), e);
        }
    }
}
