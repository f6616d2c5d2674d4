package dev.armature.pulumi;

import dev.armature.core.ArmJson;
import dev.armature.core.JsonReadException;
import dev.armature.core.ResourceArgs;
import dev.armature.core.Severity;
import dev.armature.core.Validation;
import dev.armature.core.ValidationException;
import dev.armature.core.Violation;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType.Kind;
import dev.armature.core.internal.partial.PartialValidation;
import dev.armature.core.internal.path.FieldPath;
import dev.armature.core.internal.path.FieldPath.Step;
import dev.armature.core.internal.path.PathEdit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Arguments that are known, and the links that go into them, which may not be. */
final class LinkedArgs {

    private final ResourceArgs<?> base;
    private final List<Link> links = new ArrayList<>();

    /** The flat view, in which each link stands for its value. So no output decides which item a name picks. */
    private Map<String, ? extends @Nullable Object> outline;

    LinkedArgs(ResourceArgs<?> base, List<Link> given) {
        this.base = base;
        outline = base.asMap();
        for (Link link : given) {
            if (link.output().isKnown() && link.flatValue() == null) {
                links.add(link);
            } else {
                outline = new PathEdit(link.path(), link).applyTo(outline);
            }
        }
        locate(FieldPath.root(schema()), outline);
        for (Link link : given) {
            if (links.stream().noneMatch(placed -> placed.output().equals(link.output()))
                    && link.path().steps().stream().noneMatch(step -> step.step() == Step.EVERY_ITEM)) {
                throw Link.invalid(link.path(), "a later path leads to the same place");
            }
        }
    }

    private void locate(FieldPath at, @Nullable Object node) {
        if (node instanceof Link link) {
            links.add(new Link(at, link.output()));
        } else if (node instanceof List<?> items) {
            for (int i = 0; i < items.size(); i++) {
                locate(at.item(i), items.get(i));
            }
        } else if (node instanceof Map<?, ?> fields && at.type().kind() == Kind.MODEL) {
            for (Property field : at.type().schema().properties()) {
                locate(at.field(field), fields.get(field.name()));
            }
        } else if (node instanceof Map<?, ?> entries) {
            entries.forEach((key, entry) -> locate(at.key((String) key), entry));
        }
    }

    Schema<?> schema() {
        return Schema.of(base);
    }

    /** A link for each place that an output fills, with items by index, as violations have them. */
    List<Link> links() {
        return links;
    }

    /** The arguments with the links' values in place, and stand-ins for those that are unknown. */
    ResourceArgs<?> merged() {
        return links.isEmpty() ? base : read(partial(Validation.on()).filled(paths(output -> !output.isKnown()), 0));
    }

    /** Throws {@link ValidationException} if there is an error, and otherwise gives the warnings. */
    List<Violation> enforce(Validation validation, boolean allSecret) {
        List<Violation> found =
                partial(validation).violations(paths(output -> !output.isKnown()), paths(Settled::isSecret)).stream()
                        .map(violation -> allSecret ? PartialValidation.withoutMessage(violation) : violation)
                        .toList();
        if (found.stream().anyMatch(violation -> violation.severity() == Severity.ERROR)) {
            throw new ValidationException(found);
        }
        return found;
    }

    private PartialValidation partial(Validation validation) {
        Map<String, ? extends @Nullable Object> known = outline;
        for (Link link : links) {
            known = link.output().isKnown() ? new PathEdit(link.path(), link.flatValue()).applyTo(known) : known;
        }

        return new PartialValidation(known, flat -> violations(links.isEmpty() ? base : read(flat), validation));
    }

    private List<Violation> violations(ResourceArgs<?> args, Validation validation) {
        List<Violation> found = new ArrayList<>(args.validate(validation));
        for (Property name : schema().address()) {
            // Only the resource's own name can be absent, and the provider fills that in.
            found.removeIf(
                    violation -> name.valueIn(args) == null && violation.path().equals(name.name()));
        }
        return found;
    }

    private List<FieldPath> paths(Predicate<Settled> chosen) {
        return links.stream()
                .filter(link -> chosen.test(link.output()))
                .map(Link::path)
                .toList();
    }

    private ResourceArgs<?> read(Map<String, ? extends @Nullable Object> flat) {
        try {
            return (ResourceArgs<?>) ArmJson.fromMap(flat, schema().type());
        } catch (JsonReadException e) {
            for (Link link : links) {
                // The reader may quote the value.
                if (link.output().isSecret() && link.path().holds(e.path())) {
                    throw Link.invalid(link.path(), "the secret value is not of this input's type");
                }
            }
            throw e;
        }
    }
}
