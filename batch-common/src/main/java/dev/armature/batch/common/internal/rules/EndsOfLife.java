package dev.armature.batch.common.internal.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The table in {@code ends-of-life.txt}. A warning reads the same before and after its date, so it needs no clock. */
final class EndsOfLife {
    private record Row(Pattern values, String warning) {}

    private static final Map<String, List<Row>> BY_RULE = read();

    private EndsOfLife() {}

    /** What to say of a value that the table has under this rule. */
    static Optional<String> warning(Rule rule, String value) {
        for (Row row : requireNonNull(BY_RULE.get(rule.id()))) {
            if (row.values().matcher(value).matches()) {
                return Optional.of(row.warning());
            }
        }
        return Optional.empty();
    }

    static void check(Rule rule, View at) {
        if (at.isSet()) {
            warning(rule, at.text()).ifPresent(message -> at.report(rule, message));
        }
    }

    private static Map<String, List<Row>> read() {
        Map<String, List<Row>> rows = new HashMap<>();
        try (InputStream table = requireNonNull(EndsOfLife.class.getResourceAsStream("ends-of-life.txt"))) {
            for (String line : new String(table.readAllBytes(), UTF_8).lines().toList()) {
                if (!line.isEmpty() && !line.startsWith("#")) {
                    String[] cells = line.split(" ; ", -1);
                    String warning = "Support for " + cells[2] + " ends " + cells[3] + " (" + cells[5] + "). Use "
                            + cells[4] + ".";
                    rows.computeIfAbsent(cells[0], rule -> new ArrayList<>())
                            .add(new Row(Pattern.compile(cells[1], Pattern.CASE_INSENSITIVE), warning));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return rows;
    }
}
