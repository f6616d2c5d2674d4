package dev.armature.core.internal.http;

import static dev.armature.core.internal.json.Trees.member;

import dev.armature.core.common.ErrorAdditionalInfoResponse;
import dev.armature.core.common.ErrorDetailResponse;
import dev.armature.core.internal.json.Trees;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the error in an answer, whatever shape its body has, and masks the secrets in it. */
final class ErrorReader {
    private static final int DEEPEST_DETAIL = 10;

    private final Echoes echoes;

    ErrorReader(Echoes echoes) {
        this.echoes = echoes;
    }

    Optional<ErrorDetailResponse> read(Answer answer) {
        Object body = Trees.objectOrEmpty(answer.body());
        return Stream.of(member(body, "error"), member(body, "odata.error"), body)
                .map(candidate -> detail(candidate, 0))
                .filter(error -> error.code().isPresent() || error.message().isPresent())
                .findFirst()
                .or(() -> answer.header("x-ms-error-code")
                        .map(code -> ErrorDetailResponse.builder().code(code).build()));
    }

    private ErrorDetailResponse detail(@Nullable Object json, int depth) {
        ErrorDetailResponse.Builder detail = ErrorDetailResponse.builder()
                .code(unmasked(member(json, "code")).map(echoes::maskCode))
                .message(text(json instanceof String ? json : member(json, "message")))
                .target(text(member(json, "target")));
        if (depth < DEEPEST_DETAIL) {
            for (String key : List.of("details", "innererror")) {
                items(member(json, key)).forEach(item -> detail.addDetail(detail(item, depth + 1)));
            }
        }
        items(member(json, "additionalInfo"))
                .forEach(info -> detail.addAdditionalInfo(ErrorAdditionalInfoResponse.builder()
                        .type(text(member(info, "type")))
                        .info(Optional.ofNullable(echoes.maskAll(member(info, "info"))))
                        .build()));
        return detail.build();
    }

    private static Stream<?> items(@Nullable Object json) {
        return json instanceof List<?> items ? items.stream().filter(item -> item != null) : Stream.ofNullable(json);
    }

    private Optional<String> text(@Nullable Object json) {
        return unmasked(json).map(echoes::mask);
    }

    /** A string, a number, or OData's object of {@code lang} and {@code value}. */
    private static Optional<String> unmasked(@Nullable Object json) {
        Object value = json instanceof String || json instanceof Number ? json : member(json, "value");
        return Optional.ofNullable(value).map(Object::toString);
    }
}
