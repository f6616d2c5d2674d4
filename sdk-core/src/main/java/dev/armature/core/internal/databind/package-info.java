/** Adapters for a user's own {@code ObjectMapper}. Only a mapper loads them, so both databinds are optional. Not API. */
@NullMarked
package dev.armature.core.internal.databind;

import org.jspecify.annotations.NullMarked;
