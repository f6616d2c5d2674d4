package dev.armature.batch.common.internal.formula;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;

/** What an {@code AutoScaleResult} holds. */
public record Decision(
        int dedicated, int lowPriority, String option, Map<String, String> variables, Optional<Problem> problem) {
    static final String DEFAULT_OPTION = "Requeue";
    private static final List<String> OPTIONS = List.of(DEFAULT_OPTION, "Terminate", "TaskCompletion", "RetainedData");

    /** Why a run failed. */
    public record Problem(String code, String message) {}

    static Decision of(double dedicated, double lowPriority, String option, Map<String, String> variables) {
        Map<String, String> sorted = Collections.unmodifiableMap(new TreeMap<>(variables));
        return new Decision(nodes(dedicated), nodes(lowPriority), wireValue(option), sorted, Optional.empty());
    }

    private static String wireValue(String option) {
        for (String known : OPTIONS) {
            if (known.equalsIgnoreCase(option)) {
                return known;
            }
        }
        return option;
    }

    static Decision failed(Readings readings, String code, Position position, String reason) {
        String message = "Line " + position.line() + ", Col " + position.column() + ": " + reason;
        return new Decision(
                readings.target(Setting.DEDICATED),
                readings.target(Setting.LOW_PRIORITY),
                DEFAULT_OPTION,
                Collections.emptySortedMap(),
                Optional.of(new Problem(code, message)));
    }

    static int nodes(double target) {
        return (int) Math.max(0, target);
    }

    @Override
    public String toString() {
        if (problem.isPresent()) {
            return "Failed with " + problem.get().code() + ": " + problem.get().message();
        }
        StringJoiner pairs = new StringJoiner(";")
                .add(Setting.DEDICATED.variable() + "=" + dedicated)
                .add(Setting.LOW_PRIORITY.variable() + "=" + lowPriority)
                .add(Setting.DEALLOCATION.variable() + "=" + option.toLowerCase(Locale.ROOT));
        variables.forEach((name, value) -> pairs.add(name + "=" + value));
        return pairs.toString();
    }
}
