package dev.armature.core;

import dev.armature.core.internal.rules.View;

/** What a user asks for. A required field has a plain type, and {@code build()} names all that are missing. */
public abstract class InputArgs extends Model {
    /** Not API. */
    protected InputArgs() {}

    /** Not API. The body of a request hands over to its service's rules here. */
    protected void applyRules(View at) {}
}
