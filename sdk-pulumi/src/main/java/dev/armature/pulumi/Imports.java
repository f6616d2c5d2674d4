package dev.armature.pulumi;

import com.pulumi.core.Output;
import com.pulumi.core.annotations.Import;
import com.pulumi.resources.ResourceArgs;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Pulumi takes inputs only from annotated fields, so here is one for each input of any resource. A null is not sent. */
final class Imports extends ResourceArgs {
    @Import
    @Nullable
    Output<Object> accountName,
            applicationLicenses,
            applicationPackages,
            autoUpgradeProfileName,
            certificates,
            channel,
            clusterResourceId,
            deploymentConfiguration,
            disabled,
            displayName,
            fleetMemberName,
            fleetName,
            group,
            hubProfile,
            identity,
            interNodeCommunication,
            labels,
            location,
            longTermSupport,
            managedClusterUpdate,
            metadata,
            mountConfiguration,
            networkConfiguration,
            nodeImageSelection,
            poolName,
            resourceGroupName,
            resourceTags,
            scaleSettings,
            startTask,
            strategy,
            tags,
            targetKubernetesVersion,
            targetNodeCommunicationMode,
            taskSchedulingPolicy,
            taskSlotsPerNode,
            updateRunName,
            updateStrategyId,
            updateStrategyName,
            upgradePolicy,
            userAccounts,
            vmSize;

    Imports(List<String> names, Function<String, Output<Object>> values) {
        for (String name : names) {
            try {
                Imports.class.getDeclaredField(name).set(this, values.apply(name));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("No field for the input " + name, e);
            }
        }
    }
}
