package dev.armature.files.internal.template;

import dev.armature.files.internal.tree.Element;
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
        Set<String> parameterNames) {}
