/**
 * Batch's autoscale language, offline. {@link dev.armature.batch.v20240701.autoscale.AutoScaleFormula} finds the
 * mistakes in a formula and runs it on made-up metrics, so that a formula can be unit-tested.
 */
@NullMarked
package dev.armature.batch.v20240701.autoscale;

import org.jspecify.annotations.NullMarked;
