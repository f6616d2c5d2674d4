package dev.armature.core.internal.marks;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** How and when the resource of these arguments can be changed. Without the mark: by PUT, at any time. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface Updates {
    /** The body of its PATCH, if it has one. A field that this class lacks takes a PUT. */
    Class<?> patch() default void.class;

    /** Paths in the resource to counts that are all zero when it is empty. */
    String[] occupants() default {};

    /** The path to the resource's state, if it can be changed in only one. */
    String onlyWhile() default "";

    /** That one state. */
    String is() default "";
}
