package dev.armature.files.internal.bind;

import dev.armature.core.internal.Redaction;
import dev.armature.core.internal.ValueType.Kind;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.Unresolved;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds secrets that anyone can read who has a file, or the history of its deployments. */
public final class ExposedSecrets {
    /** A signature, a key or a password in a URL or a connection string. A shell's variable there is none. */
    private static final Pattern CREDENTIAL = Pattern.compile(
            "(?i)(?:(?<![a-z])(?:sig|password|accountkey|sharedaccesskey)=|://[^/\\s:@]++:(?=[^/\\s@]++@))(?:[\\w+]|%2[bf])");

    /** What a reader or a pipeline is to replace. */
    private static final Pattern PLACEHOLDER = Pattern.compile("|<.*>|[$#]?\\{.*}|\\$\\(.*\\)|\\$[A-Z_]+|__.*__");

    private ExposedSecrets() {}

    /** Whether this value, in a field of this kind, is one. */
    static boolean isIn(Kind kind, Element value) {
        if (value.isSecure()) {
            return false;
        }
        if (value.value() instanceof Unresolved why) {
            return kind == Kind.SECRET && why.isParameter() && why.cause() != Unresolved.Cause.SECRET;
        }
        return switch (kind) {
            case SECRET -> isReal(value.typed());
            case TEXT, OBJECT, ANY -> holdsCredential(value);
            default -> false;
        };
    }

    private static boolean holdsCredential(Element value) {
        if (!value.isText()) {
            return partsOf(value).stream().anyMatch(ExposedSecrets::holdsCredential);
        }
        String text = value.typed();
        boolean possible = text.indexOf('=') >= 0 || text.indexOf('@') >= 0;
        return possible && !value.isSecure() && CREDENTIAL.matcher(text).find();
    }

    private static boolean isReal(String text) {
        return !text.equals(Redaction.MASK) && !PLACEHOLDER.matcher(text).matches();
    }

    /** The names of the secure parameters that have a default written out, here and in nested templates, each at that default. */
    public static List<Element> secureDefaults(Element template) {
        List<Element> names = new ArrayList<>();
        if (template.get("parameters").isObject()) {
            template.get("parameters").members().forEach((name, declared) -> {
                Element value = declared.get("defaultValue");
                if (declared.get("type").typed().regionMatches(true, 0, "secure", 0, 6) && isWrittenOut(value)) {
                    names.add(value.replacedBy(name));
                }
            });
        }
        for (Element resource : partsOf(template.get("resources"))) {
            Element inner = resource.get("properties").get("template");
            if (inner.isObject()) {
                names.addAll(secureDefaults(inner));
            }
        }
        return names;
    }

    private static boolean isWrittenOut(Element value) {
        return value.isText()
                ? !value.text().startsWith("[") && isReal(value.text())
                : partsOf(value).stream().anyMatch(ExposedSecrets::isWrittenOut);
    }

    private static List<Element> partsOf(Element value) {
        if (value.isObject()) {
            return List.copyOf(value.members().values());
        }
        return value.isList() ? value.items() : List.of();
    }
}
