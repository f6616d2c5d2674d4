package dev.armature.files.internal.source;

import dev.armature.core.ResourceId;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.json.DocumentShape;
import dev.armature.files.internal.KnownType;
import dev.armature.files.internal.terraform.TerraformReader;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import java.util.List;
import java.util.Optional;

/** The kinds of document that files hold. Another kind needs a constant, a test in {@link #of}, and a case in {@link ResourceReader}. */
enum DocumentKind {
    /** An array or a page, whose items are documents. */
    LIST,
    /** A resource as Resource Manager printed it. */
    RESPONSE,
    /** An ARM template, or one entry of it. */
    TEMPLATE,
    /** A template of the Batch CLI, around a data-plane pool. */
    BATCH_TEMPLATE,
    /** A pool as {@code az batch} takes or prints it. */
    DATA_PLANE_POOL,
    /** What {@code az batch pool set} takes. */
    POOL_CHANGE,
    /** The {@code --stages} file of {@code az fleet}. */
    STAGES,
    /** A plan or a state, as {@code terraform show -json} prints it. */
    TERRAFORM,
    REQUEST_BODY,
    PARAMETERS,
    SERVICE_ERROR,
    UNKNOWN;

    static DocumentKind of(Element document) {
        if (document.isList()) {
            return LIST;
        } else if (TerraformReader.takes(document)) {
            return TERRAFORM;
        }
        DocumentShape shape = DocumentShape.of(key -> document.get(key).value());
        if (shape == DocumentShape.RESPONSE) {
            return RESPONSE;
        } else if (shape == DocumentShape.TEMPLATE || shape == DocumentShape.TEMPLATE_ENTRY) {
            return TEMPLATE;
        } else if (document.get("pool").isObject()) {
            return BATCH_TEMPLATE;
        } else if (DataPlane.isPool(document, shape)) {
            return DATA_PLANE_POOL;
        } else if (DataPlane.isChange(document)) {
            return POOL_CHANGE;
        } else if (document.has("stages")) {
            return STAGES;
        } else if (typeOfBody(document).isPresent()) {
            return REQUEST_BODY;
        }
        return switch (shape) {
            case PAGE -> LIST;
            case ERROR -> SERVICE_ERROR;
            default -> document.has("parameters") ? PARAMETERS : UNKNOWN;
        };
    }

    /** The documents in a {@link #LIST}. */
    static List<Element> itemsOf(Element list) {
        if (list.isList()) {
            return list.items();
        }
        return list.get(list.get("value").isList() ? "value" : "data").items();
    }

    /** The id of a {@link #RESPONSE}. */
    static ResourceId idOf(Element response) {
        try {
            return ResourceId.parse(response.get("id").text());
        } catch (IllegalArgumentException e) {
            throw new InvalidValueException(String.valueOf(e.getMessage()));
        }
    }

    /** Microsoft's articles put a request's body under "parameters". */
    static Element bodyOf(Element document) {
        return document.get("parameters").has(Schema.WRAPPER) ? document.get("parameters") : document;
    }

    /** The type that a {@link #REQUEST_BODY} states, or else the one that its fields show. */
    static Optional<KnownType> typeOfBody(Element document) {
        Element stated = document.get("type");
        return stated.isText() ? KnownType.named(stated.text()) : KnownType.shownBy(bodyOf(document));
    }
}
