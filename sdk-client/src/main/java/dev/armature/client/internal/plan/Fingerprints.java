package dev.armature.client.internal.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.armature.client.internal.compare.FieldChange;
import dev.armature.core.internal.json.JsonText;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/**
 * Digests of what plans change. Stored files hold them, so what goes into one is fixed for a format version: values and
 * facts, and never the wording of a message.
 */
public final class Fingerprints {
    // A hidden value may be a weak password, so each guess at it has to be slow.
    private static final int ITERATIONS = 100_000;

    private final byte[] salt;
    private final Map<String, byte[]> stretched = new ConcurrentHashMap<>();

    public Fingerprints(byte[] salt) {
        this.salt = salt.clone();
    }

    public String of(ResourcePlan<?> plan) {
        List<Object> open = new ArrayList<>(List.of(plan.action().name(), destruction(plan)));
        if (plan.nodes().isSetToRecycle()) {
            open.add("RECYCLING");
        }
        List<String> hidden = new ArrayList<>();
        List<FieldChange> changes = plan.changes().stream()
                .sorted(Comparator.comparing(FieldChange::path))
                .toList();
        for (FieldChange change : changes) {
            boolean isHidden = change.hasHiddenValue(plan.intent().choices());
            open.add(List.of(change.path(), change.effect().name(), isHidden ? "" : change.inClear()));
            if (isHidden) {
                hidden.add(change.inClear());
            }
        }
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(hidden.isEmpty() ? salt : stretch(JsonText.of(hidden)));
            return HexFormat.of().formatHex(digest.digest(JsonText.of(open).getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<Object> destruction(ResourcePlan<?> plan) {
        Losses losses = Losses.of(plan);
        boolean killsTasks = losses.ofTasks().isPresent() || plan.nodes().killsTasksByDeleting();
        List<String> children = plan.alsoDeleted().stream()
                .map(child -> child.toString().toLowerCase(Locale.ROOT))
                .sorted()
                .toList();
        return List.of(killsTasks, !losses.ofHidden().isEmpty(), children);
    }

    /** The copies of a template's loop mostly hide the same values, which are then stretched once. */
    private byte[] stretch(String hidden) throws GeneralSecurityException {
        byte[] key = stretched.get(hidden);
        if (key == null) {
            key = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                    .generateSecret(new PBEKeySpec(hidden.toCharArray(), salt, ITERATIONS, 256))
                    .getEncoded();
            stretched.put(hidden, key);
        }
        return key;
    }
}
