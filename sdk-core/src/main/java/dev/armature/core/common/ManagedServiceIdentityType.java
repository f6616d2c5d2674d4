package dev.armature.core.common;

import dev.armature.core.OpenEnum;
import java.util.List;

/** The kinds of managed identity that a resource has. */
public final class ManagedServiceIdentityType extends OpenEnum {
    /** No identity. */
    public static final ManagedServiceIdentityType NONE = new ManagedServiceIdentityType("None", true);

    /** One that Azure creates and deletes with the resource. */
    public static final ManagedServiceIdentityType SYSTEM_ASSIGNED =
            new ManagedServiceIdentityType("SystemAssigned", true);

    /** Identities that you created. */
    public static final ManagedServiceIdentityType USER_ASSIGNED = new ManagedServiceIdentityType("UserAssigned", true);

    /** Both kinds. */
    public static final ManagedServiceIdentityType SYSTEM_ASSIGNED_USER_ASSIGNED =
            new ManagedServiceIdentityType("SystemAssigned, UserAssigned", true);

    private static final List<ManagedServiceIdentityType> VALUES =
            List.of(NONE, SYSTEM_ASSIGNED, USER_ASSIGNED, SYSTEM_ASSIGNED_USER_ASSIGNED);

    private ManagedServiceIdentityType(String wireValue, boolean known) {
        super(wireValue, known);
    }

    /** The constants. */
    public static List<ManagedServiceIdentityType> values() {
        return VALUES;
    }

    /** The constant with this text in any letter case, or else an unknown value that keeps the text. */
    public static ManagedServiceIdentityType of(String text) {
        ManagedServiceIdentityType known = find(VALUES, text);
        return known != null ? known : new ManagedServiceIdentityType(text, false);
    }
}
