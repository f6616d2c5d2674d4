package dev.armature.core.common;

import dev.armature.core.OpenEnum;
import java.util.List;

/** The kind of caller that created or changed a resource. */
public final class CreatedByType extends OpenEnum {
    /** A person. */
    public static final CreatedByType USER = new CreatedByType("User", true);

    /** A service principal. */
    public static final CreatedByType APPLICATION = new CreatedByType("Application", true);

    /** A managed identity. */
    public static final CreatedByType MANAGED_IDENTITY = new CreatedByType("ManagedIdentity", true);

    /** A caller known only by an access key. */
    public static final CreatedByType KEY = new CreatedByType("Key", true);

    private static final List<CreatedByType> VALUES = List.of(USER, APPLICATION, MANAGED_IDENTITY, KEY);

    private CreatedByType(String wireValue, boolean known) {
        super(wireValue, known);
    }

    /** The constants. */
    public static List<CreatedByType> values() {
        return VALUES;
    }

    /** The constant with this text in any letter case, or else an unknown value that keeps the text. */
    public static CreatedByType of(String text) {
        CreatedByType known = find(VALUES, text);
        return known != null ? known : new CreatedByType(text, false);
    }
}
