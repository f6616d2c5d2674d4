package dev.armature.core;

/** A resource whose nodes a client can wait for: a pool, of any API version. */
public interface HasNodes {}
