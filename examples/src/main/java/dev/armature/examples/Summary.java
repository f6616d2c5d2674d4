package dev.armature.examples;

import static java.util.stream.Collectors.joining;

import dev.armature.batch.v20250601.Pool;
import dev.armature.batch.v20250601.outputs.DeploymentConfigurationResponse;
import dev.armature.batch.v20250601.outputs.ImageReferenceResponse;
import dev.armature.batch.v20250601.outputs.VirtualMachineConfigurationResponse;
import dev.armature.containerservice.v20260601.Fleet;
import dev.armature.containerservice.v20260601.FleetMember;
import dev.armature.containerservice.v20260601.FleetUpdateStrategy;
import dev.armature.containerservice.v20260601.UpdateRun;
import dev.armature.containerservice.v20260601.outputs.FleetHubProfileResponse;
import dev.armature.containerservice.v20260601.outputs.ManagedClusterUpdateResponse;
import dev.armature.containerservice.v20260601.outputs.UpdateRunStrategyResponse;
import dev.armature.core.Resource;
import dev.armature.core.ResourceId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A few lines on what a resource says. What the document lacks is left out. */
final class Summary {
    private final List<String> lines = new ArrayList<>();

    private Summary() {}

    static List<String> of(Resource resource) {
        Summary summary = new Summary();
        if (resource instanceof Pool pool) {
            summary.pool(pool);
        } else if (resource instanceof Fleet fleet) {
            summary.fleet(fleet);
        } else if (resource instanceof FleetMember member) {
            summary.member(member);
        } else if (resource instanceof FleetUpdateStrategy strategy) {
            summary.title("Update strategy", strategy);
            strategy.strategy().ifPresent(summary::stages);
        } else if (resource instanceof UpdateRun run) {
            summary.run(run);
        }
        return summary.lines;
    }

    private void pool(Pool pool) {
        title("Pool", pool);
        row("state", pool.allocationState());
        row("size", pool.vmSize());
        pool.deploymentConfiguration()
                .flatMap(DeploymentConfigurationResponse::virtualMachineConfiguration)
                .flatMap(VirtualMachineConfigurationResponse::imageReference)
                .ifPresent(this::image);
        block(pool.health().toString());
    }

    private void image(ImageReferenceResponse image) {
        row(
                "image",
                joined(" ", image.publisher(), image.offer(), image.sku())
                        .or(image::id)
                        .or(image::sharedGalleryImageId)
                        .or(image::communityGalleryImageId));
    }

    private void fleet(Fleet fleet) {
        title("Fleet", fleet);
        row("state", fleet.provisioningState());
        row("region", fleet.location());
        row("hub", fleet.hubProfile().flatMap(FleetHubProfileResponse::fqdn));
    }

    private void member(FleetMember member) {
        title("Fleet member", member);
        row("state", member.provisioningState());
        row("group", member.group());
        row("cluster", member.clusterResourceId());
    }

    private void run(UpdateRun run) {
        title("Update run", run);
        run.managedClusterUpdate()
                .flatMap(ManagedClusterUpdateResponse::upgrade)
                .ifPresent(upgrade -> row("upgrade", joined(" to ", upgrade.type(), upgrade.kubernetesVersion())));
        if (run.status().isPresent()) {
            block(run.progress().toText());
        } else {
            run.strategy().ifPresent(this::stages);
        }
    }

    private void stages(UpdateRunStrategyResponse strategy) {
        for (var stage : strategy.stages()) {
            String groups = stage.groups().stream()
                    .flatMap(group -> group.name().stream())
                    .collect(joining(", "));
            Optional<String> wait = stage.afterStageWaitInSeconds()
                    .filter(seconds -> seconds > 0)
                    .map(seconds -> "then wait " + seconds + " s");
            row("stage", joined(": ", stage.name(), joined(", ", Optional.of(groups), wait)));
        }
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
