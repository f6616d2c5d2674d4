package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.rules.Distinct;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;

/** The start task. No message shows its command line or an environment setting's value. */
final class StartTaskRules {
    private static final Rule COMMAND_REQUIRED =
            error("start-task-command-required").notInPatches();
    private static final Rule PATCHED_WHOLE = warning("start-task-patched-whole");
    private static final Rule NEEDS_SHELL = warning("start-task-needs-shell");
    private static final Rule RETRY_RANGE = error("start-task-retry-range");
    private static final Rule RETRY_UNLIMITED = warning("start-task-retry-unlimited");
    private static final Rule SIZE = warning("start-task-size");
    private static final Rule ENVIRONMENT_UNIQUE = warning("environment-name-unique");
    private static final Rule NEEDS_QUOTES = warning("start-task-needs-quotes");
    private static final Rule FOR_OTHER_OS = warning("start-task-for-other-os");
    private static final Rule NEEDS_ADMIN =
            warning("start-task-needs-admin").alsoReading("startTask.userIdentity", "startTask.containerSettings");

    static final List<Rule> RULES = List.of(
            COMMAND_REQUIRED,
            PATCHED_WHOLE,
            NEEDS_SHELL,
            RETRY_RANGE,
            RETRY_UNLIMITED,
            SIZE,
            ENVIRONMENT_UNIQUE,
            NEEDS_QUOTES,
            FOR_OTHER_OS,
            NEEDS_ADMIN);

    private static final List<String> SETTINGS = List.of(
            "resourceFiles",
            "environmentSettings",
            "userIdentity",
            "containerSettings",
            "maxTaskRetryCount",
            "waitForSuccess");

    private StartTaskRules() {}

    static void check(View task, IdentityRules identities) {
        command(task);
        system(task.field("commandLine"));
        retries(task.field("maxTaskRetryCount"));
        environment(task.field("environmentSettings"));
        task.atMost(SIZE, characters(task), 32_768, "characters in the command line, files and environment");
        ResourceFileRules.check(task.field("resourceFiles"), identities);
        UserRules.runAs(task.field("userIdentity"));
        ContainerRules.task(task.field("containerSettings"), identities);
    }

    private static void command(View task) {
        View command = task.field("commandLine");
        boolean inContainer = task.field("containerSettings").isPresent();
        // In a container, an empty command line runs the image's entry point.
        boolean runsSomething = inContainer ? command.isPresent() : command.isSet();
        if (!runsSomething
                && SETTINGS.stream().anyMatch(name -> task.field(name).isSet())) {
            command.report(COMMAND_REQUIRED, "The start task has settings but no command line. Give it one.");
            if (task.report().isPatch()) {
                task.report(
                        PATCHED_WHOLE,
                        "This looks like part of a start task, but a patch replaces it whole. Give all of it.");
            }
        }
        // A container's entry point may itself be a shell.
        if (!inContainer && CommandLines.lacksShell(command.text())) {
            command.report(
                    NEEDS_SHELL,
                    "No shell runs this, so its variables, pipes or && stay plain text. Start it with /bin/sh -c or cmd /c.");
        }
        if (CommandLines.lacksQuotes(command.text())) {
            command.report(
                    NEEDS_QUOTES, "The shell runs only the first word after -c. Put the whole script in quotes.");
        }
        if (!inContainer
                && CommandLines.usesSudo(command.text())
                && UserRules.isKnownNotAdmin(task.field("userIdentity"))) {
            command.report(
                    NEEDS_ADMIN,
                    "This uses sudo, which fails for a user who is no administrator. Set the user's elevationLevel to Admin.");
        }
    }

    private static void system(View command) {
        Os needed = CommandLines.systemOf(command.text());
        if (needed == Os.LINUX && Os.of(command) == Os.WINDOWS) {
            command.report(
                    FOR_OTHER_OS,
                    "This starts a program of Linux, and the node agent is for Windows. Start it with cmd /c.");
        } else if (needed == Os.WINDOWS && Os.of(command) == Os.LINUX) {
            command.report(
                    FOR_OTHER_OS,
                    "This starts a program of Windows, and the node agent is for Linux. Start it with /bin/sh -c.");
        }
    }

    private static void retries(View retries) {
        retries.atLeast(RETRY_RANGE, -1);
        if (retries.numberOr(0) == -1) {
            retries.report(
                    RETRY_UNLIMITED, "-1 retries for ever, so a broken node is paid for and never fails. Set a limit.");
        }
    }

    private static void environment(View settings) {
        Distinct names = new Distinct(ENVIRONMENT_UNIQUE);
        for (View setting : settings.items()) {
            Presence.notEmpty(setting.field("name"));
            names.add(setting.field("name"));
        }
    }

    private static long characters(View task) {
        return task.field("commandLine").text().length()
                + characters(task.field("environmentSettings"), List.of("name", "value"))
                + characters(task.field("resourceFiles"), List.of("httpUrl", "storageContainerUrl", "filePath"));
    }

    private static long characters(View list, List<String> fields) {
        return list.items().stream()
                .flatMap(item -> fields.stream().map(item::field))
                .mapToLong(field -> field.text().length())
                .sum();
    }
}
