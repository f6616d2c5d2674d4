package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;

/** Lays JSON out as {@code az} and {@code jq} do, whatever the platform and the version of Jackson. */
final class Indenter extends MinimalPrettyPrinter {
    private static final long serialVersionUID = 1L;

    private int depth;

    @Override
    public void beforeObjectEntries(JsonGenerator json) throws IOException {
        newLine(json, ++depth);
    }

    @Override
    public void beforeArrayValues(JsonGenerator json) throws IOException {
        newLine(json, ++depth);
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
        json.writeRaw(": ");
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
        writeArrayValueSeparator(json);
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
        json.writeRaw(',');
        newLine(json, depth);
    }

    @Override
    public void writeEndObject(JsonGenerator json, int entries) throws IOException {
        close(json, entries, '}');
    }

    @Override
    public void writeEndArray(JsonGenerator json, int values) throws IOException {
        close(json, values, ']');
    }

    private void close(JsonGenerator json, int members, char bracket) throws IOException {
        if (members > 0) {
            newLine(json, --depth);
        }
        json.writeRaw(bracket);
    }

    private static void newLine(JsonGenerator json, int depth) throws IOException {
        json.writeRaw("\n" + "  ".repeat(depth));
    }
}
