package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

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
        return text(object, Form.WIRE);
    }

    private static String text(Object value, Form form) {
        StringWriter text = new StringWriter(0);
        try (JsonGenerator json = Tokens.factory().createGenerator(text)) {
            if (form == Form.PRETTY) {
                json.setPrettyPrinter(new Indenter());
            }
            if (value instanceof Model model) {
                boolean redacted = form == Form.REDACTED || form == Form.REDACTED_WITH_ADDRESS;
                boolean withAddress = form == Form.WITH_ADDRESS || form == Form.REDACTED_WITH_ADDRESS;
                new ModelWriter(json, redacted).root(model, withAddress);
            } else {
                FreeForm.write(json, value, false);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
