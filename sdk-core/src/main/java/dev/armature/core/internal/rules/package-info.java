/** What validation rules are written in, and the rules that every ARM service shares. Not API. */
@NullMarked
package dev.armature.core.internal.rules;

import org.jspecify.annotations.NullMarked;
