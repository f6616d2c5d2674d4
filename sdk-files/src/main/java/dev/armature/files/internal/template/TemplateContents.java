package dev.armature.files.internal.template;

import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import java.util.List;
import java.util.Set;

/**
 * What a template holds.
 *
 * @param otherResources how many entries are of types that Armature does not have; a loop counts once
 * @param unreadDeployments the entries of nested deployments whose templates are not written in place
 * @param parameterNames those that the template declares or, if it is a single entry, reads
 */
public record TemplateContents(
        List<TemplateResource> resources,
        int otherResources,
        List<Element> unreadDeployments,
        Set<String> parameterNames) {
    /** The limit on a file's resources, which holds for any kind of file. */
    public static void requireFewEnough(int resources) {
        if (resources > 10_000) {
            throw new InvalidValueException("the file has more resources than the limit of 10,000");
        }
    }
}
