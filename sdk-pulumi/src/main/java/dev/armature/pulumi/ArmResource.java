package dev.armature.pulumi;

import static java.util.Objects.requireNonNull;

import com.pulumi.core.Output;
import com.pulumi.core.annotations.Export;
import com.pulumi.resources.CustomResource;
import com.pulumi.resources.CustomResourceOptions;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pool or a Fleet resource in a Pulumi program. Its arguments decide its type and its API version.
 *
 * <p>It registers under its type's token, with the tokens of other versions as aliases. The rules run first: an error
 * fails the program, and a warning goes to Pulumi's log. Secrets in the arguments are marked secret.
 *
 * <p>If the arguments leave the resource's own name out, the provider uses the logical name, and for a fleet adds eight
 * random characters.
 *
 * @param <R> the model of the resource
 */
public sealed class ArmResource<R extends Resource> extends CustomResource
        permits PoolResource, FleetResource, FleetMemberResource, UpdateRunResource, FleetUpdateStrategyResource {
    /** Pulumi gives outputs only to annotated fields, so here is one for each output of any resource. */
    @Export(refs = Object.class)
    @Nullable
    Output<Object> allocationState,
            allocationStateTransitionTime,
            applicationLicenses,
            applicationPackages,
            autoScaleRun,
            autoUpgradeProfileId,
            autoUpgradeProfileStatus,
            certificates,
            channel,
            clusterResourceId,
            creationTime,
            currentDedicatedNodes,
            currentLowPriorityNodes,
            currentNodeCommunicationMode,
            deploymentConfiguration,
            disabled,
            displayName,
            eTag,
            etag,
            group,
            hubProfile,
            identity,
            interNodeCommunication,
            labels,
            lastModified,
            location,
            longTermSupport,
            managedClusterUpdate,
            metadata,
            mountConfiguration,
            name,
            networkConfiguration,
            nodeImageSelection,
            provisioningState,
            provisioningStateTransitionTime,
            resizeOperationStatus,
            resourceTags,
            scaleSettings,
            startTask,
            status,
            strategy,
            systemData,
            tags,
            targetKubernetesVersion,
            targetNodeCommunicationMode,
            taskSchedulingPolicy,
            taskSlotsPerNode,
            type,
            updateStrategyId,
            upgradePolicy,
            userAccounts,
            vmSize;

    private final Class<R> model;
    private final List<Output<?>> sources;

    /** Declares a resource under a logical name. */
    public ArmResource(String name, ResourceArgs<R> args) {
        this(name, args, null);
    }

    /** Declares a resource, with Pulumi's options. */
    public ArmResource(String name, ResourceArgs<R> args, @Nullable CustomResourceOptions options) {
        this(name, Inputs.of(args), options);
    }

    /** Declares a resource that takes inputs from outputs, or skips rules. */
    public ArmResource(String name, Inputs<? extends ResourceArgs<R>> inputs) {
        this(name, inputs, null);
    }

    /** Declares a resource from {@link Inputs}, with Pulumi's options. */
    public ArmResource(String name, Inputs<? extends ResourceArgs<R>> inputs, @Nullable CustomResourceOptions options) {
        this(Registration.declare(name, requireNonNull(inputs, "inputs").type(), inputs, options));
    }

    ArmResource(Registration<R> registration) {
        super(
                registration.token(),
                registration.name(),
                registration.imports(),
                registration.options(),
                /* dependency= */ false,
                registration.packageReference());
        this.model = registration.model();
        this.sources = registration.sources();
    }

    /**
     * Looks up an existing resource by its ARM id. Pulumi reads it, and does not manage it.
     *
     * @param type the model to read, such as {@code Pool.class}, which decides the API version
     * @throws IllegalArgumentException if Pulumi lacks the type, as it does gates
     */
    public static <R extends Resource> ArmResource<R> get(
            String name, Class<R> type, Output<String> id, @Nullable CustomResourceOptions options) {
        return new ArmResource<>(Registration.lookUp(name, type, id, options));
    }

    /** The ARM id. It is unknown in a preview of a resource that does not exist yet. */
    @Override
    public final Output<String> id() {
        return super.id().apply(id -> Registration.UNKNOWN_ID.equals(id) ? Settled.unknown() : Output.ofNullable(id));
    }

    /** The name in Azure, which the provider may have chosen. Other secrets in the resource do not make it secret. */
    public final Output<String> name() {
        return requireNonNull(name).applyValue(String.class::cast);
    }

    /**
     * The resource as Azure reports it. It is unknown in a preview while any part of it is, and secret if any part of it
     * or any input is. A stack cannot export a model, so export the values that you take from it.
     */
    public final Output<R> state() {
        Output<R> state = id().apply(id -> StateReader.read(model, id, this::output));
        return Settled.all(sources)
                .apply(inputs -> inputs.stream().anyMatch(Settled::isSecret) ? state.asSecret() : state);
    }

    private Output<?> output(String field) {
        try {
            return (Output<?>) ArmResource.class.getDeclaredField(field).get(this);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("No field for the output " + field, e);
        }
    }
}
