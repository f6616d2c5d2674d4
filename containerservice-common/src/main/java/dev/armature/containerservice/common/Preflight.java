package dev.armature.containerservice.common;

import dev.armature.containerservice.common.internal.Concurrency;
import dev.armature.containerservice.common.internal.progress.Words;
import dev.armature.containerservice.common.internal.rules.MemberRules;
import dev.armature.core.JsonReport;
import dev.armature.core.Model;
import dev.armature.core.Resource;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.json.ReportJson;
import dev.armature.core.internal.rules.View;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Whom a run will reach, how many at once, and whether it is out of date. The service says nothing of a member that is in
 * no stage, nor of a change that came after the run was made.
 */
public final class Preflight implements JsonReport {
    private static final int MOST_CHANGES = 20;

    private record Group(String name, List<String> members, int limit) {}

    private final Set<String> staged = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final List<String> emptyGroups = new ArrayList<>();
    private final List<String> outdated = new ArrayList<>();
    private final Map<String, Integer> atOnce = new LinkedHashMap<>();
    private final List<? extends Resource> members;
    private final List<String> arcMembers;
    private boolean isStrategyOutdated;

    private Preflight(Collection<? extends Resource> members) {
        this.members = members.stream()
                .filter(member -> !MemberRules.isArc(View.of(member)))
                .toList();
        arcMembers = members.stream()
                .filter(member -> MemberRules.isArc(View.of(member)))
                .map(Resource::name)
                .toList();
    }

    /**
     * Holds a run or a strategy of any API version, or the arguments of one, against the members of its fleet. A run that
     * exists is taken as the service laid it out.
     *
     * @throws IllegalArgumentException if the model is something else, or leaves its members to the service by an {@code
     *     updateStrategyId} or a {@code memberSelector}
     */
    public static Preflight of(Model runOrStrategy, Collection<? extends Resource> members) {
        String kind = Schema.of(runOrStrategy).name();
        if (!kind.matches("(UpdateRun|FleetUpdateStrategy)(Args)?")) {
            throw new IllegalArgumentException("Expected a run or a strategy, not " + kind);
        }
        Preflight preflight = new Preflight(members);
        View root = View.of(runOrStrategy);
        if (runOrStrategy instanceof Resource run
                && root.ifKnown("status").field("stages").isSet()) {
            RunProgress progress = RunProgress.of(run, Instant.EPOCH);
            progress.stages().forEach(preflight::addLaidOut);
            preflight.outdated.addAll(Snapshot.againstMembers(root, progress, members));
        } else if (root.field("strategy").isPresent()) {
            Map<String, List<String>> byGroup = preflight.members.stream()
                    .collect(Collectors.groupingBy(
                            member -> View.of(member).field("group").text(),
                            Collectors.mapping(Resource::name, Collectors.toList())));
            root.field("strategy.stages").items().forEach(stage -> preflight.addPlanned(stage, byGroup));
        } else if (root.ifKnown("updateStrategyId").isSet()) {
            throw new IllegalArgumentException("The run only names its strategy. Pass that strategy too");
        } else {
            preflight.add("default", 1, List.of(new Group("default", preflight.membersInNoStage(), 1)));
        }
        return preflight;
    }

    /**
     * Does as {@link #of(Model, Collection)} for a run that names a saved strategy. A run that exists has its own copy,
     * which is compared with this one.
     *
     * @throws IllegalArgumentException if the run's {@code updateStrategyId} is not this strategy's id
     */
    public static Preflight of(Model run, Resource strategy, Collection<? extends Resource> members) {
        if (!View.of(run).field("updateStrategyId").is(strategy.id().toString())) {
            throw new IllegalArgumentException("The run does not name the strategy "
                    + Wording.escaped(strategy.id().toString()));
        }
        if (!(run instanceof Resource) || !View.of(run).field("strategy").isPresent()) {
            return of(strategy, members);
        }
        Preflight preflight = of(run, members);
        List<String> differences = Snapshot.againstStrategy(View.of(run), View.of(strategy));
        preflight.outdated.addAll(0, differences);
        preflight.isStrategyOutdated = !differences.isEmpty();
        return preflight;
    }

    private void addLaidOut(StageProgress stage) {
        List<Group> groups = stage.groups().stream()
                .map(group -> new Group(group.name(), RunProgress.namesOf(group.members()), group.maxConcurrency()))
                .toList();
        add(stage.name(), stage.maxConcurrency(), groups);
    }

    private void addPlanned(View stage, Map<String, List<String>> byGroup) {
        List<Group> groups = new ArrayList<>();
        for (View group : stage.field("groups").items()) {
            String name = group.field("name").text();
            List<String> names = byGroup.getOrDefault(name, List.of());
            groups.add(new Group(name, names, limit(group, names.size(), Concurrency.USUAL_IN_GROUP)));
        }
        int size = groups.stream().mapToInt(group -> group.members().size()).sum();
        add(
                stage.field("name").text(),
                Math.min(Concurrency.MOST_IN_STAGE, limit(stage, size, Concurrency.MOST_IN_STAGE)),
                groups);
    }

    private static int limit(View part, int size, int otherwise) {
        if (part.unknown().key("memberSelector").isPresent()) {
            throw new IllegalArgumentException(part.path()
                    + " has a memberSelector, which only the service evaluates. Create the run, and ask that");
        }
        return Concurrency.resolve(LaterFields.of(part, "maxConcurrency").text(), size, otherwise);
    }

    private void add(String stage, int limit, List<Group> groups) {
        int together = 0;
        for (Group group : groups) {
            staged.addAll(group.members());
            together += Math.min(group.limit(), group.members().size());
            if (group.members().isEmpty()) {
                emptyGroups.add(group.name());
            }
        }
        atOnce.put(stage, Math.min(limit, together));
    }

    /** The names of the AKS members that the run will not upgrade. */
    public List<String> membersInNoStage() {
        return members.stream()
                .map(Resource::name)
                .filter(name -> !staged.contains(name))
                .toList();
    }

    /** The names of the members that are joined through Azure Arc, which no run upgrades. */
    public List<String> arcMembers() {
        return arcMembers;
    }

    /** The names of the groups that have no member, which is often a sign of a misspelling. */
    public List<String> emptyGroups() {
        return List.copyOf(emptyGroups);
    }

    /**
     * How a run that exists differs from its fleet's present members, and from its saved strategy if that was given: a
     * line for each. If there is any, make the run anew rather than start it.
     */
    public List<String> outdated() {
        return List.copyOf(outdated);
    }

    /** Whether any of those lines is about the strategy. A follow-up has the run's stages, but lists its members anew. */
    public boolean isStrategyOutdated() {
        return isStrategyOutdated;
    }

    /** For each stage in order, the most members that will upgrade at the same time. */
    public Map<String, Integer> membersAtOnce() {
        return Collections.unmodifiableMap(atOnce);
    }

    @Override
    public String toJson() {
        return new ReportJson()
                .put("outdated", outdated)
                .put("membersInNoStage", membersInNoStage())
                .put("arcMembers", arcMembers)
                .put("emptyGroups", emptyGroups)
                .put("membersAtOnce", atOnce)
                .text();
    }

    /** A line for each, trouble first. */
    @Override
    public String toString() {
        String kind = arcMembers.isEmpty() ? "member" : "AKS member";
        List<String> missed = membersInNoStage();
        List<String> paces = atOnce.entrySet().stream()
                .map(stage -> stage.getValue() + " in " + stage.getKey())
                .toList();
        return changesSinceMade()
                + (missed.isEmpty()
                        ? "Every " + kind + " is in a stage"
                        : missed.size() + " of " + members.size() + " " + kind + "s are in no stage: "
                                + Words.some(missed))
                + (arcMembers.isEmpty() ? "" : "\nRuns do not upgrade Arc clusters: " + Words.some(arcMembers))
                + (emptyGroups.isEmpty() ? "" : "\nEmpty groups: " + Words.some(emptyGroups))
                + "\nAt once: " + Words.some(paces);
    }

    private String changesSinceMade() {
        if (outdated.isEmpty()) {
            return "";
        }
        String more = outdated.size() > MOST_CHANGES ? "\n  and " + (outdated.size() - MOST_CHANGES) + " more" : "";
        return outdated.stream()
                .limit(MOST_CHANGES)
                .collect(Collectors.joining("\n  ", "Changed since the run was made:\n  ", more + "\n"));
    }
}
