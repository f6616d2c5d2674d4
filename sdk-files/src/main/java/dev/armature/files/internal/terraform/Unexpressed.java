package dev.armature.files.internal.terraform;

import static dev.armature.files.internal.terraform.Attribute.join;

import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.path.FieldPath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the fields of some arguments that the provider has no way to set. */
final class Unexpressed {
    private final Set<String> expressed = new HashSet<>();
    private final List<String> paths = new ArrayList<>();

    private Unexpressed() {}

    static List<String> in(Schema<?> schema, List<Attribute> rows) {
        Unexpressed search = new Unexpressed();
        search.addTargets("", rows);
        search.addOthers("", schema);
        return search.paths;
    }

    private void addTargets(String outer, List<Attribute> rows) {
        for (Attribute row : rows) {
            String path = join(outer, row.target());
            switch (row.form()) {
                case VALUE -> expressed.add(path);
                case BLOCK, COMPUTED_BLOCK -> addTargets(path, row.children());
                case BLOCKS -> addTargets(path + "[*]", row.children());
                case READ_ONLY -> {}
            }
        }
    }

    private void addOthers(String outer, Schema<?> schema) {
        for (Property field : schema.properties()) {
            if (field.place() != Property.Place.ADDRESS) {
                addOthers(join(outer, field.name()), field.type());
            }
        }
    }

    private void addOthers(String path, ValueType type) {
        if (expressed.contains(path)) {
            return;
        }
        if (expressed.stream().noneMatch(target -> FieldPath.isWithin(target, path))) {
            paths.add(path);
        } else if (type.kind() == ValueType.Kind.LIST) {
            addOthers(path + "[*]", type.element());
        } else {
            addOthers(path, type.schema());
        }
    }
}
