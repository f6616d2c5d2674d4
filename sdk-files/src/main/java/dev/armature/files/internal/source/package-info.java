/** Not API. Tells what kind each document in a file is, and takes the resources out of it. */
@NullMarked
package dev.armature.files.internal.source;

import org.jspecify.annotations.NullMarked;
