package dev.armature.batch.v20240701.internal;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.batch.v20240701.inputs.EnvironmentSettingArgs;
import dev.armature.batch.v20240701.inputs.ResourceFileArgs;
import dev.armature.batch.v20240701.inputs.StartTaskArgs;
import dev.armature.core.internal.rules.Distinct;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
import java.util.List;
import java.util.Optional;

/** The start task. No message shows its command line or an environment setting's value. */
final class StartTaskRules {
    private static final Rule COMMAND_REQUIRED =
            error("start-task-command-required").notInPatches();
    private static final Rule NEEDS_SHELL = warning("start-task-needs-shell");
    private static final Rule RETRY_RANGE = error("start-task-retry-range");
    private static final Rule RETRY_UNLIMITED = warning("start-task-retry-unlimited");
    private static final Rule SIZE = warning("start-task-size");
    private static final Rule ENVIRONMENT_UNIQUE = warning("environment-name-unique");

    private StartTaskRules() {}

    static void check(Site root, PoolBody pool) {
        StartTaskArgs task = pool.startTask();
        if (task == null) {
            return;
        }
        Site at = root.field("startTask");
        command(at.field("commandLine"), task);
        retries(at.field("maxTaskRetryCount"), task.maxTaskRetryCount().orElse(0));
        environment(at.field("environmentSettings"), task.environmentSettings());
        at.atMost(SIZE, characters(task), 32_768, "characters in the command line, files and environment");
        ResourceFileRules.check(at.field("resourceFiles"), task.resourceFiles(), pool);
        if (task.userIdentity().isPresent()) {
            UserRules.runAs(at.field("userIdentity"), task.userIdentity().get(), pool.users());
        }
        if (task.containerSettings().isPresent()) {
            ContainerRules.task(
                    at.field("containerSettings"), task.containerSettings().get(), pool);
        }
    }

    private static void command(Site at, StartTaskArgs task) {
        String command = task.commandLine().orElse("");
        // In a container, an empty command line runs the image's entry point.
        boolean entryPoint =
                task.commandLine().isPresent() && task.containerSettings().isPresent();
        if (command.isEmpty() && !entryPoint && hasSettings(task)) {
            at.report(COMMAND_REQUIRED, "The start task has settings but no command line. Give it one.");
        }
        // A container's entry point may itself be a shell.
        if (task.containerSettings().isEmpty() && CommandLines.lacksShell(command)) {
            at.report(
                    NEEDS_SHELL,
                    "No shell runs this, so its variables, pipes or && stay plain text. Start it with /bin/sh -c or cmd /c.");
        }
    }

    private static boolean hasSettings(StartTaskArgs task) {
        return !task.resourceFiles().isEmpty()
                || !task.environmentSettings().isEmpty()
                || task.userIdentity().isPresent()
                || task.containerSettings().isPresent()
                || task.maxTaskRetryCount().isPresent()
                || task.waitForSuccess().isPresent();
    }

    private static void retries(Site at, int retries) {
        at.atLeast(RETRY_RANGE, retries, -1);
        if (retries == -1) {
            at.report(
                    RETRY_UNLIMITED, "-1 retries for ever, so a broken node is paid for and never fails. Set a limit.");
        }
    }

    private static void environment(Site at, List<EnvironmentSettingArgs> settings) {
        Distinct names = new Distinct(ENVIRONMENT_UNIQUE);
        for (int i = 0; i < settings.size(); i++) {
            Site name = at.item(i).field("name");
            name.notEmpty(settings.get(i).name());
            names.add(name, settings.get(i).name());
        }
    }

    private static long characters(StartTaskArgs task) {
        long total = length(task.commandLine());
        for (EnvironmentSettingArgs setting : task.environmentSettings()) {
            total += setting.name().length() + length(setting.value());
        }
        for (ResourceFileArgs file : task.resourceFiles()) {
            total += length(file.httpUrl()) + length(file.storageContainerUrl()) + length(file.filePath());
        }
        return total;
    }

    private static long length(Optional<String> text) {
        return text.orElse("").length();
    }
}
