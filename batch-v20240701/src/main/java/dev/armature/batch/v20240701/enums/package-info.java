/** The named values of a pool's fields. Each is open: a value that the service gains later is kept. */
@NullMarked
package dev.armature.batch.v20240701.enums;

import org.jspecify.annotations.NullMarked;
