package dev.armature.core.internal.marks;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A class whose fields are alternatives, so that it matters which is set even if it holds only defaults. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface OneOf {
    /** Whether a PATCH that gives one alternative drops the other. */
    boolean patchSwitches() default false;
}
