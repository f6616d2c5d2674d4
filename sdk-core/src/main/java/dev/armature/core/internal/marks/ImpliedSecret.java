package dev.armature.core.internal.marks;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** An optional secret that the service withholds, but whose siblings show that it was given. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface ImpliedSecret {
    /** Siblings that must all be set. */
    String[] when() default {};

    /** Siblings that must all be unset. */
    String[] unless() default {};
}
