package dev.armature.files.internal.terraform;

import dev.armature.files.internal.tree.Element;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A row of the {@link AzurermTable}: where an attribute or a block of the provider goes in the arguments.
 *
 * @param target the path from the block around it; empty for that block's own place
 * @param conversion is given only what is known and set
 * @param fallback what the provider sends if it is not set
 */
record Attribute(
        String name,
        String target,
        Form form,
        List<Attribute> children,
        UnaryOperator<Element> conversion,
        Element fallback) {

    enum Form {
        VALUE,
        /** A value that the provider reads from the service, and never sends. */
        READ_ONLY,
        /** Terraform has every block in a list. Of this one the provider takes the first. */
        BLOCK,
        /** A block that a plan calls unknown when it is not written, because the service then chooses. */
        COMPUTED_BLOCK,
        BLOCKS
    }

    static Attribute value(String name, String target) {
        return of(name, target, Form.VALUE);
    }

    static Attribute readOnly(String name, String target) {
        return of(name, target, Form.READ_ONLY);
    }

    static Attribute block(String name, String target, Attribute... children) {
        return of(name, target, Form.BLOCK, children);
    }

    static Attribute computedBlock(String name, String target, Attribute... children) {
        return of(name, target, Form.COMPUTED_BLOCK, children);
    }

    static Attribute blocks(String name, String target, Attribute... children) {
        return of(name, target, Form.BLOCKS, children);
    }

    private static Attribute of(String name, String target, Form form, Attribute... children) {
        return new Attribute(name, target, form, List.of(children), UnaryOperator.identity(), Element.NULL);
    }

    Attribute as(UnaryOperator<Element> other) {
        return new Attribute(name, target, form, children, other, fallback);
    }

    Attribute orElse(Object other) {
        return new Attribute(name, target, form, children, conversion, Element.of(other));
    }

    /** Joins two paths, of which either may be empty. */
    static String join(String outer, String inner) {
        return outer.isEmpty() || inner.isEmpty() ? outer + inner : outer + "." + inner;
    }
}
