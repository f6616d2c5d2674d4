/** What a model declares beside its fields. Not API. */
@NullMarked
package dev.armature.core.internal.marks;

import org.jspecify.annotations.NullMarked;
