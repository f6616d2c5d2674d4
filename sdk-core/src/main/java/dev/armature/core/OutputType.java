package dev.armature.core;

/**
 * What the service says. Every single value is optional, because the live service leaves out even fields that its
 * specification calls required.
 */
public abstract class OutputType extends Model {
    /** Not API. */
    protected OutputType() {}

    /** Not API. */
    protected final <A extends InputArgs> A asArgs(Class<A> type) {
        return ArgsConversion.ofPart(this, type);
    }
}
