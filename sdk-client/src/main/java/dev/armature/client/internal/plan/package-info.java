/** Turns differences into steps, warnings and refusals, for one resource and for a set. It sends nothing. */
@NullMarked
package dev.armature.client.internal.plan;

import org.jspecify.annotations.NullMarked;
