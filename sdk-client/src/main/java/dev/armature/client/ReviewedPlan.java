package dev.armature.client;

import dev.armature.client.internal.compare.Intent;
import dev.armature.client.internal.plan.Fingerprints;
import dev.armature.client.internal.plan.Refusals;
import dev.armature.client.internal.plan.ResourcePlan;
import dev.armature.core.JsonObject;
import dev.armature.core.JsonReadException;
import dev.armature.core.Resource;
import dev.armature.core.ResourceId;
import dev.armature.core.ValidationException;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.json.Documents;
import dev.armature.core.internal.json.JsonText;
import dev.armature.core.internal.json.Trees;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A fingerprint of what a set of plans changes, to keep from a review until the work is done. It holds ids and salted
 * digests, and no value or request. Every later release reads its JSON.
 */
public final class ReviewedPlan {
    private static final String FORMAT = "armature-reviewed-plan";
    private static final int FORMAT_VERSION = 1;
    private static final int SALT_BYTES = 16;

    /** @param withheld the secrets that the review did without, whose values are therefore free */
    private record Entry(String action, List<String> withheld, String digest) {}

    private final byte[] salt;
    private final Map<ResourceId, Entry> entries;

    private ReviewedPlan(byte[] salt, Map<ResourceId, Entry> entries) {
        this.salt = salt;
        this.entries = entries;
    }

    /**
     * The fingerprint of these plans' changes, hidden values included.
     *
     * @throws PlanRefusedException if they could not be applied even with all their secrets
     * @throws ValidationException if a request breaks a rule
     */
    public static ReviewedPlan of(PlanSet plans) {
        Refusals.checkButForSecrets(plans.whole());
        byte[] salt = new byte[SALT_BYTES];
        new SecureRandom().nextBytes(salt);
        Fingerprints fingerprints = new Fingerprints(salt);
        Map<ResourceId, Entry> entries = new LinkedHashMap<>();
        for (ResourcePlan<?> plan : changing(plans)) {
            Intent<?> intent = plan.intent();
            entries.put(
                    intent.target(),
                    new Entry(plan.action().name(), intent.choices().unsupplied(), fingerprints.of(plan)));
        }
        return new ReviewedPlan(salt, entries);
    }

    /** Reads a file that holds what {@link #toJson()} gave, and throws as {@link #fromJson} does. */
    public static ReviewedPlan read(Path file) {
        return of(Documents.object(file));
    }

    /**
     * Reads what {@link #toJson()} gave.
     *
     * @throws JsonReadException if the text is not a JSON object
     * @throws IllegalArgumentException if it is not a reviewed plan, is damaged, or is of a later format
     */
    public static ReviewedPlan fromJson(String json) {
        return of(JsonObject.parse(json));
    }

    private static ReviewedPlan of(JsonObject root) {
        if (!FORMAT.equals(root.get("format"))) {
            throw new IllegalArgumentException("This is not a reviewed plan");
        }
        if (member(root, "formatVersion", Number.class).intValue() != FORMAT_VERSION) {
            throw new IllegalArgumentException("This reviewed plan is of a later release of Armature");
        }
        Map<ResourceId, Entry> entries = new LinkedHashMap<>();
        for (Object item : member(root, "resources", List.class)) {
            List<?> withheld = member(item, "withheld", List.class);
            entries.put(
                    ResourceId.parse(member(item, "id", String.class)),
                    new Entry(
                            member(item, "action", String.class),
                            withheld.stream().map(String::valueOf).toList(),
                            member(item, "digest", String.class)));
        }
        return new ReviewedPlan(HexFormat.of().parseHex(member(root, "salt", String.class)), entries);
    }

    private static <T> T member(@Nullable Object object, String key, Class<T> type) {
        Object value = Trees.member(object, key);
        if (!type.isInstance(value)) {
            throw new IllegalArgumentException("This reviewed plan is damaged: it lacks a proper " + key);
        }
        return type.cast(value);
    }

    /**
     * Makes sure that these plans change just what was reviewed. A secret that the review did without may have any value.
     *
     * @throws PlanRefusedException naming each resource whose changes differ
     */
    public void check(PlanSet plans) {
        Fingerprints fingerprints = new Fingerprints(salt);
        Map<ResourceId, Entry> unmatched = new LinkedHashMap<>(entries);
        List<String> differences = new ArrayList<>();
        for (ResourcePlan<?> plan : changing(plans)) {
            ResourceId id = plan.intent().target();
            Entry reviewed = unmatched.remove(id);
            if (reviewed == null) {
                differences.add(id + " has changes, and had none");
            } else if (!matches(plan, reviewed, fingerprints)) {
                differences.add(id + " has other changes");
            }
        }
        unmatched.keySet().forEach(id -> differences.add(id + " had changes, and has none"));
        if (!differences.isEmpty()) {
            throw new PlanRefusedException(differences.stream()
                    .map(Wording::escaped)
                    .collect(Collectors.joining(
                            "\n  ", "Nothing was changed, because this is not the plan that was reviewed:\n  ", "")));
        }
    }

    private static <R extends Resource> boolean matches(
            ResourcePlan<R> plan, Entry reviewed, Fingerprints fingerprints) {
        if (!reviewed.withheld().stream().allMatch(plan.intent()::hidesValueAt)) {
            return false;
        }
        ResourcePlan<R> asReviewed = plan.with(plan.intent().withholding(reviewed.withheld()));
        return fingerprints.of(asReviewed).equals(reviewed.digest())
                && asReviewed.omits(plan).isEmpty();
    }

    private static List<ResourcePlan<?>> changing(PlanSet plans) {
        return plans.whole().stream()
                .filter(plan -> plan.action() != Plan.Action.NONE)
                .toList();
    }

    /** The text to store. */
    public String toJson() {
        List<Map<String, Object>> resources = new ArrayList<>();
        entries.forEach((id, entry) -> resources.add(new TreeMap<>(Map.of(
                "id",
                id.toString(),
                "action",
                entry.action(),
                "withheld",
                entry.withheld(),
                "digest",
                entry.digest()))));
        Map<String, Object> root = new LinkedHashMap<>();
        root.put("format", FORMAT);
        root.put("formatVersion", FORMAT_VERSION);
        root.put("salt", HexFormat.of().formatHex(salt));
        root.put("resources", resources);
        return JsonText.of(root, JsonText.Option.INDENTED);
    }
}
