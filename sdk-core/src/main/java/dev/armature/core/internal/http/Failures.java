package dev.armature.core.internal.http;

import dev.armature.core.ServiceException;
import dev.armature.core.common.ErrorDetailResponse;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.json.Trees;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** Turns answers into {@link ServiceException}s whose messages say what went wrong. */
public final class Failures {
    private static final int LONGEST_TEXT = 1_000;
    private static final int LONGEST_EXCERPT = 200;
    private static final int MOST_DETAILS = 10;
    private static final Set<String> VERSION_FAULTS =
            Set.of("NoRegisteredProviderFound", "InvalidApiVersionParameter", "InvalidResourceType");

    private Failures() {}

    /** For an answer whose status is an error. */
    public static ServiceException of(Request<?> request, Answer answer) {
        return of(request, "failed with " + answer.status(), answer);
    }

    /** For any answer, with what happened in words that follow the request's method and path. */
    public static ServiceException of(Request<?> request, String outcome, Answer answer) {
        Echoes echoes = new Echoes(request.call().body());
        Optional<ErrorDetailResponse> error = new ErrorReader(echoes).read(answer);
        StringBuilder message = new StringBuilder(request.summary()).append(' ').append(outcome);
        if (error.isPresent()) {
            message.append(": ").append(describe(error.get()));
        } else if (!answer.isSuccess() && !answer.body().isBlank()) {
            String text = echoes.mask(answer.body()).replaceAll("<[^<>]*>", " ");
            message.append(": ").append(oneLine(text, LONGEST_EXCERPT));
        }
        answer.requestId().ifPresent(id -> message.append(" (request id " + oneLine(id, LONGEST_EXCERPT) + ")"));
        if (VERSION_FAULTS.contains(error.flatMap(ErrorDetailResponse::code).orElse(""))) {
            message.append(". API version " + request.apiVersion() + " may be retired, or not offered in this cloud or"
                    + " region. Choose another API version");
        }
        return new ServiceException(message.toString(), answer.status(), answer.headers(), error.orElse(null));
    }

    /** Whether the service does not offer the API version that was asked for. */
    public static boolean isOfApiVersion(ServiceException refusal) {
        return refusal.code().filter(VERSION_FAULTS::contains).isPresent();
    }

    /** Whether the resource is not there. A 404 for a wrong subscription or version says nothing about that. */
    public static boolean meansAbsent(Answer answer) {
        if (answer.status() != 404) {
            return false;
        }
        String code = String.valueOf(Trees.member(Trees.member(Trees.objectOrEmpty(answer.body()), "error"), "code"));
        return !VERSION_FAULTS.contains(code) && !code.equals("SubscriptionNotFound");
    }

    /** Gives {@code code: message [code: message; ...]}, with the details in the brackets. */
    private static String describe(ErrorDetailResponse error) {
        StringJoiner text = new StringJoiner(": ");
        error.code().ifPresent(code -> text.add(oneLine(code, LONGEST_EXCERPT)));
        error.message().ifPresent(message -> text.add(oneLine(message, LONGEST_TEXT)));
        StringJoiner details = new StringJoiner("; ", " [", "]").setEmptyValue("");
        error.details().stream().limit(MOST_DETAILS).map(Failures::describe).forEach(details::add);
        return text + details.toString();
    }

    private static String oneLine(String text, int longest) {
        return Wording.shortened(Wording.oneLine(text), longest);
    }
}
