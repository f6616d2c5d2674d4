package dev.armature.batch.v20240701.internal;

import static dev.armature.core.internal.rules.Text.startsIgnoringCase;

import java.util.Locale;

/** The nodes' operating system. A request does not state it, and where it cannot be told, no rule about it applies. */
enum Os {
    WINDOWS,
    LINUX,
    UNKNOWN;

    static Os ofAgent(String nodeAgentSkuId) {
        if (startsIgnoringCase(nodeAgentSkuId, "batch.node.windows")) {
            return WINDOWS;
        }
        return startsIgnoringCase(nodeAgentSkuId, "batch.node.") ? LINUX : UNKNOWN;
    }

    /** Knows only publishers that make one kind of image. */
    static Os ofPublisher(String publisher) {
        return switch (publisher.toLowerCase(Locale.ROOT)) {
            case "microsoftwindowsserver", "microsoftwindowsdesktop" -> WINDOWS;
            case "almalinux", "canonical", "debian", "openlogic", "redhat", "suse" -> LINUX;
            default -> UNKNOWN;
        };
    }
}
