package dev.armature.files.internal.terraform;

import dev.armature.core.internal.Property;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.marks.ChangeMarks.NeedsEmpty;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.path.FieldPath;
import dev.armature.core.internal.rules.Rule;
import dev.armature.files.internal.FileRules;
import dev.armature.files.internal.KnownType;
import dev.armature.files.internal.tree.Element;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what it would cost if Terraform applied a plan itself. A plan has a pool's scale, but not its count of nodes. */
final class PlanHazards {
    private static final String DRAIN = " To let its tasks finish, first apply this plan with Armature and a drain"
            + " (--drain 6h), and then plan again.";

    private final List<PlanHazard> found = new ArrayList<>();

    /** By the fleet's names. */
    private final Map<List<String>, Long> members;

    private PlanHazards(List<PlannedChange> changes) {
        members = changes.stream()
                .flatMap(change -> change.before().stream())
                .filter(resource -> resource.type() == KnownType.MEMBER)
                .collect(Collectors.groupingBy(PlanHazards::fleetOf, Collectors.counting()));
    }

    static List<PlanHazard> of(List<PlannedChange> changes) {
        PlanHazards hazards = new PlanHazards(changes);
        changes.forEach(hazards::inspect);
        return hazards.found;
    }

    private void inspect(PlannedChange change) {
        change.after().ifPresent(after -> unsentValues(change, after));
        TerraformResource before = change.before().orElse(null);
        if (before == null) {
            return;
        }
        if (before.type() == KnownType.FLEET && change.does("delete")) {
            destroyedFleet(change, before);
        } else if (before.type() == KnownType.POOL && change.does("delete")) {
            nodesOf(before).ifPresent(nodes -> destroyedPool(change, before, nodes));
        } else if (before.type() == KnownType.POOL && change.does("update")) {
            nodesOf(before)
                    .ifPresent(nodes -> change.after().ifPresent(after -> inPlace(change, before, after, nodes)));
        }
    }

    private void unsentValues(PlannedChange change, TerraformResource after) {
        for (String attribute : after.source().translation.neverSent) {
            String message = "The provider never sends this, so the rule holds for every source port.";
            add(FileRules.PROPERTY_IGNORED, change, after.source().names.inFull(attribute), message);
        }
    }

    private void destroyedFleet(PlannedChange change, TerraformResource fleet) {
        long count = members.getOrDefault(fleetOf(fleet), 0L);
        if (count > 0) {
            String message = "Terraform would destroy this fleet" + change.cause() + ". It has "
                    + Wording.counted(count, "member") + ", and its update runs go with it.";
            add(FileRules.TERRAFORM_DESTROYS, change, fleet.source().addressOf(""), message);
        }
    }

    private static List<String> fleetOf(TerraformResource resource) {
        return resource.names().stream()
                .limit(KnownType.FLEET.addressFields().size() + 1L)
                .map(name -> name.typed().toLowerCase(Locale.ROOT))
                .toList();
    }

    private void destroyedPool(PlannedChange change, TerraformResource pool, String nodes) {
        String advice = change.keepsItsName() && !change.cause().isEmpty()
                ? DRAIN
                : " To let its tasks finish, first scale it to zero with the deallocation method TaskCompletion.";
        String message = "Terraform would destroy this pool" + change.cause() + ". It " + nodes
                + ", and whatever runs there would be killed." + advice;
        add(FileRules.TERRAFORM_DESTROYS, change, pool.source().addressOf(""), message);
    }

    private void inPlace(PlannedChange change, TerraformResource before, TerraformResource after, String nodes) {
        FieldPath root =
                FieldPath.root(KnownType.POOL.versionsFor(after.apiVersion()).get(0));
        List<String> paths = new ArrayList<>();
        for (Property field : root.type().schema().properties()) {
            if (field.mark(NeedsEmpty.class) != null) {
                addDifferences(root.field(field), before.field(field.name()), after.field(field.name()), paths);
            }
        }
        Set<String> attributes = new LinkedHashSet<>();
        for (String path : paths) {
            TerraformResource holder = after.source().names.attributeOf(path).isEmpty() ? before : after;
            attributes.add(holder.source().addressOf(path));
        }
        String message = "Terraform would change this in place, which Azure refuses unless the pool is empty. It "
                + nodes + "." + DRAIN;
        attributes.forEach(attribute -> add(FileRules.TERRAFORM_NEEDS_EMPTY_POOL, change, attribute, message));
    }

    private static void addDifferences(FieldPath at, Element before, Element after, List<String> paths) {
        if (before.equals(after)) {
            return;
        }
        ValueType.Kind kind = at.type().kind();
        if (kind == ValueType.Kind.MODEL && after.isKnown()) {
            for (Property field : at.type().schema().properties()) {
                addDifferences(at.field(field), before.get(field.name()), after.get(field.name()), paths);
            }
        } else if (kind == ValueType.Kind.LIST && haveEqualLength(before, after)) {
            List<Element> old = before.items();
            List<Element> planned = after.items();
            for (int i = 0; i < old.size(); i++) {
                addDifferences(at.item(i), old.get(i), planned.get(i), paths);
            }
        } else if (!isUsual(at, before) || !isUsual(at, after)) {
            paths.add(at.toString());
        }
    }

    private static boolean haveEqualLength(Element one, Element other) {
        return one.isList()
                && other.isList()
                && one.items().size() == other.items().size();
    }

    /** Whether a value is unset, or what the service puts there then. */
    private static boolean isUsual(FieldPath at, Element value) {
        Property field = at.property();
        Default usual = field == null ? null : field.mark(Default.class);
        String text = value.isList() && value.items().size() == 1
                ? value.items().get(0).typed()
                : value.typed();
        return value.isNull() || (usual != null && usual.value().equalsIgnoreCase(text));
    }

    /** Words for the nodes that a pool may have; empty if it has none. */
    private static Optional<String> nodesOf(TerraformResource pool) {
        Element scale = pool.field("scaleSettings");
        if (!scale.get("autoScale").isNull()) {
            return Optional.of("scales by a formula, so it may have nodes");
        }
        boolean hasNodes = Stream.of("targetDedicatedNodes", "targetLowPriorityNodes")
                .map(target -> scale.get("fixedScale").get(target))
                .anyMatch(target -> !target.isNull() && !target.typed().equals("0"));
        return hasNodes ? Optional.of("has nodes") : Optional.empty();
    }

    private void add(Rule rule, PlannedChange change, String address, String message) {
        found.add(new PlanHazard(rule, change.entry(), address, message));
    }
}
