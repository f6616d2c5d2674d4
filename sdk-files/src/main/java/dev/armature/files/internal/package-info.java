/** Not API. The types of resource that files are read for, and the rules that only a file can break. */
@NullMarked
package dev.armature.files.internal;

import org.jspecify.annotations.NullMarked;
