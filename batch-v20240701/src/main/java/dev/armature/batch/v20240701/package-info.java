/**
 * Azure Batch pools at API version 2024-07-01. {@link dev.armature.batch.v20240701.Pool} is what the service reports,
 * and {@link dev.armature.batch.v20240701.PoolArgs} is what you ask for.
 */
@ModelStyle
@NullMarked
package dev.armature.batch.v20240701;

import dev.armature.core.internal.marks.ModelStyle;
import org.jspecify.annotations.NullMarked;
