package dev.armature.core;

import dev.armature.core.internal.ArmType;
import java.util.List;

/** A kind of resource at one API version, as ARM and Pulumi name it. Each resource class has one, as {@code TYPE}. */
public sealed interface ResourceType permits ArmType {
    /** ARM's name, such as {@code Microsoft.Batch/batchAccounts/pools}. */
    String armType();

    /** The {@code api-version} that the classes were written for. */
    String apiVersion();

    /** Pulumi's token for this type at this version, or empty if Pulumi lacks the type. */
    String token();

    /** Pulumi's tokens for the same type at other versions, and at none. */
    List<String> aliases();
}
