package dev.armature.core.internal.rules;

import static dev.armature.core.internal.rules.Text.quote;

import java.util.List;
import java.util.Map;

/** The limits that ARM sets for every service. */
public final class ArmRules {
    private static final Rule GROUP_NAME =
            Rule.error("resource-group-name-format").always();

    private static final String IDENTITIES = "userAssignedIdentities";

    private ArmRules() {}

    static void resourceGroupName(Site at, String name) {
        if (!isGroupName(name)) {
            at.report(
                    GROUP_NAME,
                    quote(name) + " is not a valid name. Use 1 to 90 letters, digits or '-' '_' '(' ')' '.', with no"
                            + " '.' last.");
        }
    }

    private static boolean isGroupName(String name) {
        if (name.isEmpty() || Text.length(name) > 90 || name.endsWith(".")) {
            return false;
        }
        for (int i = 0, c; i < name.length(); i += Character.charCount(c)) {
            c = name.codePointAt(i);
            if (!Character.isLetterOrDigit(c) && "-_().".indexOf(c) < 0 && !isPartOfLetter(c)) {
                return false;
            }
        }
        return true;
    }

    /** Many scripts write vowels and accents as marks. */
    private static boolean isPartOfLetter(int c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    public static void identityIds(Rule rule, Site identity, List<String> ids) {
        for (int i = 0; i < ids.size(); i++) {
            identity.field(IDENTITIES).item(i).id(rule, ids.get(i), IdFormat.IDENTITY);
        }
    }

    /** Checks that identities are listed just when the type has {@code UserAssigned}. */
    public static void identitiesMatchType(Rule rule, Site identity, boolean userAssigned, List<String> ids) {
        Site at = identity.field(IDENTITIES);
        if (userAssigned && ids.isEmpty()) {
            at.report(rule.notInPatches(), "The type has UserAssigned, but no identity is listed. Add one.");
        } else if (!userAssigned && !ids.isEmpty()) {
            at.report(rule, "The type lacks UserAssigned. Change the type, or remove these.");
        }
    }

    /** Checks tags under a service's own rule, since not every service is known to enforce the limits. */
    public static void tags(Rule rule, Site at, Map<String, String> tags) {
        at.atMost(rule, tags.size(), 50, "tags");
        for (Map.Entry<String, String> tag : tags.entrySet()) {
            String name = tag.getKey();
            at.key(name).atMost(rule, Text.length(name), 512, "characters in a tag's name");
            at.key(name).atMost(rule, Text.length(tag.getValue()), 256, "characters in a tag's value");
            if (hasForbiddenCharacter(name)) {
                at.key(name)
                        .report(
                                rule,
                                quote(name) + " is not a valid tag name. Leave out < > % & \\ ? / and control"
                                        + " characters.");
            }
        }
    }

    private static boolean hasForbiddenCharacter(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (!Text.isAlphanumeric(c) && ("<>%&\\?/".indexOf(c) >= 0 || Character.isISOControl(c))) {
                return true;
            }
        }
        return false;
    }
}
