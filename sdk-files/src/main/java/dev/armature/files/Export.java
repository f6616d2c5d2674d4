package dev.armature.files;

import dev.armature.core.ResourceArgs;
import dev.armature.core.Secret;
import dev.armature.files.internal.export.ExportedResource;
import dev.armature.files.internal.export.JavaWriter;
import dev.armature.files.internal.export.TemplateWriter;
import java.util.List;

/**
 * Writes resources as an ARM template or as Java. Whatever {@code toString()} masks is not written: it becomes a secure
 * parameter or an environment variable.
 */
public final class Export {
    private final List<ExportedResource> resources;

    private Export(List<ExportedResource> resources) {
        this.resources = resources;
    }

    /** For arguments, such as a resource's {@code toArgs()}. */
    public static Export of(List<? extends ResourceArgs<?>> args) {
        return new Export(args.stream().map(ExportedResource::of).toList());
    }

    /**
     * For what was read from files. What came from a secure parameter counts as a secret. A text that is unresolved only
     * because it is not known where the resource is, such as its account's name, becomes a parameter or a variable too.
     *
     * @throws DefinitionException if anything else is unresolved, or cannot be read
     */
    public static Export ofDefinitions(List<Definition> definitions) {
        return new Export(definitions.stream()
                .map(definition -> definition.resource.exported())
                .toList());
    }

    /**
     * The same, but it writes what only may hold a secret: command lines, environment values, options, signed URLs and
     * unknown properties. A {@link Secret}, protected settings and the value of a secure parameter are still not written.
     */
    public Export revealing() {
        return new Export(resources.stream().map(ExportedResource::revealed).toList());
    }

    /**
     * A template to deploy to the resources' group.
     *
     * @throws IllegalArgumentException if they are in more than one
     */
    public String toTemplate() {
        return TemplateWriter.write(resources);
    }

    /** The source of a class {@code Infra}, in no package, whose {@code all()} builds the arguments. */
    public String toJava() {
        return JavaWriter.write(resources);
    }
}
