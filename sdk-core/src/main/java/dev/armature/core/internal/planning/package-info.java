/** What a service tells the client, so that plans can change its resources without the client knowing the service. */
@NullMarked
package dev.armature.core.internal.planning;

import org.jspecify.annotations.NullMarked;
