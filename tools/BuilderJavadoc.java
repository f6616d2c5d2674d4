package tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;

/**
 * Gives each method of a generated builder the Javadoc of its field's accessor, which Immutables cannot do.
 *
 * <p>It rewrites the generated sources in place, after they are compiled and before they are published. Each comment
 * keeps its number of lines, so that a debugger still finds the code.
 */
@NullMarked
final class BuilderJavadoc {
    private static final String COMMENT = "/\\*\\*((?:[^*]++|\\*(?!/))*+)\\*/\\R";
    private static final String ANNOTATIONS = "(?: {4}@.*\\R(?: {5}.*\\R)*)*";

    private static final Pattern ACCESSOR = Pattern.compile(COMMENT + ANNOTATIONS + " +public [^(]* (\\w+)\\(\\)");
    private static final Pattern BUILDER_METHOD =
            Pattern.compile(COMMENT + "(" + ANNOTATIONS + " {4}public [^(]* (\\w+)\\((.*)\\) \\{(?s:.*?)\\R {4}})");
    private static final Pattern FIELD_LINK = Pattern.compile("\\{@link \\w+#(\\w+)\\(\\) (\\w+)}");

    private final String model;
    private final Map<String, String> textByAccessor;

    private BuilderJavadoc(String model, Map<String, String> textByAccessor) {
        this.model = model;
        this.textByAccessor = textByAccessor;
    }

    /** Takes the folders of a module's generated sources, of its own sources, and of the models' base classes. */
    public static void main(String[] args) throws IOException {
        Path generated = Path.of(args[0]);
        Path sources = Path.of(args[1]);
        Map<String, String> inherited = accessorsIn(Path.of(args[2], "Model.java"));
        inherited.putAll(accessorsIn(Path.of(args[2], "Resource.java")));

        try (Stream<Path> files = Files.walk(generated)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String model = file.getFileName().toString().replaceAll("^Immutable|\\.java$", "");
                Path source = sources.resolve(generated.relativize(file)).resolveSibling(model + ".java");
                Map<String, String> texts = new HashMap<>(inherited);
                texts.putAll(accessorsIn(source));
                Files.writeString(file, new BuilderJavadoc(model, texts).rewrite(Files.readString(file)));
            }
        }
    }

    private static Map<String, String> accessorsIn(Path source) throws IOException {
        Map<String, String> texts = new HashMap<>();
        ACCESSOR.matcher(Files.readString(source)).results().forEach(accessor -> {
            String oneLine = accessor.group(1).replaceAll("\\s*\\R\\s*\\*?\\s*", " ");
            texts.put(accessor.group(2), oneLine.strip());
        });
        return texts;
    }

    private String rewrite(String implementation) {
        return BUILDER_METHOD.matcher(implementation).replaceAll(method -> {
            List<String> text = method.group(3).equals("build") ? describeBuild() : describeSetter(method);
            long height = method.group(1).lines().count();
            return Matcher.quoteReplacement(comment(text, height) + method.group(2));
        });
    }

    private List<String> describeBuild() {
        return List.of(
                "The {@link " + model + "} with the values given so far.",
                "@throws IllegalStateException if required fields are unset; it names them all");
    }

    private List<String> describeSetter(MatchResult method) {
        Matcher link = FIELD_LINK.matcher(method.group(1));
        String text = link.find() ? textByAccessor.get(link.group(1)) : null;
        if (text == null) {
            throw new IllegalStateException(model + ".Builder." + method.group(3) + " has no accessor with Javadoc");
        }
        return List.of(
                text.replace("{@link #", "{@link " + model + "#"),
                "<p>" + effect(method, link.group(2)).formatted(link.group()));
    }

    /** What a method does to its field, whose place is {@code %s}. */
    private static String effect(MatchResult method, String field) {
        String parameter = method.group(4);
        if (!method.group(3).equals(field)) {
            return "Adds to %s.";
        }
        if (parameter.startsWith("Optional<")) {
            return "Sets %s, or unsets it if given an empty {@code Optional}.";
        }
        if (parameter.contains("@Nullable")) {
            return "Sets %s, or unsets it if given null.";
        }
        if (parameter.startsWith("Iterable<") || parameter.startsWith("Map<")) {
            return "Replaces all of %s.";
        }
        return method.group(2).contains("initBits") ? "Sets %s, which is required." : "Sets %s.";
    }

    private static String comment(List<String> text, long height) {
        List<String> lines = new ArrayList<>(List.of("/**"));
        text.forEach(line -> lines.add("     * " + line));
        while (lines.size() < height - 1) {
            lines.add("     *");
        }
        lines.add("     */");
        return String.join(System.lineSeparator(), lines) + System.lineSeparator();
    }
}
