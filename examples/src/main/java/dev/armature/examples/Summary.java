package dev.armature.examples;

import static java.util.stream.Collectors.joining;

import dev.armature.batch.common.PoolHealth;
import dev.armature.containerservice.common.RunProgress;
import dev.armature.core.Model;
import dev.armature.core.Resource;
import dev.armature.core.ResourceId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A few lines on what a resource says. It reads by paths, and so takes any API version. What is absent is left out. */
final class Summary {
    private final List<String> lines = new ArrayList<>();

    private Summary() {}

    static List<String> of(Resource resource) {
        Summary summary = new Summary();
        switch (resource.type().toLowerCase(Locale.ROOT)) {
            case "microsoft.batch/batchaccounts/pools" -> summary.pool(resource);
            case "microsoft.containerservice/fleets" -> summary.fleet(resource);
            case "microsoft.containerservice/fleets/members" -> summary.member(resource);
            case "microsoft.containerservice/fleets/updatestrategies" -> summary.strategy(resource);
            case "microsoft.containerservice/fleets/updateruns" -> summary.run(resource);
            default -> summary.title(resource.type(), resource);
        }
        return summary.lines;
    }

    private void pool(Resource pool) {
        title("Pool", pool);
        row("state", pool.get("allocationState"));
        row("size", pool.get("vmSize"));
        pool.get("deploymentConfiguration.virtualMachineConfiguration.imageReference", Model.class)
                .ifPresent(this::image);
        block(PoolHealth.of(pool, Instant.now()).toString());
    }

    private void image(Model image) {
        row(
                "image",
                joined(" ", image.get("publisher"), image.get("offer"), image.get("sku"))
                        .or(() -> image.get("id", String.class))
                        .or(() -> image.get("sharedGalleryImageId", String.class))
                        .or(() -> image.get("communityGalleryImageId", String.class)));
    }

    private void fleet(Resource fleet) {
        title("Fleet", fleet);
        row("state", fleet.get("provisioningState"));
        row("region", fleet.get("location"));
        row("hub", fleet.get("hubProfile.fqdn"));
    }

    private void member(Resource member) {
        title("Fleet member", member);
        row("state", member.get("provisioningState"));
        row("group", member.get("group"));
        row("cluster", member.get("clusterResourceId"));
    }

    private void strategy(Resource strategy) {
        title("Update strategy", strategy);
        stages(strategy);
    }

    private void run(Resource run) {
        title("Update run", run);
        run.get("managedClusterUpdate.upgrade", Model.class)
                .ifPresent(upgrade ->
                        row("upgrade", joined(" to ", upgrade.get("type"), upgrade.get("kubernetesVersion"))));
        if (run.get("status").isPresent()) {
            block(RunProgress.of(run, Instant.now()).toText());
        } else {
            stages(run);
        }
    }

    private void stages(Resource owner) {
        all(owner, "strategy.stages[*]", Model.class).forEach(stage -> {
            String groups = all(stage, "groups[*].name", String.class).collect(joining(", "));
            Optional<String> wait = stage.get("afterStageWaitInSeconds", Integer.class)
                    .filter(seconds -> seconds > 0)
                    .map(seconds -> "then wait " + seconds + " s");
            row("stage", joined(": ", stage.get("name"), joined(", ", Optional.of(groups), wait)));
        });
    }

    private static <T> Stream<T> all(Model model, String path, Class<T> type) {
        List<?> found = model.get(path, List.class).orElseThrow();
        return found.stream().map(type::cast);
    }

    private void title(String kind, Resource resource) {
        add(kind + " "
                + resource.findName()
                        .or(() -> resource.findId().map(ResourceId::name))
                        .orElse("(unnamed)"));
    }

    private void row(String label, Optional<?> value) {
        value.ifPresent(present -> add("  %-8s %s".formatted(label, present)));
    }

    private void block(String text) {
        text.lines().forEach(line -> add("  " + line));
    }

    /** A file's text must not break a line, or steer the terminal. */
    private void add(String line) {
        lines.add(line.replaceAll("\\p{Cc}+", " ").stripTrailing());
    }

    private static Optional<String> joined(String separator, Optional<?>... parts) {
        String text =
                Stream.of(parts).flatMap(Optional::stream).map(Object::toString).collect(joining(separator));
        return text.isEmpty() ? Optional.empty() : Optional.of(text);
    }
}
