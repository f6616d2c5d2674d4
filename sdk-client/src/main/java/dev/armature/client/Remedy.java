package dev.armature.client;

/** Something that a plan's messages may tell you to use. A program can {@linkplain PlanSet#naming give them its own names}. */
public enum Remedy {
    /** {@link Plan#draining}. */
    DRAINING,
    /** {@link Plan#recycling()}. */
    RECYCLING,
    /** {@link Plan#allowingReplacement()}. */
    REPLACEMENT,
    /** {@link Plan#allowingErasure()}. */
    ERASURE,
    /** {@link Plan#resending}. */
    RESENDING,
    /** Deleting a resource by its id. */
    DELETING
}
