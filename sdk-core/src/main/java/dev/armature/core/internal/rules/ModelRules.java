package dev.armature.core.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.Model;
import dev.armature.core.OpenEnum;
import dev.armature.core.Secret;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.Suggestions;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.marks.ArgsMarks.Required;
import dev.armature.core.internal.marks.ArgsMarks.SentIfEmpty;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.util.ArrayList;
import java.util.List;

/** The rules that hold for any model, applied in one walk by its schema. */
public final class ModelRules {
    public static final Rule REQUIRED_PROPERTY = error("required-property").notInPatches();
    static final Rule EMPTY_TEXT = warning("empty-text");
    static final Rule SECRET_NOT_SUPPLIED = error("secret-not-supplied").always();
    private static final Rule UNKNOWN_PROPERTY = warning("unknown-property");
    private static final Rule ENUM_VALUE_KNOWN = warning("enum-value-known");

    static final List<Rule> RULES =
            List.of(REQUIRED_PROPERTY, EMPTY_TEXT, SECRET_NOT_SUPPLIED, UNKNOWN_PROPERTY, ENUM_VALUE_KNOWN);

    private ModelRules() {}

    /** Checks one value, or a block's unknown properties. */
    static void check(View at) {
        Property field = at.path().property();
        if (at.value() instanceof Model model) {
            unknownProperties(at, Schema.of(model));
        } else if (at.value() instanceof OpenEnum value && !value.isKnown()) {
            unknownValue(at);
        } else if (Secret.unknown().equals(at.value())) {
            at.report(SECRET_NOT_SUPPLIED, "This secret is unknown, as the service never returns one. Supply it.");
        } else if (field != null && !at.isSet()) {
            empty(at, field);
        }
    }

    private static void unknownProperties(View block, Schema<?> schema) {
        for (View unknown : block.unknown().entries()) {
            List<View> names = schema.isWrapper(unknown.path().name()) ? unknown.entries() : List.of(unknown);
            names.forEach(name -> unknownProperty(name, schema));
        }
    }

    private static void empty(View at, Property field) {
        if (isNeedless(field)) {
            unlessFaulted(
                    at, EMPTY_TEXT, "An empty text is sent, and the service may refuse it. Leave the field unset.");
        } else if (field.type().kind() == ValueType.Kind.LIST && field.mark(Required.class) != null) {
            unlessFaulted(at, REQUIRED_PROPERTY, "This list is required, but it is empty. Add an item.");
        }
    }

    /** Whether {@code ""} in this field says no more than leaving it out. */
    private static boolean isNeedless(Property field) {
        return field.isOptional()
                && field.type().kind() != ValueType.Kind.LIST
                && field.mark(SentIfEmpty.class) == null
                && field.mark(Sensitive.class) == null;
    }

    private static void unknownValue(View at) {
        List<String> known =
                at.path().type().constants().stream().map(OpenEnum::wireValue).toList();
        String advice = Suggestions.advice(at.text(), known, "It knows \"" + String.join("\", \"", known) + "\".");
        unlessFaulted(at, ENUM_VALUE_KNOWN, "This API version does not know " + quote(at.text()) + ". " + advice);
    }

    private static void unknownProperty(View at, Schema<?> schema) {
        String name = at.path().name();
        List<String> known = new ArrayList<>(schema.names());
        schema.address().forEach(part -> known.remove(part.name()));
        String advice = Suggestions.nearest(name, known)
                .map(nearest -> "Did you mean the field " + nearest + "?")
                .orElse("Remove it, unless you send another API version that has it.");
        String message = schema.name() + " has no property " + quote(name) + ", so the service may refuse it. ";
        unlessFaulted(at, UNKNOWN_PROPERTY, message + advice);
    }

    private static void unlessFaulted(View at, Rule rule, String message) {
        at.report().addUnlessFaulted(rule, at.path(), message);
    }
}
