/**
 * Azure Kubernetes Fleet Manager at API version 2024-02-02-preview: fleets, their members, update runs and saved
 * strategies. Each has a class for what the service reports, and an {@code Args} class for what you ask for.
 */
@ModelStyle
@NullMarked
package dev.armature.containerservice.v20240202preview;

import dev.armature.core.internal.marks.ModelStyle;
import org.jspecify.annotations.NullMarked;
