package dev.armature.pulumi;

import com.pulumi.core.Output;
import com.pulumi.core.annotations.Export;
import com.pulumi.core.annotations.Import;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.ResourceArgs;
import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import org.jspecify.annotations.Nullable;

/**
 * A Batch pool in a Pulumi program.
 *
 * <p>If {@code poolName} is left out, the provider uses the logical name.
 */
public final class PoolResource extends ArmResource<Pool> {
    @Export(refs = Object.class)
    @Nullable
    Output<Object> allocationState,
            allocationStateTransitionTime,
            applicationLicenses,
            applicationPackages,
            autoScaleRun,
            certificates,
            creationTime,
            currentDedicatedNodes,
            currentLowPriorityNodes,
            currentNodeCommunicationMode,
            deploymentConfiguration,
            displayName,
            etag,
            identity,
            interNodeCommunication,
            lastModified,
            metadata,
            mountConfiguration,
            name,
            networkConfiguration,
            provisioningState,
            provisioningStateTransitionTime,
            resizeOperationStatus,
            resourceTags,
            scaleSettings,
            startTask,
            tags,
            targetNodeCommunicationMode,
            taskSchedulingPolicy,
            taskSlotsPerNode,
            type,
            upgradePolicy,
            userAccounts,
            vmSize;

    /** Declares a pool under a logical name. */
    public PoolResource(String name, PoolArgs args) {
        this(name, args, null);
    }

    /** Declares a pool, with Pulumi's options. */
    public PoolResource(String name, PoolArgs args, @Nullable CustomResourceOptions options) {
        this(name, Inputs.of(args), options);
    }

    /** Declares a pool whose arguments come later, as a whole. */
    public PoolResource(String name, Output<PoolArgs> args) {
        this(name, args, null);
    }

    /** Declares a pool whose arguments come later, with Pulumi's options. */
    public PoolResource(String name, Output<PoolArgs> args, @Nullable CustomResourceOptions options) {
        this(name, Inputs.of(args), options);
    }

    /** Declares a pool that takes single inputs from outputs, or skips rules. */
    public PoolResource(String name, Inputs<PoolArgs> inputs) {
        this(name, inputs, null);
    }

    /** Declares a pool from {@link Inputs}, with Pulumi's options. */
    public PoolResource(String name, Inputs<PoolArgs> inputs, @Nullable CustomResourceOptions options) {
        this(Registration.declare(name, PoolArgs.class, inputs, new Imports(), options));
    }

    private PoolResource(Registration registration) {
        super(Pool.class, registration);
    }

    /** Looks up an existing pool by its ARM id. Pulumi reads it, and does not manage it. */
    public static PoolResource get(String name, Output<String> id, @Nullable CustomResourceOptions options) {
        return new PoolResource(Registration.lookUp(name, Pool.class, id, options));
    }

    static final class Imports extends ResourceArgs {
        @Import
        @Nullable
        Output<Object> accountName,
                applicationLicenses,
                applicationPackages,
                certificates,
                deploymentConfiguration,
                displayName,
                identity,
                interNodeCommunication,
                metadata,
                mountConfiguration,
                networkConfiguration,
                poolName,
                resourceGroupName,
                resourceTags,
                scaleSettings,
                startTask,
                tags,
                targetNodeCommunicationMode,
                taskSchedulingPolicy,
                taskSlotsPerNode,
                upgradePolicy,
                userAccounts,
                vmSize;
    }
}
