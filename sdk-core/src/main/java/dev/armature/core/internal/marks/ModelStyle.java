package dev.armature.core.internal.marks;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.immutables.value.Value;

/**
 * How Immutables implements the models of a package, out of users' sight.
 *
 * <p>Copy methods stay on, although no user can reach them, because they bring the constructor that takes every field.
 * The reader calls it, which spares it a builder and a copy of each collection.
 */
@Target(ElementType.PACKAGE)
@Retention(RetentionPolicy.SOURCE)
@Value.Style(
        visibility = Value.Style.ImplementationVisibility.PACKAGE,
        builderVisibility = Value.Style.BuilderVisibility.PACKAGE,
        overshadowImplementation = true,
        jdkOnly = true,
        // A builder's from() would take any model, and silently copy nothing from one of another class.
        from = "",
        optionalAcceptNullable = true,
        depluralize = true,
        get = "find*",
        // With @Generated on our classes, users' -Xlint builds warn.
        allowedClasspathAnnotations = SuppressWarnings.class)
public @interface ModelStyle {}
