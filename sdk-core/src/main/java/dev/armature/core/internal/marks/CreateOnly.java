package dev.armature.core.internal.marks;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** To change this field, or anything in it, the resource must be replaced. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface CreateOnly {
    /** Whether a resource that lacks the block can be given one. Even an empty block then asks for something. */
    boolean canBeAdded() default false;
}
