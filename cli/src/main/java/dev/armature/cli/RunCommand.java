package dev.armature.cli;

import dev.armature.client.ArmClient;
import dev.armature.containerservice.common.FollowUp;
import dev.armature.containerservice.common.GateProgress;
import dev.armature.containerservice.common.RunOutcome;
import dev.armature.containerservice.common.RunProgress;
import dev.armature.containerservice.v20260601.FleetMember;
import dev.armature.containerservice.v20260601.FleetMembers;
import dev.armature.containerservice.v20260601.Gates;
import dev.armature.containerservice.v20260601.UpdateRun;
import dev.armature.containerservice.v20260601.UpdateRunArgs;
import dev.armature.containerservice.v20260601.UpdateRuns;
import dev.armature.containerservice.v20260601.enums.TargetType;
import dev.armature.containerservice.v20260601.inputs.SkipTargetArgs;
import dev.armature.core.ArmRequest;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Starts, stops and steers an update run. Each shows what it would do, and asks.",
        subcommands = {
            RunCommand.Start.class,
            RunCommand.Stop.class,
            RunCommand.Approve.class,
            RunCommand.Skip.class,
            RunCommand.Rerun.class
        },
        footer = "%nExample:%n  armature run approve $RUN_ID --gate \"Change board\"")
final class RunCommand {
    private static final int MOST_NAMED = 20;

    /** Reads the run, and does something with it. */
    abstract static class Action extends BaseCommand {
        @Parameters(paramLabel = "ID", description = "The run's id.")
        String id = "";

        @Mixin
        Consent consent = new Consent();

        @Mixin
        Connection connection = new Connection();

        abstract int on(UpdateRun run, ArmClient arm);

        @Override
        final int run() {
            ArmRequest<UpdateRun> read = UpdateRuns.get(ResourceId.parse(id));
            understood();
            return on(connection.client().send(read), connection.client());
        }
    }

    /** An action that ends in starting a run. */
    abstract static class Starting extends Action {
        @Option(names = "--watch", description = "Follows the run to its end, and fails unless it succeeds.")
        boolean watch;

        List<FleetMember> membersBeside(UpdateRun run, ArmClient arm) {
            return arm.list(FleetMembers.list(run.id().parent().orElseThrow())).toList();
        }

        int start(ResourceId run, ArmClient arm) {
            UpdateRun started = arm.send(UpdateRuns.start(run));
            print("Started " + Wording.escaped(run.toString()));
            if (!watch) {
                return FINE;
            }
            RunProgress last = new RunWatch(this, OutputFormat.TEXT).until(arm, run, UpdateRuns.finishedSince(started));
            return last.outcome() == RunOutcome.SUCCEEDED ? FINE : FAILED;
        }
    }

    @Command(
            name = "start",
            description = "Shows whom the run reaches, and starts it, or restarts it after a stop or a failure.",
            sortOptions = false)
    static final class Start extends Starting {
        @Override
        int on(UpdateRun run, ArmClient arm) {
            print(run.progress());
            run.progress().target().ifPresent(target -> print("Upgrades to " + Wording.oneLine(target)));
            print(run.preflight(membersBeside(run, arm)));
            requireConsent(consent, "Start");
            return start(run.id(), arm);
        }
    }

    @Command(
            name = "stop",
            description = "Stops the run, once the upgrades that are under way have ended.",
            sortOptions = false)
    static final class Stop extends Action {
        @Override
        int on(UpdateRun run, ArmClient arm) {
            print(run.progress());
            requireConsent(consent, "Stop");
            print(arm.send(UpdateRuns.stop(run.id())).progress());
            return FINE;
        }
    }

    @Command(
            name = "approve",
            description = "Opens a gate that the run waits at. That cannot be undone.",
            sortOptions = false)
    static final class Approve extends Action {
        @Option(
                names = "--gate",
                paramLabel = "NAME",
                description = "A gate's name or GUID, or its stage or group. It is needed where several are pending.")
        List<String> names = new ArrayList<>();

        @Override
        int on(UpdateRun run, ArmClient arm) {
            RunProgress progress = run.progress();
            if (names.isEmpty() && progress.pendingGates().size() > 1) {
                tell("Say which with --gate NAME.");
            }
            List<GateProgress> gates = names.isEmpty()
                    ? List.of(progress.pendingGate(null))
                    : names.stream().map(progress::pendingGate).distinct().toList();
            gates.forEach(gate -> print("Opens " + gate.describe()));
            requireConsent(consent, "Approve");
            for (GateProgress gate : gates) {
                arm.send(Gates.approve(gate.id().orElseThrow()));
                print("Approved " + gate.describe());
            }
            return FINE;
        }
    }

    @Command(
            name = "skip",
            description = "Leaves members, groups, stages or waits out of the run. That cannot be undone.",
            sortOptions = false)
    static final class Skip extends Action {
        @Option(names = "--member", paramLabel = "NAME", split = ",", description = "Members to skip.")
        List<String> members = new ArrayList<>();

        @Option(names = "--group", paramLabel = "NAME", split = ",", description = "Groups to skip.")
        List<String> groups = new ArrayList<>();

        @Option(names = "--stage", paramLabel = "NAME", split = ",", description = "Stages to skip.")
        List<String> stages = new ArrayList<>();

        @Option(names = "--wait-after", paramLabel = "STAGE", split = ",", description = "Stages whose wait to skip.")
        List<String> waits = new ArrayList<>();

        @Override
        int on(UpdateRun run, ArmClient arm) {
            List<SkipTargetArgs> targets = new ArrayList<>();
            members.forEach(name -> targets.add(SkipTargetArgs.of(TargetType.MEMBER, name)));
            groups.forEach(name -> targets.add(SkipTargetArgs.of(TargetType.GROUP, name)));
            stages.forEach(name -> targets.add(SkipTargetArgs.of(TargetType.STAGE, name)));
            waits.forEach(name -> targets.add(SkipTargetArgs.of(TargetType.AFTER_STAGE_WAIT, name)));
            if (targets.isEmpty()) {
                throw mistake("Say what to skip, with --member, --group, --stage or --wait-after");
            }
            RunProgress progress = run.progress();
            List<String> left = targets.stream()
                    .flatMap(target -> progress.skippedWith(target.type().toString(), target.name()).stream())
                    .map(member -> Wording.oneLine(member.name()))
                    .distinct()
                    .toList();
            waits.forEach(stage -> print("Skips the wait after " + Wording.oneLine(stage)));
            print("Leaves out " + Wording.counted(left.size(), "member")
                    + (left.isEmpty() ? "" : ": " + Wording.some(left, MOST_NAMED)));
            requireConsent(consent, "Skip");
            print(arm.send(UpdateRuns.skip(run.id(), targets)).progress());
            return FINE;
        }
    }

    @Command(
            name = "rerun",
            description = "Makes and starts a new run for the members that an ended one left behind.",
            sortOptions = false)
    static final class Rerun extends Starting {
        @Option(
                names = "--name",
                paramLabel = "NAME",
                description = "The new run's name. By default, the old one's with -rerun.")
        @Nullable
        String name;

        @Override
        int on(UpdateRun run, ArmClient arm) {
            Optional<FollowUp<UpdateRunArgs>> rest = run.followUp(name == null ? run.name() + "-rerun" : name);
            if (rest.isEmpty()) {
                print("The run left nobody behind.");
                return FINE;
            }
            UpdateRunArgs args = rest.get().args();
            String subscription = run.id().subscriptionId();
            if (arm.find(UpdateRuns.get(args.id(subscription))).isPresent()) {
                throw new IllegalArgumentException("The fleet has a run "
                        + args.id(subscription).name() + " already. Start that one, or give another name with --name");
            }
            ArmRequest<UpdateRun> create =
                    UpdateRuns.createOrUpdate(subscription, args).ifAbsent();
            print(rest.get());
            requireConsent(consent, "Make and start it");
            return start(arm.send(create).id(), arm);
        }
    }
}
