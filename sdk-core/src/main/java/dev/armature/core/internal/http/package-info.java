/** Requests, answers and the errors in them. Not API. */
@NullMarked
package dev.armature.core.internal.http;

import org.jspecify.annotations.NullMarked;
