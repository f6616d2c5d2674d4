package dev.armature.core;

/** What a user asks for. A required field has a plain type, and {@code build()} names all that are missing. */
public abstract class InputArgs extends Model {
    /** Not API. */
    protected InputArgs() {}
}
