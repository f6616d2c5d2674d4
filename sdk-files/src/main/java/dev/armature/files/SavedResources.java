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
     * The pools and fleet resources in a file of one response or a list of them, each at its newest API version. One
     * without an id is known by its fields.
     *
     * @throws DefinitionException if the file cannot be read, or holds another kind of document
     */
    public static List<Resource> read(Path file) {
        return ResponseReader.read(file);
    }
}
