package dev.armature.files.internal.template;

import dev.armature.files.internal.tree.Element;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A deployment whose template is written in place, as Bicep's modules are.
 *
 * @param evaluation for the expressions in its template
 */
record NestedDeployment(Entry entry, Target target, Evaluation evaluation) {
    static NestedDeployment of(Entry entry, Evaluation outer, Target parent) {
        Target target = entry.target(parent, outer::of);
        if (!hasOwnScope(entry, outer)) {
            return new NestedDeployment(entry, target, outer);
        }
        Element passed = entry.get("properties").get("parameters");
        Function<String, @Nullable Element> values = name -> TemplateReader.parameterValue(
                passed.isText() ? outer.of(passed).get(name) : outer.of(passed.get(name)));
        TemplateScope scope = new TemplateScope(
                entry.innerTemplate(),
                TemplateScope.Dialect.ARM,
                values,
                target.named(outer.of(entry.get("name"))),
                outer.scope().budget,
                outer.isSurelyReached());
        return new NestedDeployment(entry, target, new Evaluation(scope));
    }

    private static boolean hasOwnScope(Entry deployment, Evaluation outer) {
        Element options = deployment.get("properties").get("expressionEvaluationOptions");
        String scope = options.get("scope").typed();
        return scope.isEmpty() ? outer.scope().template.has("languageVersion") : scope.equalsIgnoreCase("inner");
    }

    /** As {@code reference()} gives them. A secure one has no value there. */
    Element outputs() {
        Element template = entry.innerTemplate();
        Map<String, Element> outputs = new LinkedHashMap<>();
        template.get("outputs").or(Element.EMPTY).members().forEach((name, output) -> {
            Element condition = evaluation.of(output.get("condition")).or(Element.of(true));
            if (!condition.isKnown()) {
                outputs.put(name, condition.withoutKnownPart());
            } else if (condition.flag()) {
                boolean secure = new ParameterType(output, template, evaluation.scope().budget).isSecure();
                outputs.put(
                        name, Element.partlyKnown(secure ? Map.of() : Map.of("value", value(output)), Siblings.LIVE));
            }
        });
        return Element.partlyKnown(outputs, Siblings.LIVE);
    }

    private Element value(Element output) {
        Element loop = output.get("copy");
        return loop.isNull() ? evaluation.of(output.get("value")) : evaluation.copies(loop);
    }
}
