/**
 * Pools and Fleet resources inside a Pulumi program, made from the same arguments as everywhere else and deployed by
 * Pulumi's {@code azure-native} provider. Start at {@link dev.armature.pulumi.ArmResource}, and use {@link
 * dev.armature.pulumi.Inputs} where an input comes from another resource.
 */
@NullMarked
package dev.armature.pulumi;

import org.jspecify.annotations.NullMarked;
