package dev.armature.core.internal.marks;

import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Retention;

/** Marks that say how a field is read, written and shown. */
public final class WireMarks {
    private WireMarks() {}

    /** The service's spelling of this field's name, where its letter case differs from the accessor's. */
    @Retention(RUNTIME)
    public @interface Wire {
        String value();
    }

    /** A name in the resource's URL. A class declares them in the order of the URL, the resource group first. */
    @Retention(RUNTIME)
    public @interface Address {}

    /** A body that is not a resource, but is laid out like one: ARM's own fields at the top, the rest under {@code properties}. */
    @Retention(RUNTIME)
    public @interface Enveloped {}

    /** A list of ids that the wire holds as an object, with each id as a key and {@code {}} as its value. */
    @Retention(RUNTIME)
    public @interface KeyedById {}

    /** A text of octal digits. YAML makes another number of those, so a map must give it as a string. */
    @Retention(RUNTIME)
    public @interface Octal {}

    /** A value that may hold a secret although it is no {@code Secret}: it is masked wherever people read it. */
    @Retention(RUNTIME)
    public @interface Sensitive {}

    /** The service accepts this field and does not return it. A {@code Secret} is so without the mark. */
    @Retention(RUNTIME)
    public @interface WriteOnly {}
}
