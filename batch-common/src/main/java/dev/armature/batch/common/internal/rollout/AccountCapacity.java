package dev.armature.batch.common.internal.rollout;

import dev.armature.core.ArmRequest;
import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.planning.Capacity;
import dev.armature.core.internal.planning.NodeControl;
import dev.armature.core.internal.rules.View;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The nodes that a Batch account can still get. Azure gives the quota but not its use, so the pools are added up.
 *
 * @param coresByPool what each pool had when the account was read
 * @param coresByFamily what is in use, with the changes since
 */
public record AccountCapacity(
        String region,
        Quota quota,
        Map<String, VmSize> sizes,
        Map<ResourceId, Use> coresByPool,
        Map<String, Nodes> coresByFamily)
        implements Capacity {
    record Use(String family, Nodes cores) {}

    /** A quota, and how much of it is taken. */
    public record Share(String name, long used, int quota) {}

    public static AccountCapacity read(ResourceId id, String apiVersion, NodeControl.Reads reads) {
        JsonObject account = reads.get().apply(ArmRequest.get(id, apiVersion));
        String region = Quota.fold(account.get("location"));
        ResourceId location = ResourceId.subscription(id.subscriptionId()).child("Microsoft.Batch/locations", region);
        Map<String, VmSize> sizes = new HashMap<>();
        for (JsonObject sku : reads.list()
                .apply(ArmRequest.list(location, "virtualMachineSkus", apiVersion))
                .toList()) {
            VmSize size = VmSize.of(sku);
            sizes.put(Quota.fold(size.name()), size);
        }
        Map<ResourceId, Use> byPool = new HashMap<>();
        Map<String, Nodes> byFamily = new HashMap<>();
        for (Resource pool : reads.siblings().get()) {
            VmSize size = sizes.get(Quota.fold(sizeOf(pool)));
            if (size != null) {
                Nodes cores = Nodes.held(PoolNodes.health(pool)).times(size.cores());
                byPool.put(pool.id(), new Use(size.family(), cores));
                byFamily.merge(size.family(), cores, Nodes::plus);
            }
        }
        return new AccountCapacity(region, Quota.of(account), sizes, byPool, byFamily);
    }

    @Override
    public Capacity without(ResourceId pool) {
        Use use = coresByPool.get(pool);
        return use == null ? this : adding(use.family(), use.cores().times(-1));
    }

    @Override
    public Capacity with(ResourceArgs<?> args) {
        VmSize size = sizes.get(Quota.fold(sizeOf(args)));
        return size == null ? this : adding(size.family(), Nodes.fixedIn(args).times(size.cores()));
    }

    private Capacity adding(String family, Nodes cores) {
        Map<String, Nodes> byFamily = new HashMap<>(coresByFamily);
        byFamily.merge(family, cores, Nodes::plus);
        return new AccountCapacity(region, quota, sizes, coresByPool, byFamily);
    }

    /** The account's two totals, and then each family that has dedicated nodes. */
    public List<Share> shares() {
        Nodes used = used();
        List<Share> shares = new ArrayList<>();
        quota.dedicated().ifPresent(most -> shares.add(new Share("dedicated", used.dedicated(), most)));
        quota.lowPriority().ifPresent(most -> shares.add(new Share("spot", used.lowPriority(), most)));
        new TreeMap<>(coresByFamily).forEach((family, cores) -> {
            if (cores.dedicated() > 0 && quota.byFamily().containsKey(family)) {
                shares.add(new Share(family, cores.dedicated(), quota.byFamily().get(family)));
            }
        });
        return shares;
    }

    private Nodes used() {
        return coresByFamily.values().stream().reduce(Nodes.NONE, Nodes::plus);
    }

    @Override
    public boolean knowsQuota() {
        return quota.dedicated().isPresent();
    }

    @Override
    public Optional<String> shortfall(ResourceArgs<?> args) {
        VmSize size = sizes.get(Quota.fold(sizeOf(args)));
        if (size == null) {
            return Optional.of("Batch does not offer the size " + sizeOf(args) + " in " + region);
        }
        if (size.endOfLife().filter(end -> end.isBefore(Instant.now())).isPresent()) {
            return Optional.of("Batch's support for " + size.name() + " ended on "
                    + LocalDate.ofInstant(size.endOfLife().get(), ZoneOffset.UTC));
        }
        View formula = View.of(args).field(PoolNodes.FORMULA);
        if (!formula.isPresent()) {
            return shortfall(size, Nodes.fixedIn(args));
        }
        // What a formula will ask for is not known, so one node of any kind that it uses is enough.
        List<Optional<String>> kinds = Nodes.singlesOf(formula.text()).stream()
                .map(one -> shortfall(size, one))
                .toList();
        return kinds.isEmpty() || kinds.contains(Optional.empty()) ? Optional.empty() : kinds.get(0);
    }

    private Optional<String> shortfall(VmSize size, Nodes nodes) {
        if (nodes.lowPriority() > 0 && !size.takesLowPriority()) {
            return Optional.of("Batch has no spot nodes of the size " + size.name() + " in " + region);
        }
        Nodes needed = nodes.times(size.cores());
        Nodes used = used();
        long usedInFamily =
                coresByFamily.getOrDefault(size.family(), Nodes.NONE).dedicated();
        Optional<Integer> familyQuota = Optional.ofNullable(quota.byFamily().get(size.family()));
        return excess("dedicated cores of the family of " + size.name(), needed.dedicated(), usedInFamily, familyQuota)
                .or(() -> excess("dedicated cores", needed.dedicated(), used.dedicated(), quota.dedicated()))
                .or(() -> excess("spot cores", needed.lowPriority(), used.lowPriority(), quota.lowPriority()));
    }

    private static Optional<String> excess(String cores, long needed, long used, Optional<Integer> quota) {
        return quota.filter(most -> needed > 0 && used + needed > most)
                .map(most -> "it needs " + needed + " " + cores + ", and the account's quota is " + most
                        + (used > 0 ? ", of which other pools take " + used : ""));
    }

    private static String sizeOf(Model pool) {
        return View.of(pool).field("vmSize").text();
    }
}
