package dev.armature.files.internal.terraform;

import dev.armature.core.internal.Property;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.marks.ChangeMarks.NeedsEmpty;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.path.FieldPath;
import dev.armature.files.internal.KnownType;
import dev.armature.files.internal.tree.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares a pool before and after a plan. A plan has a pool's scale, but not its count of nodes. */
record PoolChange(TerraformResource before, TerraformResource after) {
    private static final List<String> TARGETS = List.of("targetDedicatedNodes", "targetLowPriorityNodes");

    /** Words for the nodes that a pool may have; empty if it has none. */
    static Optional<String> nodesOf(TerraformResource pool) {
        if (hasFormula(pool)) {
            return Optional.of("scales by a formula, so it may have nodes");
        }
        boolean hasNodes = TARGETS.stream()
                .map(fixedScale(pool)::get)
                .anyMatch(target -> !target.isNull() && !target.typed().equals("0"));
        return hasNodes ? Optional.of("has nodes") : Optional.empty();
    }

    private static boolean hasFormula(TerraformResource pool) {
        return !pool.field("scaleSettings").get("autoScale").isNull();
    }

    private static Element fixedScale(TerraformResource pool) {
        return pool.field("scaleSettings").get("fixedScale");
    }

    /** Whether a fixed scale may take nodes away without waiting for their tasks, as Azure does by default. */
    boolean mayKillTasks() {
        Element scale = fixedScale(after);
        String option = scale.get("nodeDeallocationOption").typed();
        if (scale.isNull() || Stream.of("TaskCompletion", "RetainedData").anyMatch(option::equalsIgnoreCase)) {
            return false;
        }
        return hasFormula(before)
                || TARGETS.stream().anyMatch(target -> count(scale, target) < count(fixedScale(before), target));
    }

    /** A target that is not known yet may turn out to be zero. */
    private static long count(Element scale, String target) {
        String text = scale.get(target).typed();
        return text.matches("\\d{1,18}") ? Long.parseLong(text) : 0;
    }

    /** Whether a secret is added or changed. Azure returns none, so Terraform's state gets it only if Terraform sends it. */
    boolean hasNewSecret() {
        return root().type().schema().properties().stream()
                .anyMatch(field -> hasNewSecret(field, before.field(field.name()), after.field(field.name())));
    }

    private static boolean hasNewSecret(Property field, Element before, Element after) {
        return field.isSecret() ? !after.isNull() && !after.equals(before) : hasNewSecret(field.type(), before, after);
    }

    private static boolean hasNewSecret(ValueType type, Element before, Element after) {
        if (type.kind() == ValueType.Kind.MODEL && after.isObject()) {
            return type.schema().properties().stream()
                    .anyMatch(field -> hasNewSecret(field, before.get(field.name()), after.get(field.name())));
        } else if (type.kind() == ValueType.Kind.LIST && after.isList()) {
            List<Element> old = MarkedValues.itemsOf(before);
            List<Element> planned = after.items();
            return IntStream.range(0, planned.size())
                    .anyMatch(i -> hasNewSecret(type.element(), MarkedValues.item(old, i), planned.get(i)));
        }
        return false;
    }

    /** Terraform's addresses of the changed attributes that Azure changes only on an empty pool. */
    List<String> needingAnEmptyPool() {
        FieldPath root = root();
        List<String> paths = new ArrayList<>();
        for (Property field : root.type().schema().properties()) {
            if (field.mark(NeedsEmpty.class) != null) {
                addDifferences(root.field(field), before.field(field.name()), after.field(field.name()), paths);
            }
        }
        return paths.stream().map(this::addressOf).distinct().toList();
    }

    private FieldPath root() {
        return FieldPath.root(KnownType.POOL.versionsFor(after.apiVersion()).get(0));
    }

    private String addressOf(String path) {
        TerraformResource holder = after.source().names.attributeOf(path).isEmpty() ? before : after;
        return holder.source().addressOf(path);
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
}
