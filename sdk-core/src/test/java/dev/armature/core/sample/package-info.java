/** A made-up resource, with a field of each kind that a model can have. */
@ModelStyle
package dev.armature.core.sample;

import dev.armature.core.internal.marks.ModelStyle;
