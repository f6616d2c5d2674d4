/** Finds what differs between one resource and its arguments. It sends nothing. */
@NullMarked
package dev.armature.client.internal.compare;

import org.jspecify.annotations.NullMarked;
