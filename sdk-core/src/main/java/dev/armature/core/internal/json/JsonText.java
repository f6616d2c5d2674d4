package dev.armature.core.internal.json;

import dev.armature.core.JsonObject;
import dev.armature.core.Model;

/** The texts that a model can be written as. */
public final class JsonText {
    private enum Form {
        WIRE,
        PRETTY,
        REDACTED,
        WITH_ADDRESS,
        REDACTED_WITH_ADDRESS
    }

    private JsonText() {}

    public static String wire(Model model) {
        return text(model, Form.WIRE);
    }

    public static String pretty(Model model) {
        return text(model, Form.PRETTY);
    }

    public static String redacted(Model model) {
        return text(model, Form.REDACTED);
    }

    /** As on the wire, except that a resource's arguments are flat and have their address. */
    public static String withAddress(Model model) {
        return text(model, Form.WITH_ADDRESS);
    }

    public static String redactedWithAddress(Model model) {
        return text(model, Form.REDACTED_WITH_ADDRESS);
    }

    public static String freeForm(JsonObject object) {
        JsonOutput json = new JsonOutput(false);
        new ModelWriter(json, false).freeForm(object);
        return json.toString();
    }

    private static String text(Model model, Form form) {
        JsonOutput json = new JsonOutput(form == Form.PRETTY);
        boolean redacted = form == Form.REDACTED || form == Form.REDACTED_WITH_ADDRESS;
        boolean withAddress = form == Form.WITH_ADDRESS || form == Form.REDACTED_WITH_ADDRESS;
        new ModelWriter(json, redacted).root(model, withAddress);
        return json.toString();
    }
}
