package dev.armature.core.internal;

import dev.armature.core.ResourceType;
import java.util.List;

/** The one implementation of {@link ResourceType}. */
public record ArmType(String armType, String apiVersion, String token, List<String> aliases) implements ResourceType {
    public static ResourceType of(String armType, String apiVersion, String token, String... aliases) {
        return new ArmType(armType, apiVersion, token, List.of(aliases));
    }

    @Override
    public String toString() {
        return armType + "@" + apiVersion;
    }
}
