package dev.armature.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class ValidationTest {
    private static final Violation ERROR = Violation.of("lun-range", "disks[0].lun", Severity.ERROR, "Too high.");
    private static final Violation WARNING = Violation.of("old", "certificates", Severity.WARNING, "Retired.");

    @Test
    void skipsWhatItIsToldTo() {
        assertThat(Validation.on().skips("a")).isFalse();
        assertThat(Validation.off().skips("a")).isTrue();
        assertThat(Validation.skipping("a", "b").skips("b")).isTrue();
        assertThat(Validation.skipping("a", "b").skips("c")).isFalse();
    }

    @Test
    void isAValue() {
        assertThat(Validation.skipping("b", "a", "b"))
                .isEqualTo(Validation.skipping("a", "b"))
                .hasSameHashCodeAs(Validation.skipping("a", "b"))
                .hasToString("skipping [a, b]");
        assertThat(Validation.skipping()).isEqualTo(Validation.on()).isNotEqualTo(Validation.off());
    }

    @Test
    void anExceptionListsTheErrorsAndKeepsTheWarnings() {
        List<Violation> found = new ArrayList<>(List.of(WARNING, ERROR));
        ValidationException exception = new ValidationException(found);
        found.clear();

        assertThat(exception).hasMessage("The request has 1 error:\n  ERROR at disks[0].lun: Too high. [lun-range]");
        assertThat(exception.violations()).containsExactly(WARNING, ERROR);
    }

    @Test
    void anExceptionsMessageStaysShort() {
        ValidationException exception = new ValidationException(Collections.nCopies(1000, ERROR));

        assertThat(exception.getMessage()).hasLineCount(27).endsWith("and 975 more");
        assertThat(exception.violations()).hasSize(1000);
    }
}
