/** Reads what {@code terraform show -json} prints of a plan or a state. */
@NullMarked
package dev.armature.files.internal.terraform;

import org.jspecify.annotations.NullMarked;
