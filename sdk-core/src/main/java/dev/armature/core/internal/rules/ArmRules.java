package dev.armature.core.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.error;

import dev.armature.core.internal.json.JsonText;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** The limits that ARM sets for every service. */
public final class ArmRules {
    private static final Rule GROUP_NAME = error("resource-group-name-format").always();
    private static final Rule REQUEST_SIZE = error("request-size");
    public static final Rule GIVEN_TWICE = error("resource-given-twice");
    public static final Rule CLAIMED_TWICE = error("value-claimed-twice");

    static final List<Rule> RULES = List.of(GROUP_NAME, REQUEST_SIZE, GIVEN_TWICE, CLAIMED_TWICE);

    private static final int LARGEST_BODY = 4 * 1024 * 1024;
    // Many scripts write vowels and accents as marks.
    private static final Pattern GROUP = Pattern.compile("[\\p{L}\\p{Nd}\\p{Mn}\\p{Mc}_().-]{1,90}(?<!\\.)");
    private static final Pattern FORBIDDEN_IN_TAG = Pattern.compile("[<>%&\\\\?/\\p{Cc}]");

    private ArmRules() {}

    static void resourceGroupName(View name) {
        if (name.isPresent() && !GROUP.matcher(name.text()).matches()) {
            String advice = " Use 1 to 90 letters, digits or '-' '_' '(' ')' '.', with no '.' last.";
            name.report(GROUP_NAME, quote(name.text()) + " is not a valid name." + advice);
        }
    }

    static void requestSize(View root, long mostBytes) {
        long bytes = mostBytes <= LARGEST_BODY ? mostBytes : size(root);
        if (bytes > LARGEST_BODY) {
            View largest = root.fields().stream()
                    .reduce(root.unknown(), (one, other) -> size(other) > size(one) ? other : one);
            largest.atMost(
                    REQUEST_SIZE, bytes, LARGEST_BODY, "bytes in the request, of which this is the largest part");
        }
    }

    private static int size(View part) {
        return JsonText.of(Objects.requireNonNull(part.value())).getBytes(StandardCharsets.UTF_8).length;
    }

    /** Checks that identities are listed just when the type has {@code UserAssigned}. */
    public static void identitiesMatchType(Rule rule, View ids, boolean userAssigned) {
        if (userAssigned && !ids.isSet()) {
            ids.report(rule.notInPatches(), "The type has UserAssigned, but no identity is listed. Add one.");
        } else if (!userAssigned && ids.isSet()) {
            ids.report(rule, "The type lacks UserAssigned. Change the type, or remove these.");
        }
    }

    /** Checks tags under a service's own rule, since not every service is known to enforce the limits. */
    public static void tags(Rule rule, View map) {
        List<View> tags = map.entries();
        map.atMost(rule, tags.size(), 50, "tags");
        for (View tag : tags) {
            String name = tag.path().name();
            tag.atMost(rule, name.codePointCount(0, name.length()), 512, "characters in a tag's name");
            tag.atMost(rule, tag.length(), 256, "characters in a tag's value");
            if (FORBIDDEN_IN_TAG.matcher(name).find()) {
                String advice = " Leave out < > % & \\ ? / and control characters.";
                tag.report(rule, quote(name) + " is not a valid tag name." + advice);
            }
        }
    }
}
