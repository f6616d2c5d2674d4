package dev.armature.core.internal.marks;

import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Retention;

/** Marks that tell a plan what it takes to make a change, and what to warn of. */
public final class ChangeMarks {
    private ChangeMarks() {}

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

        /** The collections beneath it, whose resources are deleted with it. */
        String[] children() default {};

        /** A field whose value two resources cannot hold at once, so that the old one must go before the new one comes. */
        String exclusive() default "";

        /** The path to the resource's state, if it can be changed in only one. */
        String onlyWhile() default "";

        /** That one state. */
        String is() default "";

        /** The states, at that path, in which it is at work. */
        String[] underWay() default {};
    }

    /** To change this field, or anything in it, the resource must be replaced. */
    @Retention(RUNTIME)
    public @interface CreateOnly {
        /** Whether a resource that lacks the block can be given one. Even an empty block then asks for something. */
        boolean canBeAdded() default false;
    }

    /** This field, and all in it, can change only while the resource has no nodes. */
    @Retention(RUNTIME)
    public @interface NeedsEmpty {}

    /** A change to this field reaches only the nodes that come, or restart, after it. */
    @Retention(RUNTIME)
    public @interface NewNodesOnly {}

    /** A block that a PATCH removes by sending <code>{}</code>. To remove any other takes a PUT. */
    @Retention(RUNTIME)
    public @interface RemovedByEmptyPatch {}

    /** The warning of a plan that changes this field in place or, on a class, replaces its resource. */
    @Retention(RUNTIME)
    public @interface Caveat {
        String value();
    }
}
