package dev.armature.files.internal.export;

import dev.armature.core.ResourceType;
import dev.armature.core.internal.ValueType.Kind;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.json.JsonText;
import dev.armature.core.internal.path.FieldPath;
import dev.armature.files.internal.KnownType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes resources as one template for a resource group. */
public final class TemplateWriter {
    private static final String SCHEMA =
            "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#";

    private static final int MOST_PARAMETERS = 256;

    private final Identifiers identifiers = new Identifiers();
    private final Map<String, Object> parameters = new LinkedHashMap<>();

    /** The names are expressions, without brackets. */
    private record Entry(
            KnownType kind,
            ResourceType type,
            List<String> names,
            Map<String, @Nullable Object> body,
            boolean onlyIfAbsent) {
        boolean needs(Entry other) {
            return other.kind != KnownType.POOL
                    && other.kind.compareTo(kind) < 0
                    && other.names.get(0).equals(names.get(0));
        }

        String id() {
            return "[resourceId('" + type.armType() + "', " + String.join(", ", names) + ")]";
        }

        String name() {
            if (names.stream().allMatch(name -> name.startsWith("'"))) {
                return escaped(names.stream()
                        .map(name -> name.substring(1, name.length() - 1).replace("''", "'"))
                        .collect(Collectors.joining("/")));
            }
            return names.size() == 1
                    ? "[" + names.get(0) + "]"
                    : "[format('{0}/{1}', " + String.join(", ", names) + ")]";
        }
    }

    private TemplateWriter() {}

    public static String write(List<ExportedResource> resources) {
        requireOneGroup(resources);
        TemplateWriter writer = new TemplateWriter();
        List<Entry> entries = resources.stream().map(writer::entry).toList();
        writer.requireDeployable(entries);
        Map<String, Object> template = new LinkedHashMap<>();
        template.put("$schema", SCHEMA);
        // Only this version of the language has options, and it gives each resource a symbolic name.
        boolean symbolic = entries.stream().anyMatch(Entry::onlyIfAbsent);
        if (symbolic) {
            template.put("languageVersion", "2.0");
        }
        template.put("contentVersion", "1.0.0.0");
        template.put("parameters", writer.parameters);
        Map<String, Object> bySymbol = new LinkedHashMap<>();
        entries.forEach(entry -> bySymbol.put("resource" + (bySymbol.size() + 1), json(entry, entries)));
        template.put("resources", symbolic ? bySymbol : List.copyOf(bySymbol.values()));
        return PrintableJson.of(template, JsonText.Option.INDENTED) + "\n";
    }

    private static void requireOneGroup(List<ExportedResource> resources) {
        Set<String> groups = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        resources.forEach(one -> groups.add(one.args().get("resourceGroupName").toString()));
        if (groups.size() > 1) {
            throw new IllegalArgumentException(
                    "A template is for one resource group, and these resources are in several");
        }
    }

    private void requireDeployable(List<Entry> entries) {
        if (parameters.size() > MOST_PARAMETERS) {
            throw new IllegalArgumentException("The template would have " + parameters.size()
                    + " parameters, and ARM takes " + MOST_PARAMETERS + ". Convert fewer resources at a time");
        }
        Set<String> ids = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Entry entry : entries) {
            if (!ids.add(entry.id())) {
                throw new IllegalArgumentException("The template would have " + Wording.quote(entry.name())
                        + " twice. Convert the resources of one subscription at a time, and each once");
            }
        }
    }

    private static Map<String, @Nullable Object> json(Entry entry, List<Entry> all) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        if (entry.onlyIfAbsent) {
            json.put("@options", Map.of("onlyIfNotExists", List.of()));
        }
        json.put("type", entry.type.armType());
        json.put("apiVersion", entry.type.apiVersion());
        json.put("name", entry.name());
        List<String> needed = all.stream().filter(entry::needs).map(Entry::id).toList();
        if (!needed.isEmpty()) {
            json.put("dependsOn", needed);
        }
        entry.body.forEach(json::putIfAbsent);
        return json;
    }

    private Entry entry(ExportedResource resource) {
        List<String> names = new ArrayList<>();
        for (FieldPath at : resource.address().subList(1, resource.address().size())) {
            names.add(resource.args()
                    .get(at.toString())
                    .filter(name -> !resource.isWithheld(at, name))
                    .map(name -> "'" + name.toString().replace("'", "''") + "'")
                    .orElseGet(() -> parameter(resource, at, "")));
        }
        BodyRewriter rewriter = new BodyRewriter(
                TemplateWriter::escaped,
                (at, value) -> resource.isWithheld(at, value) ? "[" + parameter(resource, at, value) + "]" : null);
        Map<String, @Nullable Object> body = rewriter.body(resource.args(), JsonText.Option.WITH_UNKNOWN_SECRETS);
        ResourceType type = resource.args().resourceType();
        return new Entry(KnownType.named(type.armType()).orElseThrow(), type, names, body, resource.onlyIfAbsent());
    }

    /** Declares a parameter, and gives the expression that reads it. */
    private String parameter(ExportedResource resource, FieldPath at, Object value) {
        String name = identifiers.input(resource, at);
        Map<String, String> metadata = Map.of("description", at.toString());
        parameters.put(name, new TreeMap<>(Map.of("type", parameterType(resource, at, value), "metadata", metadata)));
        String read = "parameters('" + name + "')";
        // Only a string and an object can be secure parameters.
        return value instanceof String || value instanceof Map ? read : "json(" + read + ")";
    }

    private static String parameterType(ExportedResource resource, FieldPath at, Object value) {
        if (value instanceof Map && at.type().kind() != Kind.SECRET) {
            return "secureObject";
        }
        return resource.isSecret(at, value) ? "secureString" : "string";
    }

    /** ARM takes a bracket away only from text that also ends in one. As a key, "copy" would start a loop. */
    private static String escaped(String text) {
        if (text.equalsIgnoreCase("copy")) {
            return "[string('" + text + "')]";
        }
        return text.startsWith("[") && text.endsWith("]") ? "[" + text : text;
    }
}
