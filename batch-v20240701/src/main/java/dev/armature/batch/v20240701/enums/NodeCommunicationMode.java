package dev.armature.batch.v20240701.enums;

import dev.armature.core.OpenEnum;
import java.util.List;

/** How the Batch service and a pool's nodes reach each other. */
public final class NodeCommunicationMode extends OpenEnum {
    /** Batch chooses. */
    public static final NodeCommunicationMode DEFAULT = new NodeCommunicationMode("Default", true);

    /** Batch calls in to the nodes, which needs open inbound ports. No longer honoured after March 2026. */
    public static final NodeCommunicationMode CLASSIC = new NodeCommunicationMode("Classic", true);

    /** The nodes call out to Batch, so no inbound port is needed. */
    public static final NodeCommunicationMode SIMPLIFIED = new NodeCommunicationMode("Simplified", true);

    private static final List<NodeCommunicationMode> VALUES = List.of(DEFAULT, CLASSIC, SIMPLIFIED);

    private NodeCommunicationMode(String wireValue, boolean known) {
        super(wireValue, known);
    }

    /** The constants. */
    public static List<NodeCommunicationMode> values() {
        return VALUES;
    }

    /** The constant with this text in any letter case, or else an unknown value that keeps the text. */
    public static NodeCommunicationMode of(String text) {
        NodeCommunicationMode known = find(VALUES, text);
        return known != null ? known : new NodeCommunicationMode(text, false);
    }
}
