package dev.armature.client;

import static dev.armature.client.PlanSamples.SUBNET;
import static dev.armature.client.PlanSamples.SUBSCRIPTION;
import static dev.armature.client.PlanSamples.fleetArgs;
import static dev.armature.client.PlanSamples.poolArgs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.armature.core.ArmJson;
import dev.armature.core.Model;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.Severity;
import dev.armature.core.ValidationException;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.http.Requests;
import dev.armature.fixtures.FakeArm;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/**
 * Over random pairs of resources, partial views and ignored paths, what differs after {@code apply} is what the plan
 * listed. Differences are found by reading each setting from the fake, and owe nothing to the plan's own comparison.
 */
class PlanExactnessTest {
    private static final Pattern INDEX = Pattern.compile("\\[\\d+]");

    /** @param unset what the service reports when the arguments say nothing */
    private record Setting(String path, String unset, List<Object> values) {
        Setting(String path, String unset, Object... values) {
            this(path, unset, List.of(values));
        }

        String in(Model model) {
            return model.get(path)
                    .map(Object::toString)
                    .orElse(unset)
                    .toLowerCase(Locale.ROOT)
                    .replace(" ", "");
        }
    }

    private static final List<Setting> POOL = List.of(
            new Setting("tags.a", "", "1", "2"),
            new Setting("tags.b", "", "1"),
            new Setting("resourceTags.c", "", "1", "2"),
            new Setting("metadata['m'].value", "", "1", "2"),
            new Setting("metadata['n'].value", "", "1", "2"),
            new Setting("displayName", "", "x", "y"),
            new Setting("vmSize", "", "Standard_D4s_v3"),
            new Setting("taskSlotsPerNode", "1", 2, 4),
            new Setting("startTask.commandLine", "", "x", "y"),
            new Setting("startTask.maxTaskRetryCount", "0", 3),
            new Setting("startTask.userIdentity.autoUser.elevationLevel", "nonadmin", "Admin"),
            new Setting("startTask.environmentSettings['e'].value", "", "1", "2"),
            new Setting("networkConfiguration.subnetId", "", SUBNET, SUBNET + "2"),
            new Setting("networkConfiguration.enableAcceleratedNetworking", "false", true),
            new Setting("scaleSettings.fixedScale.targetDedicatedNodes", "0", 0, 2),
            new Setting("scaleSettings.fixedScale.targetLowPriorityNodes", "0", 0, 1),
            new Setting("applicationLicenses['maya']", "", "maya"));

    private static final List<Setting> FLEET = List.of(
            new Setting("tags.a", "", "1", "2"),
            new Setting("tags.b", "", "1"),
            new Setting("location", "", "japaneast"),
            new Setting("identity.type", "none", "SystemAssigned"),
            new Setting("hubProfile.apiServerAccessProfile.enablePrivateCluster", "false", true));

    @AutoClose
    private final FakeArm azure = FakeArm.start();

    private final ArmClient arm = ArmClient.builder().endpoint(azure.endpoint()).build();
    private final Random random = new Random(13);
    private final Map<String, Integer> outcomes = new TreeMap<>();

    @Test
    void whatDiffersIsWhatWasListed() {
        for (int i = 0; i < 400; i++) {
            // A plan may list its account's pools, so each case has an account to itself.
            check(poolArgs("").with("accountName", "farm" + i), POOL);
            if (i % 4 == 0) {
                check(fleetArgs("", "").with("fleetName", "f" + i), FLEET);
            }
        }
        assertThat(outcomes)
                .containsKeys("whole UPDATE", "whole REPLACE", "partial UPDATE", "partial refused")
                .hasEntrySatisfying("whole UPDATE", count -> assertThat(count).isGreaterThan(100));
    }

    private <R extends Resource> void check(ResourceArgs<R> base, List<Setting> settings) {
        ResourceArgs<R> first = varied(base, settings, 2);
        ResourceArgs<R> desired = varied(first, settings, 5);
        arm.apply(Plan.create(SUBSCRIPTION, first));
        R before = read(first);
        boolean partial = random.nextInt(3) == 0;
        R view = partial ? partOf(before, settings) : before;
        String[] ignored = Stream.generate(() -> pathAbove(pick(settings)))
                .limit(random.nextInt(3))
                .toArray(String[]::new);
        Plan<R> plan = Plan.between(view, desired)
                .ignoring(ignored)
                .allowingReplacement()
                .allowingErasure()
                .draining(Duration.ofHours(1));

        Throwable refusal = catchThrowable(() -> arm.apply(plan));

        R after = read(first);
        outcomes.merge(
                (partial ? "partial " : "whole ") + (refusal == null ? plan.action() : "refused"), 1, Integer::sum);
        String story = before + "\nignoring " + List.of(ignored) + "\n" + plan;
        if (refusal != null) {
            assertThat(refusal).as(story).isInstanceOfAny(PlanRefusedException.class, ValidationException.class);
            assertThat(after).as(story).isEqualTo(before);
            return;
        }
        List<Setting> differing = settings.stream()
                .filter(each -> !each.in(before).equals(each.in(after)))
                .toList();
        List<String> listed = plan.changes().stream()
                .map(change -> named(change, view, desired))
                .toList();
        assertThat(differing).as(story).allMatch(each -> listed.stream().anyMatch(each.path()::startsWith));
        for (String path : listed) {
            // What a partial view lacks is listed as new, and may be so already.
            assertThat(partial ? settings : differing)
                    .as("%s in %s", path, story)
                    .anyMatch(each ->
                            each.path().startsWith(path) && each.in(after).equals(each.in(desired)));
        }
    }

    /** Sets or unsets one in so many settings. What that leaves incomplete is not done. */
    private <R extends Resource> ResourceArgs<R> varied(ResourceArgs<R> base, List<Setting> settings, int oneIn) {
        ResourceArgs<R> args = base;
        for (Setting setting : settings) {
            if (random.nextInt(oneIn) != 0) {
                continue;
            }
            String removed = pathAbove(setting);
            boolean isRequired = removed.matches("vmSize|location|identity.type|.*\\.(value|commandLine)");
            ResourceArgs<R> next = random.nextBoolean() && !isRequired
                    ? args.without(removed)
                    : args.with(setting.path(), pick(setting.values()));
            if (next.validate().stream().noneMatch(found -> found.severity() == Severity.ERROR)) {
                args = next;
            }
        }
        return args;
    }

    /** The setting's path, or the start of it. */
    private String pathAbove(Setting setting) {
        List<String> steps = List.of(setting.path().split("(?=[.\\[])"));
        return String.join("", steps.subList(0, 1 + random.nextInt(steps.size())));
    }

    @SuppressWarnings("unchecked") // The result has the class of the resource.
    private <R extends Resource> R partOf(R whole, List<Setting> settings) {
        Map<String, Object> fields = new HashMap<>(whole.asMap());
        for (int i = 0; i < 2; i++) {
            fields.remove(pick(settings).path().split("[.\\[]", 2)[0]);
        }
        if (random.nextBoolean()) {
            fields.keySet()
                    .removeAll(List.of("etag", "allocationState", "currentDedicatedNodes", "currentLowPriorityNodes"));
        }
        return ArmJson.fromMap(fields, (Class<R>) whole.getClass().getSuperclass());
    }

    /** The change's path, with a name for each index. */
    private static String named(Change change, Model current, Model desired) {
        Model holder = change.after().isPresent() || !change.path().endsWith("]") ? desired : current;
        return INDEX.matcher(change.path()).replaceAll(index -> {
            Object item = holder.get(change.path().substring(0, index.end())).orElseThrow();
            return "['" + (item instanceof Model block ? block.get("name").orElseThrow() : item) + "']";
        });
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private <R extends Resource> R read(ResourceArgs<R> args) {
        @SuppressWarnings("unchecked")
        Class<R> type = (Class<R>) Schema.of(args).resourceClass();
        return arm.send(Requests.get(type, args.id(SUBSCRIPTION)));
    }
}
