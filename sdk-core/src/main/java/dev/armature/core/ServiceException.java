package dev.armature.core;

import dev.armature.core.common.ErrorDetailResponse;
import dev.armature.core.internal.http.Answer;
import java.time.Duration;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The service refused a request, or an operation that it began has failed. Where the service repeats a secret of the
 * request, the message and the {@link #error()} have a mask.
 */
public final class ServiceException extends ArmException {
    private static final long serialVersionUID = 1L;

    /** The HTTP status. */
    private final int status;

    /** The error as JSON, because models are not serializable. */
    private final @Nullable String error;

    /** The service's id for the call. */
    private final @Nullable String requestId;

    /** When to try again. */
    private final @Nullable Duration retryAfter;

    /** The rate-limit headers. */
    private final TreeMap<String, String> rateLimits = new TreeMap<>();

    /** Makes one for a test. */
    public ServiceException(int status, String code, String message) {
        this(
                status + " " + code + ": " + message,
                status,
                Map.of(),
                ErrorDetailResponse.builder().code(code).message(message).build());
    }

    /** Makes one with exactly this message, and what the response's headers say. */
    public ServiceException(String message, int status, Map<String, ?> headers, @Nullable ErrorDetailResponse error) {
        super(message);
        Answer answer = Answer.of(status, headers, "");
        this.status = status;
        this.error = error == null ? null : error.toJson();
        requestId = answer.requestId().orElse(null);
        retryAfter = answer.retryAfter().orElse(null);
        answer.headers().forEach((header, value) -> {
            String name = header.toLowerCase(Locale.ROOT);
            if (name.startsWith("x-ms-ratelimit-")) {
                rateLimits.put(name, value);
            }
        });
    }

    /** The HTTP status. It is 200 when a poll that went well reports an operation that did not. */
    public int status() {
        return status;
    }

    /** The service's stable name for the fault, such as {@code PoolNotFound}. */
    public Optional<String> code() {
        return error().flatMap(ErrorDetailResponse::code);
    }

    /** The error with its details; empty if the answer held none, as a gateway's may not. */
    public Optional<ErrorDetailResponse> error() {
        return Optional.ofNullable(error).map(json -> ArmJson.read(json, ErrorDetailResponse.class));
    }

    /** The id to quote to Azure support. */
    public Optional<String> requestId() {
        return Optional.ofNullable(requestId);
    }

    /** How long the service asks you to wait before trying again. */
    public Optional<Duration> retryAfter() {
        return Optional.ofNullable(retryAfter);
    }

    /** The answer's {@code x-ms-ratelimit-*} headers, with their names in lower case. */
    public Map<String, String> rateLimits() {
        return Collections.unmodifiableMap(rateLimits);
    }
}
