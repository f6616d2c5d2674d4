package dev.armature.files;

import dev.armature.core.ArmJson;
import dev.armature.core.Resource;
import dev.armature.files.internal.source.ResponseReader;
import java.nio.file.Path;
import java.util.List;

/** Reads saved responses when only the file can say of which types they are. {@link ArmJson} reads a type that you know. */
public final class SavedResources {
    private SavedResources() {}

    /**
     * Whether all that a file holds is resources with their ids, as opposed to definitions.
     *
     * @throws DefinitionException if it is neither JSON, YAML nor Bicep
     */
    public static boolean areIn(Path file) {
        return ResponseReader.holdsOnlyResponses(file);
    }

    /**
     * The pools and fleet resources in a file of one response or a list of them, each at its newest API version. One
     * without an id is known by its fields.
     *
     * @throws DefinitionException if the file cannot be read, or holds another kind of document
     */
    public static List<Resource> read(Path file) {
        return ResponseReader.read(file);
    }
}
