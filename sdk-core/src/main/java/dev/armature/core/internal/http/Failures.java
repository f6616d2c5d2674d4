package dev.armature.core.internal.http;

import static dev.armature.core.internal.http.Answer.member;

import dev.armature.core.ServiceException;
import dev.armature.core.common.ErrorAdditionalInfoResponse;
import dev.armature.core.common.ErrorDetailResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns answers into {@link ServiceException}s, whatever shape their bodies have. */
public final class Failures {
    private static final int LONGEST_TEXT = 1_000;
    private static final int LONGEST_EXCERPT = 200;
    private static final int MOST_DETAILS = 10;
    private static final int DEEPEST_DETAIL = 10;

    private static final Set<String> VERSION_FAULTS =
            Set.of("NoRegisteredProviderFound", "InvalidApiVersionParameter", "InvalidResourceType");

    private final Echoes echoes;

    private Failures(Request<?> request) {
        echoes = request.echoes();
    }

    /** For an answer whose status is an error. */
    public static ServiceException of(Request<?> request, Answer answer) {
        return of(request, "failed with " + answer.status(), answer);
    }

    /** For any answer, with what happened in words that follow the request's method and path. */
    public static ServiceException of(Request<?> request, String outcome, Answer answer) {
        Failures reader = new Failures(request);
        Optional<ErrorDetailResponse> error = reader.error(answer);
        StringBuilder message = new StringBuilder(request.summary()).append(' ').append(outcome);
        if (error.isPresent()) {
            message.append(": ").append(describe(error.get()));
        } else if (!answer.isSuccess() && !answer.body().isBlank()) {
            String text = reader.echoes.mask(answer.body()).replaceAll("<[^<>]*>", " ");
            message.append(": ").append(oneLine(text, LONGEST_EXCERPT));
        }
        answer.requestId().ifPresent(id -> message.append(" (request id " + oneLine(id, LONGEST_EXCERPT) + ")"));
        if (error.flatMap(ErrorDetailResponse::code)
                .filter(VERSION_FAULTS::contains)
                .isPresent()) {
            message.append(". API version " + request.apiVersion() + " may be retired, or not offered in this cloud or"
                    + " region. Choose another with request.withApiVersion(version), or for all requests of a type"
                    + " with ArmClient.builder().apiVersion(type, version)");
        }
        return new ServiceException(message.toString(), answer.status(), answer.headers(), error.orElse(null));
    }

    /** Whether the resource is not there. A 404 for a wrong subscription or version says nothing about that. */
    public static boolean meansAbsent(Answer answer) {
        if (answer.status() != 404) {
            return false;
        }
        String code = answer.text("error", "code").orElse("");
        return !VERSION_FAULTS.contains(code) && !code.equals("SubscriptionNotFound");
    }

    private Optional<ErrorDetailResponse> error(Answer answer) {
        Object body = answer.json();
        return Stream.of(member(body, "error"), member(body, "odata.error"), body)
                .map(candidate -> detail(candidate, 0))
                .filter(error -> error.code().isPresent() || error.message().isPresent())
                .findFirst()
                .or(() -> answer.header("x-ms-error-code")
                        .map(code -> ErrorDetailResponse.builder().code(code).build()));
    }

    private ErrorDetailResponse detail(@Nullable Object json, int depth) {
        ErrorDetailResponse.Builder detail = ErrorDetailResponse.builder()
                .code(text(member(json, "code")))
                .message(text(json instanceof String ? json : member(json, "message")))
                .target(text(member(json, "target")));
        if (depth < DEEPEST_DETAIL) {
            List<ErrorDetailResponse> details = new ArrayList<>();
            for (String key : List.of("details", "innererror")) {
                items(member(json, key)).forEach(item -> details.add(detail(item, depth + 1)));
            }
            detail.details(details);
        }
        return detail.additionalInfo(items(member(json, "additionalInfo"))
                        .map(info -> ErrorAdditionalInfoResponse.builder()
                                .type(text(member(info, "type")))
                                .info(Optional.ofNullable(echoes.maskAll(member(info, "info"))))
                                .build())
                        .toList())
                .build();
    }

    private static Stream<?> items(@Nullable Object json) {
        return json instanceof List<?> items ? items.stream().filter(item -> item != null) : Stream.ofNullable(json);
    }

    /** A string, a number, or OData's object of {@code lang} and {@code value}. */
    private Optional<String> text(@Nullable Object json) {
        Object value = json instanceof String || json instanceof Number ? json : member(json, "value");
        return Optional.ofNullable(value).map(Object::toString).map(echoes::mask);
    }

    /** Batch's details are pairs, so this gives {@code [PropertyPath: properties.vmSize; Reason: ...]}. */
    private static String describe(ErrorDetailResponse error) {
        StringJoiner text = new StringJoiner(": ");
        error.code().ifPresent(code -> text.add(oneLine(code, LONGEST_EXCERPT)));
        error.message().ifPresent(message -> text.add(oneLine(message, LONGEST_TEXT)));
        return error.details().isEmpty()
                ? text.toString()
                : error.details().stream()
                        .limit(MOST_DETAILS)
                        .map(Failures::describe)
                        .collect(Collectors.joining("; ", text + " [", "]"));
    }

    private static String oneLine(String text, int longest) {
        String line = text.replaceAll("[\\s\\p{Cc}]+", " ").strip();
        return line.length() > longest ? line.substring(0, longest) + "..." : line;
    }
}
