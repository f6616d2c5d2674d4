package dev.armature.core.internal.json;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a JSON document of any Azure service is, as its top-level keys show. */
public enum DocumentShape {
    /** A resource as Resource Manager prints it, with its id. */
    RESPONSE,
    TEMPLATE,
    /** One resource, cut out of a template. */
    TEMPLATE_ENTRY,
    /** The form of a service's own API, whose id is a bare name. */
    DATA_PLANE,
    ERROR,
    /** The answer to a list request, or to a query of Resource Graph. */
    PAGE,
    OTHER;

    private static final String ID_START = "/subscriptions/";

    /** The function gives the value under a key in any letter case, or null. */
    public static DocumentShape of(Function<String, @Nullable Object> member) {
        String id = member.apply("id") instanceof String text ? text : "";
        if (id.regionMatches(true, 0, ID_START, 0, ID_START.length())) {
            return RESPONSE;
        } else if (member.apply("resources") != null) {
            return TEMPLATE;
        } else if (Stream.of("type", "apiVersion", "name").allMatch(key -> member.apply(key) != null)) {
            return TEMPLATE_ENTRY;
        } else if (id.matches("[\\w-]+")
                && Stream.of("name", "type", "properties").allMatch(key -> member.apply(key) == null)) {
            return DATA_PLANE;
        } else if (member.apply("error") instanceof Map) {
            return ERROR;
        }
        return member.apply("value") instanceof List || member.apply("data") instanceof List ? PAGE : OTHER;
    }
}
