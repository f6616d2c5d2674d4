package dev.armature.core.internal.marks;

import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Retention;

/** Marks that say whether two values mean the same, and so what a plan calls a change. */
public final class ComparisonMarks {
    private ComparisonMarks() {}

    /** The value that the service assumes when this field is absent, spelt as on the wire. Commas part the items of a list. */
    @Retention(RUNTIME)
    public @interface Default {
        String value();
    }

    /** A text, or a list of texts, that means the same to the service however it differs in these ways. */
    @Retention(RUNTIME)
    public @interface SameDespite {
        Difference[] value();

        /** A way to spell a text differently. */
        enum Difference {
            CASE,
            SPACES,
            OUTER_WHITESPACE
        }
    }

    /** A text of statements that end in semicolons. A plan shows its change line by line. */
    @Retention(RUNTIME)
    public @interface Statements {}

    /** Arguments that lack this field leave it as it is, whether the service chose it or someone else did. */
    @Retention(RUNTIME)
    public @interface KeptIfUnset {}

    /** A class whose fields are alternatives, so that it matters which is set even if it holds only defaults. */
    @Retention(RUNTIME)
    public @interface OneOf {
        /** Whether a PATCH that gives one alternative drops the other. */
        boolean patchSwitches() default false;
    }

    /** The field that tells an item from the others in its list. */
    @Retention(RUNTIME)
    public @interface ItemKey {}

    /** A list whose order matters. That of any other list does not. */
    @Retention(RUNTIME)
    public @interface Ordered {}

    /** A map whose keys differ by letter case, unlike tags, and in which the service keeps entries of its own. */
    @Retention(RUNTIME)
    public @interface Labels {
        String reservedPrefix();
    }
}
