package dev.armature.core.internal.marks;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A text, or a list of texts, that means the same to the service however it differs in these ways. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface SameDespite {
    Difference[] value();

    /** A way to spell a text differently. */
    enum Difference {
        CASE,
        SPACES,
        OUTER_WHITESPACE
    }
}
