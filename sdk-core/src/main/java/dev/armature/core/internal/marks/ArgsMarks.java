package dev.armature.core.internal.marks;

import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Retention;

/** Marks for making arguments, from a resource or from another version, and for checking them. */
public final class ArgsMarks {
    private ArgsMarks() {}

    /** An optional secret that the service withholds, but whose siblings show that it was given. */
    @Retention(RUNTIME)
    public @interface ImpliedSecret {
        /** Siblings that must all be set. */
        String[] when() default {};

        /** Siblings that must all be unset. */
        String[] unless() default {};
    }

    /** When the named sibling is set, the service fills this field in from it. */
    @Retention(RUNTIME)
    public @interface CopyOf {
        String value();
    }

    /** In older versions this class had the field itself. Now it lies in the block {@link #into}. */
    @Retention(RUNTIME)
    public @interface Moved {
        String field();

        String into();
    }

    /** A list that the service requires. An empty list is not written, so validation reports one. */
    @Retention(RUNTIME)
    public @interface Required {}

    /** The service needs this text even where it is empty, so a plan does not leave {@code ""} out. */
    @Retention(RUNTIME)
    public @interface SentIfEmpty {}

    /** These arguments are checked with the others of a set that have this mark and the same top-level resource. */
    @Retention(RUNTIME)
    public @interface CheckedTogether {
        /** Its service's {@code SetRules}. */
        Class<?> rules();

        /** The classes of resource that a plan lists there, for what the set lacks. */
        Class<?>[] reads() default {};
    }
}
