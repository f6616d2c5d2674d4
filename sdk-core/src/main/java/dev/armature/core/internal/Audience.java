package dev.armature.core.internal;

/** Who reads the messages of this process: someone who calls Java's methods, or someone who gives the command line's options. */
public final class Audience {
    private static volatile boolean isOnCommandLine;

    private Audience() {}

    /** Only the command line calls this, before it does any work. It has its process to itself. */
    public static void useCommandLine() {
        isOnCommandLine = true;
    }

    /** Of two ways to give the same advice, the one that the reader can follow. */
    public static String choose(String inJava, String onCommandLine) {
        return isOnCommandLine ? onCommandLine : inJava;
    }
}
