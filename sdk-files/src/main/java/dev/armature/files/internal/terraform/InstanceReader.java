package dev.armature.files.internal.terraform;

import dev.armature.core.ResourceId;
import dev.armature.core.internal.Addresses;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.marks.ArgsMarks.CopyOf;
import dev.armature.files.internal.KnownType;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import dev.armature.files.internal.tree.Unresolved;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads one instance of a Terraform resource from its values, whichever provider it has. */
final class InstanceReader {
    private static final List<Attribute> BESIDE_AZAPI_BODY =
            List.of(AzurermTable.LOCATION, AzurermTable.TAGS, AzurermTable.IDENTITIES);

    private final Element values;
    private final Element id;
    private final boolean planned;
    private final AttributeNames names;
    private final Translation translation;

    private InstanceReader(String address, Element values, Element id, boolean planned) {
        this.values = values;
        this.id = id;
        this.planned = planned;
        this.names = new AttributeNames(address);
        this.translation = new Translation(names, planned);
    }

    /**
     * Empty if it is of a type that Armature does not have.
     *
     * @param entry its entry in the plan or the state
     * @param id the id that it has now, if any
     * @param planned whether the values are those that a plan would give it, and not those of the state
     */
    static Optional<TerraformResource> read(Element entry, Element values, Element id, boolean planned) {
        String address = entry.get("address").text();
        String type = entry.get("type").text();
        InstanceReader reader = new InstanceReader(address, values, id, planned);
        try {
            return type.equals("azapi_resource")
                    ? reader.azapi()
                    : Optional.ofNullable(AzurermTable.BY_TYPE.get(type)).map(reader::azurerm);
        } catch (InvalidValueException e) {
            throw entry.refusal(Wording.escaped(address) + ": " + e.getMessage());
        }
    }

    private TerraformResource azurerm(AzurermTable.Entry entry) {
        Element whole = translation.body(entry.attributes(), values.requireObject());
        Element body = planned ? whole : withoutCopies(whole, entry.type().newest());
        TerraformSource source = new TerraformSource(names, translation, entry.attributes());
        return new TerraformResource(entry.type(), Element.NULL, address(entry.type(), entry.address()), body, source);
    }

    /** A state has what the service copies into one field from another, such as the stages of a run's strategy. */
    private static Element withoutCopies(Element body, Schema<?> schema) {
        Map<String, Element> members = new LinkedHashMap<>(body.members());
        for (Property field : schema.properties()) {
            CopyOf copy = field.mark(CopyOf.class);
            if (copy != null && body.has(copy.value())) {
                members.remove(field.name());
            }
        }
        return body.replacedBy(members);
    }

    private Optional<TerraformResource> azapi() {
        Element stated = values.get("type");
        String[] typeAndVersion = stated.typed().split("@", 2);
        Element version = typeAndVersion.length == 2 ? stated.replacedBy(typeAndVersion[1]) : Element.NULL;
        TerraformSource source = new TerraformSource(names, translation, List.of());
        return KnownType.named(typeAndVersion[0])
                .map(type -> new TerraformResource(
                        type, version, address(type, List.of("parent_id", "name")), azapiBody(), source));
    }

    private Element azapiBody() {
        Element beside = translation.body(BESIDE_AZAPI_BODY, values);
        Element given = values.get("body").or(Element.EMPTY);
        // Before its version 2, the provider took JSON text.
        Element body = given.isText() ? Conversions.json(given) : given;
        names.add(Schema.WRAPPER, "body");
        Map<String, Element> members =
                new LinkedHashMap<>(body.isKnown() ? body.members() : Map.of(Schema.WRAPPER, body));
        members.keySet().forEach(key -> names.addWithParts(key, "body." + key));
        Element wrapped = body.get(Schema.WRAPPER);
        if (wrapped.isObject()) {
            wrapped.members().keySet().forEach(key -> names.addWithParts(key, "body.properties." + key));
        }
        beside.members().forEach(members::putIfAbsent);
        return Element.of(members).at(values.place());
    }

    /**
     * The subscription, then a value for each of the type's address fields. It also notes the attribute that each field
     * comes from, for findings to name.
     *
     * @param attributes each name in turn, or the parent's id and the resource's own name
     */
    private List<Element> address(KnownType type, List<String> attributes) {
        List<String> fields = type.addressFields();
        String first = attributes.get(0);
        boolean byParentId = first.endsWith("_id");
        List<Element> address = new ArrayList<>();
        if (byParentId) {
            address.addAll(parent(type, first));
            address.add(name("name"));
        } else {
            address.add(subscription());
            attributes.forEach(attribute -> address.add(name(attribute)));
        }
        for (int i = 0; i < fields.size(); i++) {
            boolean inParentId = byParentId && i < fields.size() - 1;
            names.add(fields.get(i), inParentId ? first : attributes.get(i - fields.size() + attributes.size()));
        }
        return address;
    }

    private Element name(String attribute) {
        Element name = values.get(attribute);
        if (name.isKnown() && !name.isText()) {
            throw new InvalidValueException("expected text in " + attribute);
        }
        return name.isKnown() ? name : name.replacedBy(new Unresolved(MarkedValues.UNKNOWN, Unresolved.Cause.SCOPE));
    }

    private Element subscription() {
        return id.isText() ? id.replacedBy(parsed(id, "id").subscriptionId()) : Element.NULL;
    }

    /** The subscription, and each name down to the parent's own. */
    private List<Element> parent(KnownType type, String attribute) {
        int levels = type.addressFields().size();
        Element parentId = name(attribute);
        List<Element> address = new ArrayList<>();
        if (!parentId.isKnown()) {
            address.add(subscription());
            address.addAll(Collections.nCopies(levels - 1, parentId));
            return address;
        }
        ResourceId parent = parsed(parentId, attribute);
        Addresses.levels(parent).forEach(level -> address.add(parentId.replacedBy(level.name())));
        String parentType = type.armType().substring(0, type.armType().lastIndexOf('/'));
        // A fleet's parent is a resource group, which its type does not spell.
        if (address.size() != levels
                || (type != KnownType.FLEET && !parent.armType().equalsIgnoreCase(parentType))) {
            throw new InvalidValueException(attribute + " is not the id of what holds a " + type.armType());
        }
        return address;
    }

    private static ResourceId parsed(Element id, String attribute) {
        try {
            return ResourceId.parse(id.text());
        } catch (IllegalArgumentException e) {
            throw new InvalidValueException(attribute + " is not the id of an Azure resource: " + id);
        }
    }
}
