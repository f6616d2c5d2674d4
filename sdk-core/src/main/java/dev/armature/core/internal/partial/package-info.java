/** Validation of arguments whose values are not all known yet, as in a template or a Pulumi program. Not API. */
@NullMarked
package dev.armature.core.internal.partial;

import org.jspecify.annotations.NullMarked;
