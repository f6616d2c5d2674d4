package dev.armature.cli;

import dev.armature.client.ArmClient;
import dev.armature.client.PlanRefusedException;
import dev.armature.containerservice.common.FollowUp;
import dev.armature.containerservice.common.GateProgress;
import dev.armature.containerservice.common.Preflight;
import dev.armature.containerservice.common.Progress;
import dev.armature.containerservice.common.RunOutcome;
import dev.armature.containerservice.common.RunProgress;
import dev.armature.containerservice.common.UpdatePhase;
import dev.armature.containerservice.common.WaitProgress;
import dev.armature.containerservice.v20260601.FleetMember;
import dev.armature.containerservice.v20260601.FleetMembers;
import dev.armature.containerservice.v20260601.FleetUpdateStrategies;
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
    private static final String ID_FORM =
            "/subscriptions/SUBSCRIPTION/resourceGroups/GROUP/providers/Microsoft.ContainerService/fleets/FLEET/updateRuns/NAME";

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
            if (!CommonOptions.isId(id) || !ResourceId.parse(id).armType().equalsIgnoreCase(UpdateRun.TYPE.armType())) {
                throw mistake("Expected a run's id, as apply prints it, not " + Wording.quote(id) + ". Its form is "
                        + ID_FORM);
            }
            ArmRequest<UpdateRun> read = UpdateRuns.get(ResourceId.parse(id));
            understood();
            return on(connection.client().send(read), connection.client());
        }
    }

    /** An action that ends in starting a run. */
    abstract static class Starting extends Action {
        @Option(names = "--watch", description = "Follows the run to its end, and fails unless it succeeds.")
        boolean watch;

        @Option(
                names = "--allow-outdated",
                description = "Goes on although the strategy or the members have changed since the run was made.")
        boolean allowsOutdated;

        Preflight preflight(UpdateRun run, ArmClient arm) {
            List<FleetMember> members =
                    arm.list(FleetMembers.list(run.id().parent().orElseThrow())).toList();
            return run.updateStrategyId()
                    .filter(strategy -> !strategy.isEmpty())
                    .flatMap(strategy -> arm.find(FleetUpdateStrategies.get(ResourceId.parse(strategy))))
                    .map(strategy -> run.preflight(members, strategy))
                    .orElseGet(() -> run.preflight(members));
        }

        void refuseAsOutdated(UpdateRun run) {
            if (allowsOutdated) {
                return;
            }
            String remedy = run.progress().phase() == UpdatePhase.NOT_STARTED
                    ? "For a current run, delete this one and apply its file again: "
                            + connection.command("delete", run.id().toString())
                    : "For a current run, give it another name in its file, and apply that.";
            throw new PlanRefusedException("Nothing was started: the run is out of date.\n" + remedy
                    + "\nTo go on with the stages and gates that it has, give --allow-outdated");
        }

        int start(ResourceId run, ArmClient arm) {
            UpdateRun started = arm.send(UpdateRuns.start(run));
            print("Started " + Wording.escaped(run.toString()));
            if (!watch) {
                return FINE;
            }
            RunProgress last =
                    new RunWatch(this, connection, OutputFormat.TEXT).until(run, UpdateRuns.finishedSince(started));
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
            Preflight preflight = preflight(run, arm);
            print(preflight);
            if (!preflight.outdated().isEmpty()) {
                refuseAsOutdated(run);
            }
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
            show(targets.stream()
                    .flatMap(target -> progress.skippedWith(target.type().toString(), target.name()).stream())
                    .distinct()
                    .toList());
            requireConsent(consent, "Skip");
            print(arm.send(UpdateRuns.skip(run.id(), targets)).progress());
            return FINE;
        }

        private void show(List<Progress> skipped) {
            List<String> left = new ArrayList<>();
            for (Progress part : skipped) {
                if (part instanceof GateProgress gate) {
                    print("Skips " + gate.describe());
                } else if (part instanceof WaitProgress) {
                    print("Skips the wait after " + Wording.oneLine(part.name()));
                } else {
                    left.add(Wording.oneLine(part.name()));
                }
            }
            if (!left.isEmpty()) {
                print("Leaves out " + Wording.counted(left.size(), "member") + ": " + Wording.some(left, MOST_NAMED));
            }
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
            Preflight preflight = preflight(run, arm);
            preflight.outdated().forEach(change -> print("Changed since the old run was made. " + change));
            if (preflight.isStrategyOutdated()) {
                refuseAsOutdated(run);
            } else if (!preflight.outdated().isEmpty()) {
                print("The new run takes the members of its groups as they are now, whatever the old one had.");
            }
            requireConsent(consent, "Make and start it");
            return start(arm.send(create).id(), arm);
        }
    }
}
