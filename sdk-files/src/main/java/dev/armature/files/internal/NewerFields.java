package dev.armature.files.internal;

import static java.util.Map.entry;

import dev.armature.core.Model;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.ValueType.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Finds what a file cannot express because it is of an older API version than the arguments that it is read as. */
public final class NewerFields {
    /** The API versions that brought fields, from Microsoft's change logs. Armature's own versions tell the rest. */
    private static final Map<String, String> SINCE = Map.ofEntries(
            entry("PoolArgs.identity", "2021-01-01"),
            entry("VirtualMachineConfigurationArgs.extensions", "2021-01-01"),
            entry("VirtualMachineConfigurationArgs.nodePlacementConfiguration", "2021-01-01"),
            entry("VirtualMachineConfigurationArgs.osDisk", "2021-06-01"),
            entry("NetworkConfigurationArgs.dynamicVnetAssignmentScope", "2022-01-01"),
            entry("PoolArgs.targetNodeCommunicationMode", "2022-10-01"),
            entry("NetworkConfigurationArgs.enableAcceleratedNetworking", "2023-05-01"),
            entry("OSDiskArgs.managedDisk", "2023-11-01"),
            entry("PoolArgs.resourceTags", "2023-11-01"),
            entry("VirtualMachineConfigurationArgs.securityProfile", "2023-11-01"),
            entry("VirtualMachineConfigurationArgs.serviceArtifactReference", "2023-11-01"),
            entry("PoolArgs.upgradePolicy", "2024-02-01"),
            entry("PoolArgs.tags", "2024-07-01"),
            entry("TaskContainerSettingsArgs.containerHostBatchBindMounts", "2024-07-01"),
            entry("FleetArgs.identity", "2023-06-15-preview"),
            // Earlier previews have a hub too, but 2023-10-15 does not.
            entry("FleetArgs.hubProfile", "2024-02-02-preview"),
            entry("FleetMemberArgs.labels", "2025-04-01-preview"),
            entry("UpdateStageArgs.beforeGates", "2025-04-01-preview"),
            entry("UpdateStageArgs.afterGates", "2025-04-01-preview"),
            entry("UpdateGroupArgs.beforeGates", "2025-04-01-preview"),
            entry("UpdateGroupArgs.afterGates", "2025-04-01-preview"),
            entry("UpdateStageArgs.maxConcurrency", "2026-02-01-preview"),
            entry("UpdateGroupArgs.maxConcurrency", "2026-02-01-preview"));

    private final List<String> paths = new ArrayList<>();
    private final String apiVersion;

    private NewerFields(String apiVersion) {
        this.apiVersion = apiVersion;
    }

    /** The paths of the fields that the arguments' class has, a file's API version lacks, and the arguments never set. */
    public static List<String> unsetIn(Model args, KnownType type, String apiVersion) {
        NewerFields lacking = new NewerFields(apiVersion);
        lacking.collect("", Schema.of(args), type.versionBelow(apiVersion).orElse(Schema.of(args)));
        lacking.paths.removeIf(path -> args.get(path).filter(NewerFields::isSet).isPresent());
        return lacking.paths;
    }

    private void collect(String prefix, Schema<?> newer, Schema<?> older) {
        for (Property field : newer.properties()) {
            Property twin = older.find(field.name());
            String since = SINCE.get(newer.name() + "." + field.name());
            String path = prefix + field.name();
            if (since != null ? apiVersion.compareTo(since) < 0 : twin == null) {
                paths.add(path);
            } else if (twin != null) {
                collectIn(path, field.type(), twin.type());
            }
        }
    }

    private void collectIn(String path, ValueType newer, ValueType older) {
        if (newer.kind() == Kind.MODEL) {
            collect(path + ".", newer.schema(), older.schema());
        } else if (newer.kind() == Kind.LIST) {
            collectIn(path + "[*]", newer.element(), older.element());
        }
    }

    /** A path through every item gives a list of what each has. */
    private static boolean isSet(Object value) {
        return value instanceof List<?> items
                ? items.stream().anyMatch(NewerFields::isSet)
                : !Map.of().equals(value);
    }
}
