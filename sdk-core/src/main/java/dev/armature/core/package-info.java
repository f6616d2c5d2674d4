/**
 * What every service shares: the base classes of models, reading and writing JSON ({@link dev.armature.core.ArmJson}),
 * resource ids, requests as values, violations and exceptions.
 */
@NullMarked
package dev.armature.core;

import org.jspecify.annotations.NullMarked;
