/** Not API. Holds what a file says of a resource against the class of its arguments. */
@NullMarked
package dev.armature.files.internal.bind;

import org.jspecify.annotations.NullMarked;
