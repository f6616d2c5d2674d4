/** Not API. Writes what a check found, in each format. */
@NullMarked
package dev.armature.files.internal.report;

import org.jspecify.annotations.NullMarked;
