package dev.armature.client;

import dev.armature.client.Plan.Action;
import dev.armature.core.ArmRequest;
import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.Resource;
import dev.armature.core.ValidationException;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Redaction;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts plans into words. */
final class PlanText {
    private static final int MOST_NAMED = 5;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");
    private static final Set<String> UNSOUND = Set.of("failed", "canceled", "deleting", "leaving");

    private PlanText() {}

    static String of(Plan<?> plan) {
        List<String> lines = new ArrayList<>();
        lines.add(plan.action() + " " + subject(plan.intent()));
        plan.changes().forEach(change -> lines.add("  " + change));
        plan.uncomparedSecrets().forEach(path -> lines.add("  ? " + path + ": a secret, not compared"));
        plan.warnings().forEach(warning -> lines.add("Warning: " + warning));
        try {
            List<String> methods =
                    plan.requests().stream().map(ArmRequest::method).toList();
            lines.add("Sends " + (methods.isEmpty() ? "nothing" : String.join(", then ", methods)));
        } catch (ValidationException | IllegalStateException | IllegalArgumentException e) {
            ("Cannot be sent. " + e.getMessage()).lines().forEach(lines::add);
        }
        return lines.stream().map(PlanText::printable).collect(Collectors.joining("\n"));
    }

    static String of(Change change) {
        String sign = change.before().isEmpty() ? "+ " : change.after().isEmpty() ? "- " : "~ ";
        // An item that comes or goes shows its name itself.
        boolean named = !change.itemName().isEmpty() && !change.path().endsWith("]");
        String values = Stream.concat(change.before().stream(), change.after().stream())
                .map(PlanText::value)
                .collect(Collectors.joining(" -> "));
        String effect = switch (change.effect()) {
            case IN_PLACE -> "";
            case NEEDS_EMPTY_POOL -> "  [needs an empty pool]";
            case REPLACE -> "  [needs replacing]";
        };
        return printable(sign + change.path() + (named ? " (" + change.itemName() + ")" : "") + ": " + values + effect);
    }

    static List<String> warnings(Intent<?> intent, Action action, Findings found) {
        Resource current = intent.current();
        if (current == null) {
            return List.of();
        }
        List<String> warnings = new ArrayList<>();
        current.get("provisioningState")
                .filter(state -> UNSOUND.contains(state.toString().toLowerCase(Locale.ROOT)))
                .ifPresent(
                        state -> warnings.add("Its provisioning state is " + state + ", which a plan does not mend."));
        Set<String> idle = new LinkedHashSet<>(intent.resent());
        found.spots(Findings.Type.RESENT_SECRET)
                .forEach(secret -> secret.resent().covering().forEach(idle::remove));
        idle.forEach(path -> warnings.add("There is no secret to send again at " + path + "."));
        if (action == Action.NONE) {
            return List.copyOf(warnings);
        }
        intent.lifecycle()
                .frozenState(current)
                .ifPresent(
                        state -> warnings.add("Its state is " + state + ", so it can no longer be changed in place."));
        if (current.etag().isEmpty()) {
            warnings.add("It was read without an ETag, so a change made since then would be overwritten.");
        }
        boolean patching = found.patch(intent.lifecycle(), action) != null;
        for (String path : found.pathsSent(Findings.Type.LACKING_SECRET, patching)) {
            warnings.add("The arguments lack " + path + ". If the service holds a secret there, this plan erases it.");
        }
        return List.copyOf(warnings);
    }

    /** The resource's class and name. */
    static String subject(Intent<?> intent) {
        List<Property> address = intent.schema().address();
        Object name = Optional.ofNullable(intent.current())
                .flatMap(current -> current.get("name"))
                .orElseGet(
                        () -> Objects.toString(address.get(address.size() - 1).valueIn(intent.desired()), "(unnamed)"));
        return intent.schema().resourceClass().getSimpleName() + " " + name;
    }

    /** The first few paths, for a message that must stay short. */
    static String some(List<String> paths) {
        int more = paths.size() - MOST_NAMED;
        return more <= 0
                ? String.join(", ", paths)
                : String.join(", ", paths.subList(0, MOST_NAMED)) + " and " + more + " more";
    }

    /** One line without signatures, in which users' text cannot pass for a line of the plan or steer a terminal. */
    static String printable(String text) {
        return UNPRINTABLE.matcher(Redaction.withoutSignatures(text)).replaceAll(match -> {
            int character = match.group().codePointAt(0);
            return Matcher.quoteReplacement(character == '\n' ? "\\n" : String.format("\\u%04x", character));
        });
    }

    private static String value(Object value) {
        if (value instanceof Model model) {
            return model.toRedactedJson();
        }
        if (value instanceof JsonObject object) {
            return object.toJson();
        }
        if (value instanceof List<?> items) {
            return items.stream().map(PlanText::value).collect(Collectors.joining(", ", "[", "]"));
        }
        return value instanceof String text && !text.equals(Redaction.MASK) ? '"' + text + '"' : value.toString();
    }
}
