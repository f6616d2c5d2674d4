package dev.armature.batch.v20240701.internal;

import static dev.armature.batch.v20240701.internal.Fields.hasSecret;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;
import static dev.armature.core.internal.rules.Text.quote;

import dev.armature.batch.v20240701.inputs.LinuxUserConfigurationArgs;
import dev.armature.batch.v20240701.inputs.UserAccountArgs;
import dev.armature.batch.v20240701.inputs.UserIdentityArgs;
import dev.armature.core.Secret;
import dev.armature.core.internal.rules.Distinct;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
import dev.armature.core.internal.rules.Text;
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
            warning("user-identity-name-declared").notInPatches();

    private static final List<String> IDENTITIES = List.of("userName", "autoUser");
    // In Base64: OpenSSH's mark, and the cipher "none" that follows it in a key with no passphrase.
    private static final String OPENSSH = "b3BlbnNzaC1rZXktdjEAAAAA";
    private static final String NO_CIPHER = "BG5vbmU";

    private UserRules() {}

    static void check(Site list, PoolBody pool) {
        Distinct names = new Distinct(NAME_UNIQUE);
        for (int i = 0; i < pool.users().size(); i++) {
            Site at = list.item(i);
            UserAccountArgs user = pool.users().get(i);
            at.field("name").notEmpty(user.name());
            at.field("name").atMost(NAME_LENGTH, Text.length(user.name()), 20, "characters in the name");
            names.add(at.field("name"), user.name());
            if (user.windowsUserConfiguration().isPresent() && pool.os() == Os.LINUX) {
                at.field("windowsUserConfiguration")
                        .report(WINDOWS_ON_LINUX, "The node agent is for Linux. Remove this.");
            }
            if (user.linuxUserConfiguration().isPresent()) {
                linux(
                        at.field("linuxUserConfiguration"),
                        user.linuxUserConfiguration().get(),
                        pool);
            }
        }
    }

    private static void linux(Site at, LinuxUserConfigurationArgs user, PoolBody pool) {
        if (pool.os() == Os.WINDOWS) {
            at.report(LINUX_ON_WINDOWS, "Windows ignores this. Remove it.");
            return;
        }
        if (user.uid().isPresent() != user.gid().isPresent()) {
            at.report(UID_GID, "Only one of uid and gid is set. Set both, or neither.");
        }
        if (!hasSecret(user.sshPrivateKey())) {
            return;
        }
        if (hasPassphrase(user.sshPrivateKey().orElseThrow())) {
            at.field("sshPrivateKey")
                    .report(KEY_NOT_ENCRYPTED, "Nodes cannot use a key with a passphrase. Give one without.");
        }
        if (!pool.interNode()) {
            at.field("sshPrivateKey")
                    .report(
                            KEY_NEEDS_INTER_NODE,
                            "The key will be ignored. Enable interNodeCommunication, or remove it.");
        }
    }

    private static boolean hasPassphrase(Secret secret) {
        String key = secret.isKnown() ? secret.reveal() : "";
        return key.contains("BEGIN ENCRYPTED")
                || key.contains("4,ENCRYPTED")
                || (key.contains(OPENSSH) && !key.contains(OPENSSH + NO_CIPHER));
    }

    static void runAs(Site at, UserIdentityArgs identity, List<UserAccountArgs> users) {
        String name = identity.userName().orElse("");
        at.exactlyOne(
                ONE_IDENTITY, IDENTITIES, !name.isEmpty(), identity.autoUser().isPresent());
        if (!name.isEmpty() && !isDeclared(name, users)) {
            at.field("userName")
                    .report(NAME_DECLARED, "The pool has no user " + quote(name) + ". Add it to userAccounts.");
        }
    }

    private static boolean isDeclared(String name, List<UserAccountArgs> users) {
        for (UserAccountArgs user : users) {
            if (user.name().equalsIgnoreCase(name)) {
                return true;
            }
        }
        return false;
    }
}
