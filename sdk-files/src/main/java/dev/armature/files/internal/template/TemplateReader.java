package dev.armature.files.internal.template;

import dev.armature.files.internal.KnownType;
import dev.armature.files.internal.template.TemplateScope.Dialect;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.Unresolved;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Goes through a template for the resources that Armature has. Nothing that only other resources need is evaluated. */
public final class TemplateReader {
    private final Budget budget = new Budget();
    private final List<TemplateResource> resources = new ArrayList<>();
    private final List<Element> unreadDeployments = new ArrayList<>();

    /** Where an entry stands: in which template and loops, under which parent, and on which conditions. */
    private record Position(
            Evaluation evaluation,
            Target target,
            List<Element> parentNames,
            Map<String, Unresolved> unresolvedConditions) {

        Position dependingOn(String key, Element value) {
            Map<String, Unresolved> more = new LinkedHashMap<>(unresolvedConditions);
            if (value.value() instanceof Unresolved unresolved) {
                more.putIfAbsent(key, unresolved);
            }
            return new Position(more.isEmpty() ? evaluation : evaluation.unsure(), target, parentNames, more);
        }

        Position inLoop(Element loop, Element index) {
            return new Position(evaluation.inLoop(loop, index), target, parentNames, unresolvedConditions)
                    .dependingOn("copy", index);
        }

        Position under(List<Element> names) {
            return new Position(evaluation, target, names, unresolvedConditions);
        }
    }

    private TemplateReader() {}

    /** Takes a whole template, or a single entry of one. */
    public static TemplateContents read(Element document, Map<String, Element> parameters, Target given) {
        Target target = given.at(given.subscription(), given.resourceGroup(), Target.Level.of(document));
        boolean whole = !document.has("type");
        Element template = whole ? document : Element.EMPTY;
        Set<String> parameterNames = new HashSet<>(declaredParameters(template));
        Function<String, @Nullable Element> values = name -> {
            if (!whole) {
                parameterNames.add(name);
            }
            return parameters.get(name);
        };
        TemplateReader reader = new TemplateReader();
        TemplateScope scope = new TemplateScope(
                template, whole ? Dialect.ARM : Dialect.FRAGMENT, values, target, reader.budget, true);
        scope.checkGivenParameters();
        List<Entry> entries = Entry.in(whole ? document.get("resources") : Element.of(List.of(document)), "");
        reader.entries(entries, new Position(new Evaluation(scope), target, List.of(), Map.of()));
        return new TemplateContents(reader.resources, countOthers(entries), reader.unreadDeployments, parameterNames);
    }

    /** The data-plane pool in a template of the Batch CLI. */
    public static Element batchPool(Element template, Map<String, Element> parameters, Target target) {
        Element pool = template.get("pool");
        TemplateScope scope =
                new TemplateScope(template, Dialect.BATCH_CLI, parameters::get, target, new Budget(), true);
        return new Evaluation(scope).of(pool.get("properties").or(pool));
    }

    public static Set<String> declaredParameters(Element template) {
        return template.get("parameters").or(Element.EMPTY).members().keySet();
    }

    /** The value in an entry of a parameter file or a nested deployment; null if there is none. */
    public static @Nullable Element parameterValue(Element entry) {
        if (entry.isNull()) {
            return null;
        } else if (entry.has("reference") || entry.has("expression")) {
            return Unresolved.because("a parameter comes from Key Vault, or is worked out at deployment");
        }
        return entry.has("value") ? entry.get("value") : entry;
    }

    /** Counts the entries of other types, and refuses one whose type is a misspelling of Armature's. */
    private static int countOthers(List<Entry> entries) {
        int count = 0;
        for (Entry entry : entries) {
            if (entry.isDeployed() && !entry.isDeployment() && entry.knownType().isEmpty()) {
                entry.source().placeFaultsOf(() -> KnownType.refuseNearMiss(entry.type()));
                count++;
            }
            count += countOthers(entry.children());
        }
        return count;
    }

    private void entries(List<Entry> entries, Position position) {
        for (Entry entry : entries) {
            entry.source().placeFaultsOf(() -> {
                if (mayHoldKnownType(entry)) {
                    copies(entry, position);
                }
            });
        }
    }

    private boolean mayHoldKnownType(Entry entry) {
        budget.spend(Budget.COST_OF_A_STEP);
        return entry.knownType().isPresent()
                || entry.isUnreadDeployment()
                || entry.children().stream().anyMatch(this::mayHoldKnownType);
    }

    private void copies(Entry entry, Position position) {
        Element loop = entry.get("copy");
        if (loop.isNull()) {
            oneCopy(entry, position);
            return;
        }
        Element count = position.evaluation.of(loop.get("count"));
        if (!count.isKnown()) {
            oneCopy(entry, position.inLoop(loop, count));
            return;
        }
        for (int i = 0; i < Budget.copies(count.whole()); i++) {
            oneCopy(entry, position.inLoop(loop, Element.of(i)));
        }
    }

    private void oneCopy(Entry entry, Position position) {
        Element condition = position.evaluation.of(entry.get("condition")).or(Element.of(true));
        boolean made = !condition.isKnown() || condition.flag();
        Position conditional = position.dependingOn("condition", condition);
        if (entry.isDeployment()) {
            if (made) {
                deployment(entry, conditional);
            }
        } else if (made || entry.source().has("resources")) {
            List<Element> names = ResourceNames.of(entry, position.parentNames, position.evaluation);
            if (made) {
                entry.knownType().ifPresent(type -> resource(entry, type, names, conditional));
            }
            // A parent's condition does not apply to its children.
            entries(entry.children(), position.under(names));
        }
    }

    private void resource(Entry entry, KnownType type, List<Element> names, Position position) {
        Element body = position.evaluation.of(entry.body());
        budget.spend(body.size());
        resources.add(new TemplateResource(
                entry.source(),
                type,
                position.evaluation.of(entry.get("apiVersion")),
                position.target,
                names,
                body,
                entry.isOnlyIfAbsent(),
                position.unresolvedConditions));
        TemplateContents.requireFewEnough(resources.size());
    }

    private void deployment(Entry entry, Position position) {
        if (entry.isUnreadDeployment()) {
            unreadDeployments.add(entry.source());
            return;
        }
        NestedDeployment nested = NestedDeployment.of(entry, position.evaluation, position.target);
        entries(
                entry.children(),
                new Position(nested.evaluation(), nested.target(), List.of(), position.unresolvedConditions));
    }
}
