package dev.armature.client;

import static dev.armature.client.PlanSamples.IDENTITY;
import static dev.armature.client.PlanSamples.SUBSCRIPTION;
import static dev.armature.client.PlanSamples.fleetArgs;
import static dev.armature.client.PlanSamples.paths;
import static dev.armature.client.PlanSamples.poolArgs;
import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.inputs.FixedScaleSettingsArgs;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.containerservice.v20240202preview.FleetMember;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategy;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.core.ArmJson;
import dev.armature.core.JsonReadException;
import dev.armature.core.OpenEnum;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ServiceException;
import dev.armature.core.Validation;
import dev.armature.core.ValidationException;
import dev.armature.core.WritableResource;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.http.Requests;
import dev.armature.fixtures.Exchange;
import dev.armature.fixtures.FakeArm;
import dev.armature.fixtures.Samples;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Edits the arguments of all five resources, leaf by leaf and at random, and applies them to the fake service. */
class PlanPropertyTest {
    private static final Set<String> ADDRESS = Set.of(
            "resourceGroupName",
            "accountName",
            "poolName",
            "fleetName",
            "fleetMemberName",
            "updateRunName",
            "updateStrategyName");
    private static final Pattern NOT_COMPARABLE = Pattern.compile("nodeDeallocationOption|protectedSettings");
    private static final Pattern NAMES_ITS_ITEM = Pattern.compile(
            "(?<=])(\\.\\w+Configuration)?\\.(name|id|lun|priority|filePath|source|registryServer|relativeMountPath)$");
    /** What the service keeps when the arguments say nothing, listed apart from the marks that these tests check. */
    private static final Pattern MAY_LINGER = Pattern.compile(
            "osDisk|securityProfile|[ug]id=|isReadOnly|\\.source=|typeHandlerVersion|[uU]pgrade(MinorVersion)?=|scaleSettings"
                    + "|prioritizeUnhealthy|rollbackFailed|dnsPrefix|agentProfile.vmSize|loginMode");

    private static final Pattern SPELT_OUT_DEFAULT = Pattern.compile(
            "=(false|None|none|Default|Latest|latest|manual|20|PT0S|NonAdmin|Pool|Regional|Interactive)$"
                    + "|=(docker.io|BatchManaged|TaskWorkingDirectory)$|enableAutomaticUpdates=true");

    private final FakeArm azure =
            FakeArm.start().seed(Samples.fleet()).seed(Samples.member()).seed(Samples.strategy());
    private final ArmClient arm = ArmClient.builder().endpoint(azure.endpoint()).build();

    @AutoClose
    private final FakeArm elsewhere =
            FakeArm.start().seed(Samples.fleet()).seed(Samples.member()).seed(Samples.strategy());

    private final ArmClient scratch =
            ArmClient.builder().endpoint(elsewhere.endpoint()).build();
    private int names;

    @AfterEach
    void stop() {
        azure.close();
    }

    /** A value in a flat view, with the means to replace or remove it. */
    private record Slot(String path, Object value, Consumer<Object> set, Runnable remove) {}

    private static List<ResourceArgs<?>> samples() {
        PoolArgs pool = Pool.fromJson(Samples.fullPool()).toArgs();
        FixedScaleSettingsArgs noNodes = FixedScaleSettingsArgs.builder()
                .targetDedicatedNodes(0)
                .targetLowPriorityNodes(0)
                .resizeTimeout(Duration.ofMinutes(20))
                .build();
        String identity = "'identity':{'type':'UserAssigned','userAssignedIdentities':{'" + IDENTITY + "a':{},'"
                + IDENTITY + "b':{}}}";
        String hub = """
                'hubProfile':{'dnsPrefix':'hub','agentProfile':{'vmSize':'big','subnetId':'a'},
                  'apiServerAccessProfile':{'enablePrivateCluster':true,'enableVnetIntegration':true,'subnetId':'b'}}""";
        return List.of(
                pool.toBuilder()
                        .scaleSettings(
                                ScaleSettingsArgs.builder().fixedScale(noNodes).build())
                        .build(),
                poolArgs("'scaleSettings':{'autoScale':{'formula':'a = 0;','evaluationInterval':'PT1H'}}"),
                fleetArgs("'tags':{'a':'1','b':'2'}," + identity, hub),
                FleetMember.fromJson(Samples.member()).toArgs().with("clusterResourceId", "/clusters/spare"),
                FleetUpdateStrategy.fromJson(Samples.strategy()).toArgs(),
                UpdateRun.fromJson(Samples.notStartedRun()).toArgs());
    }

    @Test
    void changingAnyOneFieldGivesAPlanThatNamesItAndMakesIt() {
        int changed = 0;
        for (ResourceArgs<?> sample : samples()) {
            changed += changeEachField(sample);
        }
        assertThat(changed).isGreaterThan(140);
    }

    private <R extends Resource> int changeEachField(ResourceArgs<R> sample) {
        int changed = 0;
        for (int i = 0; i < slots(copy(sample.asMap())).size(); i++) {
            ResourceArgs<R> base = renamed(sample);
            Map<String, Object> tree = copy(base.asMap());
            Slot slot = slots(tree).get(i);
            Object other = another(base, slot);
            if (other == null) {
                continue;
            }
            slot.set().accept(other);
            ResourceArgs<R> desired = like(base, tree);
            Plan<R> plan = Plan.between(apply(arm, base), desired);

            String item = slot.path().replaceFirst("(?<=visibility|sourcePortRanges)\\[\\d]$", "");
            boolean replacesItem =
                    plan.changes().size() == 2 && NAMES_ITS_ITEM.matcher(item).find();
            String expected = replacesItem ? NAMES_ITS_ITEM.matcher(item).replaceFirst("") : item;
            assertThat(paths(plan))
                    .as(slot.path())
                    .isNotEmpty()
                    .containsOnly(expected.replaceFirst("(?<=\\.settings)\\..*", ""));
            assertThat(facts(apply(arm, desired))).containsAll(factsOfNew(desired));
            remove(arm, desired);
            changed++;
        }
        return changed;
    }

    @Test
    void afterApplyANewPlanIsNoneAndTheResourceIsAsIfNewlyMade() {
        Random random = new Random(20240701);
        for (ResourceArgs<?> sample : samples()) {
            wander(renamed(sample), random, sample.asMap().size() > 20 ? 60 : 30);
        }
        assertThat(azure.exchanges()).map(Exchange::method).contains("PUT", "PATCH", "DELETE");
    }

    /** Goes back and forth between the sample and random variants of it, so that each removal is also an addition. */
    private <R extends Resource> void wander(ResourceArgs<R> sample, Random random, int steps) {
        for (int step = 0; step < steps; step++) {
            ResourceArgs<R> desired = variant(sample, random);
            List<String> updated = facts(apply(arm, desired));
            List<String> fresh = factsOfNew(desired);

            assertThat(firm(updated)).as("step %d", step).containsExactlyElementsOf(firm(fresh));
        }
    }

    private static List<String> firm(List<String> facts) {
        return facts.stream().filter(MAY_LINGER.asPredicate().negate()).toList();
    }

    private <R extends Resource> ResourceArgs<R> variant(ResourceArgs<R> sample, Random random) {
        Map<String, Object> tree = copy(sample.asMap());
        for (int edits = random.nextInt(4); edits > 0; edits--) {
            Map<String, Object> edited = copy(tree);
            List<Slot> slots = slots(edited);
            Slot slot = slots.get(random.nextInt(slots.size()));
            Object other = another(like(sample, tree), slot);
            if (slot.value() instanceof List<?> items && items.size() > 1) {
                Collections.shuffle(items, random);
            } else if (other != null && random.nextBoolean() && !slot.path().contains("Nodes")) {
                slot.set().accept(other);
            } else {
                slot.remove().run();
            }
            if (isAccepted(sample, edited)) {
                tree = edited;
            }
        }
        return like(sample, tree);
    }

    /** Whether the service would make a new resource from these arguments. */
    private boolean isAccepted(ResourceArgs<?> sample, Map<String, Object> tree) {
        try {
            factsOfNew(like(sample, tree));
            return true;
        } catch (JsonReadException | ValidationException e) {
            return false;
        } catch (ServiceException e) {
            assertThat(e.status()).isEqualTo(400);
            return false;
        }
    }

    private List<String> factsOfNew(ResourceArgs<?> args) {
        List<String> facts = facts(apply(scratch, args));
        remove(scratch, args);
        return facts;
    }

    /** A cluster can be in only one member at a time. */
    private static void remove(ArmClient arm, ResourceArgs<?> args) {
        arm.send(Requests.delete(Schema.of(args).resourceClass(), args.id(SUBSCRIPTION)));
    }

    private static <R extends Resource> R apply(ArmClient arm, ResourceArgs<R> args) {
        R applied = arm.apply(arm.plan(SUBSCRIPTION, args, Validation.off())
                .allowingReplacement()
                .allowingErasure());
        assertThat(arm.plan(SUBSCRIPTION, args).changes()).isEmpty();
        return applied;
    }

    /** Every writable value, in a form that leaves out only the order of lists and a few ways to say nothing. */
    private static List<String> facts(Resource resource) {
        return slots(copy(((WritableResource<?>) resource).toArgs().asMap())).stream()
                .filter(slot -> !(slot.value() instanceof Map || slot.value() instanceof List))
                .map(slot -> slot.path().replaceAll("(?<!stages)\\[\\d+]", "") + "=" + slot.value())
                .filter(fact -> !SPELT_OUT_DEFAULT.matcher(fact).find())
                .sorted()
                .toList();
    }

    /** A different value for a comparable leaf; null for anything else. */
    private static Object another(ResourceArgs<?> args, Slot slot) {
        if (NOT_COMPARABLE.matcher(slot.path()).find()) {
            return null;
        }
        Object typed = args.get(slot.path()).orElse(null);
        if (typed instanceof Duration duration) {
            return duration.plusMinutes(1).toString();
        }
        if (typed instanceof OpenEnum || typed instanceof String) {
            return slot.value() + "x";
        }
        if (typed instanceof Number number) {
            return number.intValue() + 1;
        }
        return typed instanceof Boolean flag ? !flag : null;
    }

    private <R extends Resource> ResourceArgs<R> renamed(ResourceArgs<R> args) {
        Map<String, Object> tree = copy(args.asMap());
        String own = tree.keySet().stream()
                .filter(ADDRESS::contains)
                .reduce((first, last) -> last)
                .orElseThrow();
        tree.put(own, "n" + names++);
        return like(args, tree);
    }

    @SuppressWarnings("unchecked") // The result has the class of the sample.
    private static <R extends Resource> ResourceArgs<R> like(ResourceArgs<R> sample, Map<String, Object> tree) {
        return ArmJson.fromMap(tree, (Class<ResourceArgs<R>>) sample.getClass().getSuperclass());
    }

    @SuppressWarnings("unchecked") // A map is copied to a map and a list to a list.
    private static <T> T copy(T value) {
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            map.forEach((key, entry) -> copy.put(key, copy(entry)));
            return (T) copy;
        }
        return value instanceof List<?> list
                ? (T) new ArrayList<>(list.stream().map(PlanPropertyTest::copy).toList())
                : value;
    }

    private static List<Slot> slots(Map<String, Object> tree) {
        List<Slot> slots = new ArrayList<>();
        collect("", tree, slots);
        slots.removeIf(slot -> ADDRESS.contains(slot.path()));
        return slots;
    }

    @SuppressWarnings("unchecked") // Flat views hold only maps with text keys, and lists.
    private static void collect(String path, Object node, List<Slot> slots) {
        List<Slot> own = new ArrayList<>();
        if (node instanceof Map) {
            Map<String, Object> map = (Map<String, Object>) node;
            map.forEach((key, value) -> {
                String step = key.contains(".") ? "[\"" + key + "\"]" : path.isEmpty() ? key : "." + key;
                own.add(new Slot(path + step, value, other -> map.put(key, other), () -> map.remove(key)));
            });
        } else if (node instanceof List) {
            List<Object> list = (List<Object>) node;
            IntStream.range(0, list.size())
                    .forEach(i -> own.add(new Slot(
                            path + "[" + i + "]", list.get(i), other -> list.set(i, other), () -> list.remove(i))));
        }
        for (Slot slot : own) {
            slots.add(slot);
            collect(slot.path(), slot.value(), slots);
        }
    }
}
