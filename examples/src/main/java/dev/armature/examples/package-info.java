/** Programs to run and to copy from. None of them needs an Azure account. */
@NullMarked
package dev.armature.examples;

import org.jspecify.annotations.NullMarked;
