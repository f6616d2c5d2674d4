package dev.armature.batch.v20240701.enums;

import dev.armature.core.OpenEnum;
import java.util.List;

/** An account on a node that may read a certificate's private key. */
public final class CertificateVisibility extends OpenEnum {
    /** The start task's account. */
    public static final CertificateVisibility START_TASK = new CertificateVisibility("StartTask", true);

    /** The accounts that run a job's tasks. */
    public static final CertificateVisibility TASK = new CertificateVisibility("Task", true);

    /** The accounts of people who sign in to the node. */
    public static final CertificateVisibility REMOTE_USER = new CertificateVisibility("RemoteUser", true);

    private static final List<CertificateVisibility> VALUES = List.of(START_TASK, TASK, REMOTE_USER);

    private CertificateVisibility(String wireValue, boolean known) {
        super(wireValue, known);
    }

    /** The constants. */
    public static List<CertificateVisibility> values() {
        return VALUES;
    }

    /** The constant with this text in any letter case, or else an unknown value that keeps the text. */
    public static CertificateVisibility of(String text) {
        CertificateVisibility known = find(VALUES, text);
        return known != null ? known : new CertificateVisibility(text, false);
    }
}
