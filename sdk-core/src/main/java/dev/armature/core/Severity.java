package dev.armature.core;

/** How sure it is that the service will refuse what was found. */
public enum Severity {
    /** The service refuses it. */
    ERROR,

    /** The service may accept it, but it is deprecated, ignored, likely to fail later, or not known to work. */
    WARNING
}
