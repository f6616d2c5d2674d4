package dev.armature.core.internal.marks;

import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Retention;

/** What a model says of a field, or of itself, beyond its type. The core and the client act on these. */
public final class Marks {
    private Marks() {}

    /** A name in the resource's URL. A class declares them in the order of the URL, the resource group first. */
    @Retention(RUNTIME)
    public @interface Address {}

    /** The warning of a plan that changes this field in place or, on a class, replaces its resource. */
    @Retention(RUNTIME)
    public @interface Caveat {
        String value();
    }

    /** When the named sibling is set, the service fills this field in from it. */
    @Retention(RUNTIME)
    public @interface CopyOf {
        String value();
    }

    /** To change this field, or anything in it, the resource must be replaced. */
    @Retention(RUNTIME)
    public @interface CreateOnly {
        /** Whether a resource that lacks the block can be given one. Even an empty block then asks for something. */
        boolean canBeAdded() default false;
    }

    /** The value that the service assumes when this field is absent, spelt as on the wire. Commas part the items of a list. */
    @Retention(RUNTIME)
    public @interface Default {
        String value();
    }

    /** A body that is not a resource, but is laid out like one: ARM's own fields at the top, the rest under {@code properties}. */
    @Retention(RUNTIME)
    public @interface Enveloped {}

    /** An optional secret that the service withholds, but whose siblings show that it was given. */
    @Retention(RUNTIME)
    public @interface ImpliedSecret {
        /** Siblings that must all be set. */
        String[] when() default {};

        /** Siblings that must all be unset. */
        String[] unless() default {};
    }

    /** Arguments that lack this field leave it as it is, whether the service chose it or someone else did. */
    @Retention(RUNTIME)
    public @interface KeptIfUnset {}

    /** The field that tells an item from the others in its list. */
    @Retention(RUNTIME)
    public @interface ItemKey {}

    /** A list of ids that the wire holds as an object, with each id as a key and {@code {}} as its value. */
    @Retention(RUNTIME)
    public @interface KeyedById {}

    /** A map whose keys differ by letter case, unlike tags, and in which the service keeps entries of its own. */
    @Retention(RUNTIME)
    public @interface Labels {
        String reservedPrefix();
    }

    /** In older versions this class had the field itself. Now it lies in the block {@link #into}. */
    @Retention(RUNTIME)
    public @interface Moved {
        String field();

        String into();
    }

    /** This field, and all in it, can change only while the resource has no nodes. */
    @Retention(RUNTIME)
    public @interface NeedsEmpty {}

    /** A change to this field reaches only the nodes that come, or restart, after it. */
    @Retention(RUNTIME)
    public @interface NewNodesOnly {}

    /** A text of octal digits. YAML makes another number of those, so a map must give it as a string. */
    @Retention(RUNTIME)
    public @interface Octal {}

    /** A class whose fields are alternatives, so that it matters which is set even if it holds only defaults. */
    @Retention(RUNTIME)
    public @interface OneOf {
        /** Whether a PATCH that gives one alternative drops the other. */
        boolean patchSwitches() default false;
    }

    /** A list whose order matters. That of any other list does not. */
    @Retention(RUNTIME)
    public @interface Ordered {}

    /** A block that a PATCH removes by sending <code>{}</code>. To remove any other takes a PUT. */
    @Retention(RUNTIME)
    public @interface RemovedByEmptyPatch {}

    /** A list that the service requires. An empty list is not written, so validation reports one. */
    @Retention(RUNTIME)
    public @interface Required {}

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

    /** A value that may hold a secret although it is no {@code Secret}: it is masked wherever people read it. */
    @Retention(RUNTIME)
    public @interface Sensitive {}

    /** The service needs this text even where it is empty, so a plan does not leave {@code ""} out. */
    @Retention(RUNTIME)
    public @interface SentIfEmpty {}

    /** How and when the resource of these arguments can be changed. */
    @Retention(RUNTIME)
    public @interface Updates {
        /** The body of its PATCH, if it has one. A field that this class lacks takes a PUT. */
        Class<?> patch() default void.class;

        /** Its {@code NodeControl}, if it has nodes. */
        Class<?> nodes() default void.class;

        /** Its service's {@code NewestVersion}. */
        Class<?> newest();

        /** Whether it is written after the other kinds of resource in its parent, because it uses them. */
        boolean afterSiblings() default false;

        /** A field whose value two resources cannot hold at once, so that the old one must go before the new one comes. */
        String exclusive() default "";

        /** The path to the resource's state, if it can be changed in only one. */
        String onlyWhile() default "";

        /** That one state. */
        String is() default "";
    }

    /** The service's spelling of this field's name, where its letter case differs from the accessor's. */
    @Retention(RUNTIME)
    public @interface Wire {
        String value();
    }

    /** The service accepts this field and does not return it. A {@code Secret} is so without the mark. */
    @Retention(RUNTIME)
    public @interface WriteOnly {}
}
