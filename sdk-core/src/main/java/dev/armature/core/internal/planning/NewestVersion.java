package dev.armature.core.internal.planning;

import dev.armature.core.ResourceArgs;
import java.util.List;

/** A service's newest API version. A write at an older one would erase what only this one can express. */
public interface NewestVersion {
    String apiVersion();

    /** Whether a value that only this version shows is a user's setting. The keys lead to it, with no indexes. */
    boolean isSetting(List<String> keys);

    /** Whether these arguments, of an older version, can be sent at this one. */
    boolean takes(ResourceArgs<?> args);
}
