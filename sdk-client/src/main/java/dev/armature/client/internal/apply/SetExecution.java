package dev.armature.client.internal.apply;

import dev.armature.client.Plan.Action;
import dev.armature.client.internal.plan.ResourcePlan;
import dev.armature.client.internal.plan.Turn;
import dev.armature.core.ArmException;
import dev.armature.core.Resource;
import dev.armature.core.internal.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries out the plans of a set, turn by turn. After a failure it begins no other. */
public final class SetExecution {
    private static final int MOST_NAMED = 20;

    private final Site site;
    private final List<Job> jobs = new ArrayList<>();

    private SetExecution(Site site, List<ResourcePlan<?>> listed) {
        this.site = site;
        List<ResourcePlan<?>> fresh = Recheck.of(site.arm(), listed);
        for (int i = 0; i < listed.size(); i++) {
            jobs.add(new Job(listed.get(i), fresh.get(i)));
        }
    }

    /** The resources, in the order of their plans. */
    public static List<Resource> run(Site site, List<ResourcePlan<?>> listed) {
        SetExecution set = new SetExecution(site, listed);
        List<Job> work =
                set.jobs.stream().filter(job -> !job.execution.isOver()).toList();
        try {
            set.takeTurns(work);
        } catch (ArmException e) {
            throw work.size() > 1 ? Retelling.of(e, account(work, e)) : e;
        }
        return set.jobs.stream().<Resource>map(job -> job.execution.result()).toList();
    }

    private void takeTurns(List<Job> work) {
        SortedMap<Turn, List<Job>> turns = work.stream()
                .collect(Collectors.groupingBy(job -> Turn.of(job.plan), TreeMap::new, Collectors.toList()));
        turns.forEach((turn, together) -> {
            if (turn.isTakenAlone()) {
                for (Job job : together) {
                    checkAgain(List.of(job), work);
                    job.attempt(Execution::finish);
                }
            } else {
                if (turn.stage() == Turn.Stage.ASKS_FOR_NODES) {
                    checkAgain(together, work);
                }
                makeWay(together);
                sideBySide(together, Execution::write);
            }
        });
        // No wait for nodes holds up a write.
        sideBySide(work, Execution::finish);
    }

    /** Reads the next resources again once work has begun: hours may have passed, and nodes come without a new ETag. */
    private void checkAgain(List<Job> next, List<Job> work) {
        if (work.stream().anyMatch(job -> job.execution.hasBegun())) {
            List<ResourcePlan<?>> fresh = Recheck.of(
                    site.arm(),
                    next.stream().<ResourcePlan<?>>map(job -> job.listed).toList());
            for (int i = 0; i < next.size(); i++) {
                next.get(i).startFrom(fresh.get(i));
            }
        }
    }

    /** Deletes the resources that hold what others are to have, such as members that swap clusters. */
    private void makeWay(List<Job> together) {
        Set<Optional<String>> wanted = together.stream()
                .filter(job -> job.plan.action() != Action.DELETE)
                .map(job -> job.plan.intent().lifecycle().exclusiveValue(job.plan.merged()))
                .filter(Optional::isPresent)
                .collect(Collectors.toSet());
        List<Job> inTheWay = together.stream()
                .filter(job -> job.plan.deletes())
                .filter(job -> wanted.contains(job.plan
                        .intent()
                        .lifecycle()
                        .exclusiveValue(job.plan.intent().existing())))
                .toList();
        sideBySide(inTheWay, Execution::makeWay);
    }

    private static void sideBySide(List<Job> jobs, Consumer<Execution<?>> work) {
        SideBySide.run(jobs.stream()
                .filter(job -> !job.execution.isOver())
                .<Runnable>map(job -> () -> job.attempt(work))
                .toList());
    }

    private static String account(List<Job> work, ArmException first) {
        List<String> lines = new ArrayList<>();
        work.stream()
                .flatMap(job -> Stream.ofNullable(job.failure))
                .filter(failure -> !failure.equals(first))
                .limit(MOST_NAMED)
                .forEach(failure -> lines.add(String.valueOf(failure.getMessage())));
        Map<Outcome, List<String>> subjects = work.stream()
                .collect(Collectors.groupingBy(
                        Job::outcome,
                        TreeMap::new,
                        Collectors.mapping(job -> job.plan.intent().subject(), Collectors.toList())));
        subjects.forEach((outcome, names) -> lines.add(outcome.words + ": " + Wording.some(names, MOST_NAMED)));
        return String.join("\n", lines);
    }

    private enum Outcome {
        DONE("Applied"),
        FAILED("Failed"),
        UNFINISHED("Begun, and not finished"),
        NOT_BEGUN("Not begun");

        private final String words;

        Outcome(String words) {
            this.words = words;
        }
    }

    /** One plan of the set. Only one thread at a time works on it. */
    private final class Job {
        private final ResourcePlan<?> listed;
        private final ResourcePlan<?> plan;
        private Execution<?> execution;
        private @Nullable RuntimeException failure;

        Job(ResourcePlan<?> listed, ResourcePlan<?> plan) {
            this.listed = listed;
            this.plan = plan;
            execution = new Execution<>(site, listed, plan);
        }

        void startFrom(ResourcePlan<?> fresh) {
            execution = new Execution<>(site, listed, fresh);
        }

        void attempt(Consumer<Execution<?>> work) {
            try {
                work.accept(execution);
            } catch (RuntimeException e) {
                failure = e;
                throw e;
            }
        }

        Outcome outcome() {
            if (failure != null) {
                return Outcome.FAILED;
            }
            if (execution.isOver()) {
                return Outcome.DONE;
            }
            return execution.hasBegun() ? Outcome.UNFINISHED : Outcome.NOT_BEGUN;
        }
    }
}
