/** The types that ARM defines for all services: managed identities, errors, and who changed a resource. */
@ModelStyle
@NullMarked
package dev.armature.core.common;

import dev.armature.core.internal.marks.ModelStyle;
import org.jspecify.annotations.NullMarked;
