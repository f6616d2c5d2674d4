/** The validation rules of pools. Not API. */
@NullMarked
package dev.armature.batch.v20240701.internal;

import org.jspecify.annotations.NullMarked;
