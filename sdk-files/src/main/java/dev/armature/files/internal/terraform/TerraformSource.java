package dev.armature.files.internal.terraform;

import dev.armature.core.internal.Schema;
import dev.armature.files.internal.tree.Element;
import java.util.ArrayList;
import java.util.List;

/** What there is to know of a resource, beyond its body, because Terraform manages it. It fills as the file is read. */
public final class TerraformSource {
    final AttributeNames names;
    final Translation translation;

    /** None for the azapi provider, which can express anything. */
    private final List<Attribute> rows;

    boolean exists = true;
    boolean mayHaveSensitiveBody;
    Element bodyBefore = Element.EMPTY;

    TerraformSource(AttributeNames names, Translation translation, List<Attribute> rows) {
        this.names = names;
        this.translation = translation;
        this.rows = rows;
    }

    /** False if the plan creates it, or gives it a new name. */
    public boolean exists() {
        return exists;
    }

    /** Whether azapi may send more than the body that Terraform prints. */
    public boolean mayHaveSensitiveBody() {
        return mayHaveSensitiveBody;
    }

    /** The body that the plan starts from. It is empty for a state, and for a resource that is yet to be made. */
    public Element bodyBefore() {
        return bodyBefore;
    }

    /** Terraform's address of the resource, and the attribute that holds a path, if a single one does. */
    public String addressOf(String path) {
        return names.inFull(names.attributeOf(path));
    }

    /** The paths of which Terraform's values say nothing, so that what is live there must stay. */
    public List<String> unmanagedIn(Schema<?> schema) {
        List<String> paths = new ArrayList<>(translation.leftToService);
        if (!rows.isEmpty()) {
            paths.addAll(Unexpressed.in(schema, rows));
        }
        return paths;
    }
}
