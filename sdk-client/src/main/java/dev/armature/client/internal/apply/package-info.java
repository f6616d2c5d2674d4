/** Reads what plans need from Azure, and carries them out. */
@NullMarked
package dev.armature.client.internal.apply;

import org.jspecify.annotations.NullMarked;
