package dev.armature.files.internal.terraform;

import dev.armature.core.internal.Schema;
import dev.armature.files.internal.KnownType;
import dev.armature.files.internal.tree.Element;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One resource as Terraform has it, or will have it.
 *
 * @param apiVersion a null element if the provider chooses it
 * @param names the subscription, or a null element, and then the names in the arguments
 */
public record TerraformResource(
        KnownType type, Element apiVersion, List<Element> names, Element body, TerraformSource source) {

    /** A field of the body, which only the azapi provider wraps. */
    Element field(String name) {
        return body.get(name).or(body.get(Schema.WRAPPER).get(name));
    }

    /** Whether it is known to have the same id as another. */
    boolean isSameAs(TerraformResource other) {
        return type == other.type
                && IntStream.range(0, names.size()).allMatch(i -> isSame(names.get(i), other.names.get(i)));
    }

    private static boolean isSame(Element name, Element other) {
        return name.isKnown() && other.isKnown() && name.typed().equalsIgnoreCase(other.typed());
    }
}
