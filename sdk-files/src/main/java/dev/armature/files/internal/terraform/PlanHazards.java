package dev.armature.files.internal.terraform;

import dev.armature.core.ResourceId;
import dev.armature.core.internal.Addresses;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.rules.Rule;
import dev.armature.files.internal.FileRules;
import dev.armature.files.internal.KnownType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Finds what it would cost if Terraform applied a plan itself. */
final class PlanHazards {
    private static final String KILLED = ", and whatever runs there would be killed.";
    private static final String DRAIN = " To let its tasks finish, first apply this plan with Armature and a drain"
            + " (--drain 6h), and then plan again.";
    private static final String SCALE_TO_ZERO =
            " To let its tasks finish, first scale it to zero with the deallocation method TaskCompletion.";
    private static final String NEW_SECRET = " Only Terraform can put the new secret in its state." + SCALE_TO_ZERO;

    /** These have the id of the resource that they act on, which stays when they are destroyed. */
    private static final Set<String> ACTIONS = Set.of("azapi_update_resource", "azapi_resource_action");

    private final List<PlanHazard> found = new ArrayList<>();
    private final Map<ResourceId, PlannedChange> destroyed = new HashMap<>();
    private final Map<ResourceId, Long> membersByFleet = new LinkedHashMap<>();

    private PlanHazards(List<PlannedChange> changes) {
        for (PlannedChange change : changes) {
            if (change.does("delete")
                    && !ACTIONS.contains(change.entry().get("type").text())) {
                change.id().ifPresent(id -> destroyed.put(id, change));
            }
            if (before(change, KnownType.MEMBER).isPresent()) {
                change.id().flatMap(ResourceId::parent).ifPresent(fleet -> membersByFleet.merge(fleet, 1L, Long::sum));
            }
        }
    }

    static List<PlanHazard> of(List<PlannedChange> changes) {
        PlanHazards hazards = new PlanHazards(changes);
        changes.forEach(hazards::inspect);
        hazards.membersByFleet.forEach(hazards::inspectFleet);
        return hazards.found;
    }

    private static Optional<TerraformResource> before(PlannedChange change, KnownType type) {
        return change.before().filter(resource -> resource.type() == type);
    }

    private void inspect(PlannedChange change) {
        change.after().ifPresent(after -> unsentValues(change, after.source()));
        before(change, KnownType.POOL).flatMap(PoolChange::nodesOf).ifPresent(nodes -> inspectBusyPool(change, nodes));
    }

    private void unsentValues(PlannedChange change, TerraformSource source) {
        source.translation.neverSent.forEach((attribute, message) ->
                add(FileRules.PROPERTY_IGNORED, change, source.names.inFull(attribute), message));
    }

    private void inspectFleet(ResourceId fleet, long members) {
        String cost = ". It has " + Wording.counted(members, "member") + ", and its update runs go with it.";
        PlannedChange own = destroyed.get(fleet);
        if (own != null) {
            addDestruction(own, "this fleet", cost);
        }
        destroyedAround(fleet).forEach(holder -> addDestruction(holder, "this", ", and so a fleet in it" + cost));
    }

    private void inspectBusyPool(PlannedChange change, String nodes) {
        String cost = ". It " + nodes + KILLED;
        List<PlannedChange> holders = change.id().map(this::destroyedAround).orElse(List.of());
        for (PlannedChange holder : holders) {
            String pool = Wording.escaped(change.address());
            addDestruction(holder, "this", ", and so the pool " + pool + cost + SCALE_TO_ZERO);
        }
        if (change.does("delete")) {
            boolean isForItsSettings = holders.isEmpty()
                    && change.keepsItsName()
                    && !change.cause().isEmpty();
            addDestruction(change, "this pool", cost + (isForItsSettings ? advice(sidesOf(change)) : SCALE_TO_ZERO));
        } else if (change.does("update") && change.after().isPresent()) {
            inspectUpdate(change, nodes);
        }
    }

    private void inspectUpdate(PlannedChange change, String nodes) {
        PoolChange pool = sidesOf(change);
        String refusal = "Terraform would change this in place, which Azure refuses unless the pool is empty. It "
                + nodes + "." + advice(pool);
        pool.needingAnEmptyPool()
                .forEach(attribute -> add(FileRules.TERRAFORM_NEEDS_EMPTY_POOL, change, attribute, refusal));
        if (pool.mayKillTasks()) {
            add(
                    FileRules.TERRAFORM_KILLS_TASKS,
                    change,
                    pool.after().source().addressOf("scaleSettings.fixedScale.nodeDeallocationOption"),
                    "The new scale may take nodes from this pool" + KILLED
                            + " To let its tasks finish, set this to TaskCompletion.");
        }
    }

    private static PoolChange sidesOf(PlannedChange change) {
        return new PoolChange(change.before().orElseThrow(), change.after().orElseThrow());
    }

    private static String advice(PoolChange pool) {
        return pool.hasNewSecret() ? NEW_SECRET : DRAIN;
    }

    /** What the plan destroys of all that holds a resource, such as its account and its resource group. */
    private List<PlannedChange> destroyedAround(ResourceId id) {
        return id.parent().map(Addresses::levels).orElse(List.of()).stream()
                .map(destroyed::get)
                .filter(Objects::nonNull)
                .toList();
    }

    private void addDestruction(PlannedChange change, String what, String consequence) {
        String message = "Terraform would destroy " + what + change.cause() + consequence;
        add(FileRules.TERRAFORM_DESTROYS, change, change.address(), message);
    }

    private void add(Rule rule, PlannedChange change, String address, String message) {
        found.add(new PlanHazard(rule, change.entry(), address, message));
    }
}
