package dev.armature.files.internal.template;

import dev.armature.core.internal.Suggestions;
import dev.armature.core.internal.Wording;
import dev.armature.files.FileLine;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.FileElements;
import dev.armature.files.internal.tree.InvalidValueException;
import dev.armature.files.internal.tree.Unresolved;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One template's parameters, variables and functions. Each is worked out when it is first needed. */
final class TemplateScope {
    enum Dialect {
        ARM,
        /** One entry cut out of a template, which lacks all that it refers to. */
        FRAGMENT,
        /** An expression may stand anywhere in a string. */
        BATCH_CLI
    }

    final Element template;
    final Dialect dialect;
    final Target target;
    final Budget budget;
    final Siblings siblings = new Siblings(this);

    /** False for a nested template whose condition is unresolved. */
    final boolean isSurelyDeployed;

    private final Function<String, @Nullable Element> given;
    private final Map<String, Element> known = new HashMap<>();
    private final List<String> underWay = new ArrayList<>();

    TemplateScope(
            Element template,
            Dialect dialect,
            Function<String, @Nullable Element> given,
            Target target,
            Budget budget,
            boolean isSurelyDeployed) {
        this.template = template;
        this.dialect = dialect;
        this.given = given;
        this.target = target;
        this.budget = budget;
        this.isSurelyDeployed = isSurelyDeployed;
    }

    Element parameter(Element name) {
        return once("parameters", name, () -> {
            Element declared = template.get("parameters").find(name.text());
            Element value = given.apply(name.text());
            if (declared == null) {
                return value != null && dialect == Dialect.FRAGMENT ? value : undefined("parameters", name);
            }
            ParameterType type = new ParameterType(declared, template, budget);
            if (value != null && !value.isNull()) {
                return type.checked(name, value, dialect == Dialect.ARM && isFromJson(value));
            } else if (declared.has("defaultValue")) {
                return type.checked(name, new Evaluation(this).of(declared.get("defaultValue")), false);
            }
            return type.isNullable() ? Element.NULL : type.checked(name, Unresolved.parameter(name), false);
        });
    }

    /** On a command line all is text, and in YAML a type is easily given by accident. */
    private static boolean isFromJson(Element value) {
        FileLine place = value.place();
        return place != null && FileElements.hasExtension(place.file(), ".json");
    }

    /** ARM refuses a value that does not fit, even if nothing reads it. */
    void checkGivenParameters() {
        template.get("parameters").or(Element.EMPTY).members().forEach((name, declared) -> {
            Element value = given.apply(name);
            if (value != null && !value.isNull()) {
                declared.placeFaultsOf(() -> parameter(Element.of(name)));
            }
        });
    }

    Element variable(Element name) {
        return once("variables", name, () -> {
            for (Element loop : Evaluation.loops(template.get("variables").get("copy"))) {
                if (loop.get("name").typed().equalsIgnoreCase(name.text())) {
                    return new Evaluation(this).copies(loop);
                }
            }
            Element declared = template.get("variables").find(name.text());
            return declared == null ? undefined("variables", name) : new Evaluation(this).of(declared);
        });
    }

    /** The declaration of a user's function, whose name has a namespace. */
    @Nullable
    Element function(String name) {
        String[] parts = name.split("\\.", -1);
        for (Element space : template.get("functions").or(Element.of(List.of())).items()) {
            budget.spend(name.length());
            if (space.get("namespace").typed().equalsIgnoreCase(parts[0])
                    && space.get("members").has(parts[1])) {
                return space.get("members").get(parts[1]);
            }
        }
        return null;
    }

    private Element once(String section, Element name, Supplier<Element> work) {
        String key = section + "(" + name.text().toLowerCase(Locale.ROOT);
        Element value = known.get(key);
        if (value != null) {
            return value;
        }
        String call = section + "(" + name + ")";
        int earlier = underWay.indexOf(call);
        underWay.add(call);
        if (earlier >= 0) {
            throw new InvalidValueException(
                    "there is a cycle: " + String.join(" -> ", underWay.subList(earlier, underWay.size())));
        }
        value = work.get();
        underWay.remove(underWay.size() - 1);
        known.put(key, value);
        return value;
    }

    private Element undefined(String section, Element name) {
        if (dialect == Dialect.FRAGMENT) {
            return Unresolved.because("the file is only part of a template, and its " + section + " lack " + name);
        }
        Set<String> names = template.get(section).or(Element.EMPTY).members().keySet();
        String advice = Suggestions.nearest(name.text(), names)
                .map(nearest -> ". Did you mean " + Wording.quote(nearest) + "?")
                .orElse("");
        throw new InvalidValueException("the template's " + section + " have no " + name + advice);
    }
}
