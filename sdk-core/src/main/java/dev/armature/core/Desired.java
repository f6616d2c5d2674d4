package dev.armature.core;

import dev.armature.core.internal.planning.DesiredResource;

/**
 * A resource as a file wants it: its arguments, its subscription, and what a plan must hide or leave alone. {@code
 * DefinitionSet.desired()} gives these, and {@code ArmClient.plan} takes them.
 */
public sealed interface Desired permits DesiredResource {
    /** The id that the resource has, or will have. */
    ResourceId id();
}
