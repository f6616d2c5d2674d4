/** What Armature's other modules need from the core. Not API: it may change in any release. */
@NullMarked
package dev.armature.core.internal;

import org.jspecify.annotations.NullMarked;
