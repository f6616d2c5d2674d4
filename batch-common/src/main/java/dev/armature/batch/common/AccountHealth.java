package dev.armature.batch.common;

import dev.armature.batch.common.internal.rollout.AccountCapacity;
import dev.armature.batch.common.internal.rollout.AccountCapacity.Share;
import dev.armature.batch.common.internal.rollout.NewestBatch;
import dev.armature.core.ArmRequest;
import dev.armature.core.JsonObject;
import dev.armature.core.JsonReport;
import dev.armature.core.Page;
import dev.armature.core.Resource;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.json.ReportJson;
import dev.armature.core.internal.planning.NodeControl;
import dev.armature.core.internal.rules.View;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The health of many pools, trouble first, and what they take of their account's quota. */
public final class AccountHealth implements JsonReport {
    private static final List<String> HEADINGS = List.of("Pool", "State", "Dedicated", "Spot", "Size", "Notes");

    private record Row(PoolHealth health, String size) {
        List<String> cells() {
            List<String> lines = health.toString().lines().map(String::strip).toList();
            return List.of(
                    Wording.oneLine(health.name()),
                    health.stateInWords(),
                    health.currentDedicatedNodes() + "/" + health.targetDedicatedNodes(),
                    health.currentLowPriorityNodes() + "/" + health.targetLowPriorityNodes(),
                    Wording.oneLine(size),
                    String.join(" / ", lines.subList(1, lines.size())));
        }
    }

    private final List<Row> rows;
    private final List<Share> shares;

    private AccountHealth(List<? extends Resource> pools, Instant now, List<Share> shares) {
        this.rows = pools.stream()
                .map(pool -> new Row(
                        PoolHealth.of(pool, now), View.of(pool).field("vmSize").text()))
                .sorted(Comparator.comparing((Row row) -> row.health().isHealthy())
                        .thenComparing(row -> row.health().name()))
                .toList();
        this.shares = shares;
    }

    /**
     * For pools of any API version that you have read, with no quota.
     *
     * @throws IllegalArgumentException if one is not a pool
     */
    public static AccountHealth of(List<? extends Resource> pools, Instant now) {
        return new AccountHealth(pools, now, List.of());
    }

    /** For all the pools of an account. It reads the quota and the sizes through a client's {@code send} and {@code list}. */
    public static AccountHealth read(
            ResourceId accountId,
            List<? extends Resource> pools,
            Function<ArmRequest<JsonObject>, JsonObject> send,
            Function<ArmRequest<Page<JsonObject>>, Stream<JsonObject>> list) {
        AccountCapacity capacity = AccountCapacity.read(
                accountId, new NewestBatch().apiVersion(), new NodeControl.Reads(send, list, () -> pools));
        return new AccountHealth(pools, Instant.now(), capacity.shares());
    }

    /** The health of each pool: those that are not healthy first, and then by name. */
    public List<PoolHealth> pools() {
        return rows.stream().map(Row::health).toList();
    }

    /** Whether every pool is healthy. */
    public boolean isHealthy() {
        return rows.stream().allMatch(row -> row.health().isHealthy());
    }

    /** The {@code pools}, and for each quota its {@code name}, the cores {@code used} and the {@code quota}. */
    @Override
    public String toJson() {
        List<Map<String, Object>> cores = shares.stream()
                .<Map<String, Object>>map(share ->
                        new TreeMap<>(Map.of("name", share.name(), "used", share.used(), "quota", share.quota())))
                .toList();
        return new ReportJson()
                .put("healthy", isHealthy())
                .put("pools", pools())
                .put("cores", cores)
                .text();
    }

    /** A table with a row for each pool, and a line of cores. */
    @Override
    public String toString() {
        List<List<String>> table = Stream.concat(
                        Stream.of(HEADINGS), rows.stream().map(Row::cells))
                .toList();
        int[] widths = new int[HEADINGS.size()];
        table.forEach(cells ->
                Arrays.setAll(widths, i -> Math.max(widths[i], cells.get(i).length())));
        List<String> lines = new ArrayList<>();
        for (List<String> cells : table) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < widths.length - 1; i++) {
                line.append(cells.get(i))
                        .append(" ".repeat(widths[i] - cells.get(i).length() + 2));
            }
            lines.add((line + cells.get(widths.length - 1)).stripTrailing());
        }
        if (!shares.isEmpty()) {
            lines.add(shares.stream()
                    .map(share -> share.used() + " of " + share.quota() + " " + Wording.oneLine(share.name()))
                    .collect(Collectors.joining(", ", "Cores: ", "")));
        }
        return String.join("\n", lines);
    }
}
