/** Sends requests, follows pages and long-running operations, and waits. Start at {@link dev.armature.client.ArmClient}. */
@NullMarked
package dev.armature.client;

import org.jspecify.annotations.NullMarked;
