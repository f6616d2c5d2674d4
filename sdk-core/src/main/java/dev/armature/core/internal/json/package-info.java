/** The one reader and the one writer. Not API. */
@NullMarked
package dev.armature.core.internal.json;

import org.jspecify.annotations.NullMarked;
