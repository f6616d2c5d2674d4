package dev.armature.batch.v20240701.enums;

import dev.armature.core.OpenEnum;
import java.util.List;

/** Whose certificate store a Windows node uses. */
public final class CertificateStoreLocation extends OpenEnum {
    /** That of the account that runs the task. */
    public static final CertificateStoreLocation CURRENT_USER = new CertificateStoreLocation("CurrentUser", true);

    /** The machine's. */
    public static final CertificateStoreLocation LOCAL_MACHINE = new CertificateStoreLocation("LocalMachine", true);

    private static final List<CertificateStoreLocation> VALUES = List.of(CURRENT_USER, LOCAL_MACHINE);

    private CertificateStoreLocation(String wireValue, boolean known) {
        super(wireValue, known);
    }

    /** The constants. */
    public static List<CertificateStoreLocation> values() {
        return VALUES;
    }

    /** The constant with this text in any letter case, or else an unknown value that keeps the text. */
    public static CertificateStoreLocation of(String text) {
        CertificateStoreLocation known = find(VALUES, text);
        return known != null ? known : new CertificateStoreLocation(text, false);
    }
}
