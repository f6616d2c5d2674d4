package dev.armature.files.internal.template;

import dev.armature.files.internal.KnownType;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.Unresolved;
import java.util.List;
import java.util.Map;

/**
 * A resource as a template would deploy it.
 *
 * @param entry as the template has it
 * @param names one for each level of the type
 * @param unresolvedConditions the {@code condition} and the {@code copy}, if it is not known whether or how often the
 *     resource is made
 */
public record TemplateResource(
        Element entry,
        KnownType type,
        Element apiVersion,
        Target target,
        List<Element> names,
        Element body,
        boolean onlyIfAbsent,
        Map<String, Unresolved> unresolvedConditions) {}
