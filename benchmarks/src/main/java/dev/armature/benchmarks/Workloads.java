package dev.armature.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.armature.batch.common.AutoScaleFormula;
import dev.armature.batch.common.Scenario;
import dev.armature.batch.common.TaskLoad;
import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.fixtures.Samples;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;

/** The documents that are measured: the fixtures' samples, compact as the service sends them, and grown to size. */
final class Workloads {
    private static final String FORMULA = """
            window = 15 * TimeInterval_Minute;
            have = $PendingTasks.GetSamplePercent(window);
            latest = max(0, $PendingTasks.GetSample(1));
            tasks = have < 70 ? latest : max(latest, avg($PendingTasks.GetSample(window)));
            wanted = tasks > 0 ? ceil(tasks / 4) : $TargetDedicatedNodes / 2;
            $TargetDedicatedNodes = max(0, min(wanted, 20));
            $NodeDeallocationOption = taskcompletion;
            """;

    private Workloads() {}

    /** The sample pool less its tags, the one field that Microsoft's SDK does not know. */
    static byte[] pool() {
        return bytes(tree(Samples.pool()).without("tags"));
    }

    /** A pool as it comes back just after it is made: small, dense in times, and with a block that we do not know. */
    static byte[] newPool() {
        ObjectNode pool = tree(Samples.pool()).retain("id", "name", "type", "etag", "properties");
        ObjectNode fields = pool.withObject("/properties")
                .retain(
                        "vmSize",
                        "provisioningState",
                        "allocationState",
                        "interNodeCommunication",
                        "taskSlotsPerNode",
                        "taskSchedulingPolicy",
                        "scaleSettings",
                        "currentDedicatedNodes",
                        "currentLowPriorityNodes");
        for (String time : List.of(
                "creationTime", "lastModified", "provisioningStateTransitionTime", "allocationStateTransitionTime")) {
            fields.put(time, "2026-02-03T04:05:06.789012Z");
        }
        fields.putObject("resizeOperationStatus")
                .put("targetDedicatedNodes", 0)
                .put("nodeDeallocationOption", "Requeue")
                .put("resizeTimeout", "PT15M")
                .put("startTime", "2026-02-03T04:05:06.7890123Z");
        fields.withObject("/deploymentConfiguration/cloudServiceConfiguration")
                .put("osFamily", "6")
                .put("osVersion", "*");
        return bytes(pool);
    }

    /** The sample pool with a long start task, so that most of it is small objects in lists. */
    static byte[] longPool() {
        ObjectNode pool = tree(Samples.pool()).without("tags");
        ObjectNode task = pool.withObject("/properties/startTask");
        ArrayNode variables = task.putArray("environmentSettings");
        ArrayNode files = task.putArray("resourceFiles");
        for (int i = 0; i < 25; i++) {
            variables.addObject().put("name", "SETTING_" + i).put("value", "/mnt/batch/tasks/shared/" + i);
            files.addObject()
                    .put("httpUrl", "https://studio.blob.core.windows.net/scripts/step-" + i + ".sh")
                    .put("filePath", "step-" + i + ".sh")
                    .put("fileMode", "0755");
        }
        return bytes(pool);
    }

    /** What Terraform prints of a plan that makes so many pools. */
    static String terraformPlan(int count) {
        ObjectNode plan = tree("{}").put("format_version", "1.2");
        for (int i = 0; i < count; i++) {
            plan.withArray("/resource_changes").add(tree("""
                    {"address": "azurerm_batch_pool.farm[%1$d]", "mode": "managed", "type": "azurerm_batch_pool", "name": "farm",
                     "change": {"actions": ["create"], "before": null, "after_unknown": {"id": true}, "after": {
                       "name": "pool-%1$d", "resource_group_name": "render", "account_name": "studio", "vm_size": "Standard_D2s_v5",
                       "node_agent_sku_id": "batch.node.ubuntu 24.04", "fixed_scale": [{"target_dedicated_nodes": 2}],
                       "storage_image_reference": [{"publisher": "canonical", "offer": "ubuntu-24_04-lts", "sku": "server"}]}}}
                    """.formatted(i)));
        }
        return plan.toString();
    }

    static byte[] compact(String sample) {
        return bytes(tree(sample));
    }

    /** The sample pool, with a formula in place of its fixed size. */
    static byte[] poolWithFormula() {
        ObjectNode pool = tree(Samples.pool());
        pool.withObject("/properties")
                .putObject("scaleSettings")
                .putObject("autoScale")
                .put("formula", FORMULA)
                .put("evaluationInterval", "PT5M");
        return bytes(pool);
    }

    /** Every field is set, so it breaks the rules of fields that exclude each other. */
    static byte[] fullPool() {
        ObjectNode pool = tree(Samples.fullPool());
        pool.withObject("/properties/scaleSettings/autoScale").put("formula", FORMULA);
        return bytes(pool);
    }

    static byte[] poolWithTags(int count) {
        ObjectNode pool = tree(Samples.pool());
        ObjectNode tags = pool.putObject("tags");
        for (int i = 0; i < count; i++) {
            tags.put("tag-%06d".formatted(i), "value-%06d".formatted(i));
        }
        return bytes(pool);
    }

    static byte[] page(int pools) {
        ObjectNode page = tree("{}");
        ArrayNode items = page.putArray("value");
        ObjectNode pool = tree(Samples.pool());
        for (int i = 0; i < pools; i++) {
            items.add(pool.deepCopy().put("name", "pool-%06d".formatted(i)));
        }
        return bytes(page);
    }

    /** The sample of a running run, each of whose groups has an equal share of copies of its first member. */
    static byte[] run(int members) {
        ObjectNode run = tree(Samples.runningRun());
        List<JsonNode> groups = run.findValues("members");
        int number = 0;
        for (JsonNode group : groups) {
            ObjectNode first = (ObjectNode) group.get(0);
            ArrayNode list = ((ArrayNode) group).removeAll();
            while (list.size() < members / groups.size()) {
                list.add(first.deepCopy().put("name", "member-%06d".formatted(number++)));
            }
        }
        return bytes(run);
    }

    /** A week of ten-minute tasks at an even rate, on a pool that is evaluated every five minutes and has no cap. */
    static Callable<String> week(int tasks) {
        AutoScaleFormula formula = AutoScaleFormula.parse(FORMULA.replace("min(wanted, 20)", "ceil(wanted)"));
        Duration week = Duration.ofDays(7);
        TaskLoad load = TaskLoad.steady((double) tasks / week.toHours(), Duration.ofMinutes(10), week);
        Scenario scenario = Scenario.builder(load)
                .slotsPerNode(4)
                .interval(Duration.ofMinutes(5))
                .build();
        return () -> formula.simulate(scenario).toJson();
    }

    /** A template with a parameter, and so many pools written out. */
    static String template(PoolArgs pool, int count) {
        ObjectNode template = tree("{}");
        template.withObject("/parameters/account").put("type", "string").put("defaultValue", pool.accountName());
        for (int i = 0; i < count; i++) {
            template.withArray("/resources")
                    .add(tree(pool.toJson())
                            .put("type", Pool.TYPE.armType())
                            .put("apiVersion", Pool.TYPE.apiVersion())
                            .put("name", "[concat(parameters('account'), '/pool-" + i + "')]"));
        }
        return template.toPrettyString();
    }

    static ObjectNode tree(String json) {
        try {
            return (ObjectNode) new ObjectMapper().readTree(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] bytes(JsonNode tree) {
        return tree.toString().getBytes(UTF_8);
    }
}
