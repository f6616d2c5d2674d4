package dev.armature.core;

/** The result of a request that succeeds with nothing to say, such as a delete. */
public enum NoContent {
    /** The only value. */
    INSTANCE
}
