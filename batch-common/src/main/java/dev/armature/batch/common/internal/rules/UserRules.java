package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.Secret;
import dev.armature.core.internal.rules.Distinct;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;

/** User accounts, and the user that the start task runs as. */
final class UserRules {
    private static final Rule NAME_LENGTH = error("user-name-length");
    private static final Rule NAME_UNIQUE = warning("user-name-unique");
    private static final Rule UID_GID = error("user-uid-gid-together").notInPatches();
    private static final Rule WINDOWS_ON_LINUX = error("windows-user-on-linux");
    private static final Rule LINUX_ON_WINDOWS = warning("linux-user-on-windows");
    private static final Rule KEY_NOT_ENCRYPTED = warning("ssh-key-not-encrypted");
    private static final Rule KEY_NEEDS_INTER_NODE =
            warning("ssh-key-needs-inter-node").notInPatches();
    private static final Rule ONE_IDENTITY = error("user-identity-exactly-one");
    private static final Rule NAME_DECLARED =
            warning("user-identity-name-declared").notInPatches().alsoReading("userAccounts");

    static final List<Rule> RULES = List.of(
            NAME_LENGTH,
            NAME_UNIQUE,
            UID_GID,
            WINDOWS_ON_LINUX,
            LINUX_ON_WINDOWS,
            KEY_NOT_ENCRYPTED,
            KEY_NEEDS_INTER_NODE,
            ONE_IDENTITY,
            NAME_DECLARED);

    // In Base64: OpenSSH's mark, and the cipher "none" that follows it in a key with no passphrase.
    private static final String OPENSSH = "b3BlbnNzaC1rZXktdjEAAAAA";
    private static final String NO_CIPHER = "BG5vbmU";

    private UserRules() {}

    static void check(View users) {
        Os os = Os.of(users);
        Distinct names = new Distinct(NAME_UNIQUE);
        for (View user : users.items()) {
            View name = user.field("name");
            Presence.notEmpty(name);
            name.atMost(NAME_LENGTH, name.length(), 20, "characters in the name");
            names.add(name);
            View windows = user.field("windowsUserConfiguration");
            if (windows.isPresent() && os == Os.LINUX) {
                windows.report(WINDOWS_ON_LINUX, "The node agent is for Linux. Remove this.");
            }
            View linux = user.field("linuxUserConfiguration");
            if (linux.isPresent() && os == Os.WINDOWS) {
                linux.report(LINUX_ON_WINDOWS, "Windows ignores this. Remove it.");
            } else {
                linux(linux);
            }
        }
    }

    private static void linux(View user) {
        if (user.field("uid").isPresent() != user.field("gid").isPresent()) {
            user.report(UID_GID, "Only one of uid and gid is set. Set both, or neither.");
        }
        View key = user.field("sshPrivateKey");
        if (hasPassphrase(
                key.as(Secret.class).filter(Secret::isKnown).map(Secret::reveal).orElse(""))) {
            key.report(KEY_NOT_ENCRYPTED, "Nodes cannot use a key with a passphrase. Give one without.");
        }
        if (key.isSet() && !PoolRules.hasInterNodeCommunication(user)) {
            key.report(KEY_NEEDS_INTER_NODE, "The key will be ignored. Enable interNodeCommunication, or remove it.");
        }
    }

    private static boolean hasPassphrase(String key) {
        return key.contains("BEGIN ENCRYPTED")
                || key.contains("4,ENCRYPTED")
                || (key.contains(OPENSSH) && !key.contains(OPENSSH + NO_CIPHER));
    }

    /** With no identity, a task runs as an automatic user who is no administrator. */
    static boolean isKnownNotAdmin(View identity) {
        View name = identity.field("userName");
        if (!name.isSet()) {
            return !identity.field("autoUser.elevationLevel").is("Admin");
        }
        return identity.report().root().field("userAccounts").items().stream()
                .anyMatch(user -> user.field("name").is(name.text())
                        && !user.field("elevationLevel").is("Admin"));
    }

    static void runAs(View identity) {
        Presence.exactlyOne(identity, ONE_IDENTITY, "userName", "autoUser");
        View name = identity.field("userName");
        List<View> users = identity.report().root().field("userAccounts").items();
        if (name.isSet() && users.stream().noneMatch(user -> user.field("name").is(name.text()))) {
            name.report(NAME_DECLARED, "The pool has no user " + quote(name.text()) + ". Add it to userAccounts.");
        }
    }
}
