/** The validation rules of fleets, members, strategies and runs. Not API. */
@NullMarked
package dev.armature.containerservice.v20240202preview.internal;

import org.jspecify.annotations.NullMarked;
