package dev.armature.files;

import static java.util.Objects.requireNonNull;

import dev.armature.core.ResourceId;
import dev.armature.core.Validation;
import dev.armature.files.internal.KnownType;
import dev.armature.files.internal.source.AddressPart;
import dev.armature.files.internal.source.FileContents;
import dev.armature.files.internal.source.ParameterFiles;
import dev.armature.files.internal.source.ReadOptions;
import dev.armature.files.internal.source.ResourceReader;
import dev.armature.files.internal.source.UnusedOptions;
import dev.armature.files.internal.template.TemplateCloud;
import dev.armature.files.internal.tree.Element;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Reads the pools and fleet resources that a file defines: an ARM template, Bicep, the JSON of {@code az batch}, a list
 * of stages, a plan or a state of Terraform, a request body or a saved response, in JSON or YAML. Immutable; each
 * setting gives a new one.
 *
 * <p>A name that is set here takes the place of the one in a saved response. A template names its own resources:
 * the subscription and the group go only where it leaves them to its deployment, and any other name must agree with it.
 */
public final class Definitions {
    private final ReadOptions options;

    private Definitions(ReadOptions options) {
        this.options = options;
    }

    /** Knows no subscription or resource group, which is enough to check a file. */
    public static Definitions anywhere() {
        return new Definitions(ReadOptions.NONE);
    }

    /**
     * For the resources of a subscription, a resource group, a Batch account or a fleet.
     *
     * @throws IllegalArgumentException if the id is of anything else
     */
    public static Definitions in(ResourceId scope) {
        Definitions all = anywhere().subscription(scope.subscriptionId());
        Definitions inGroup = scope.resourceGroupName().map(all::resourceGroup).orElse(all);
        if (scope.armType().equalsIgnoreCase(KnownType.ACCOUNT)) {
            return inGroup.account(scope.name());
        } else if (scope.armType().equalsIgnoreCase(KnownType.FLEET.armType())) {
            return inGroup.fleet(scope.name());
        } else if (scope.parent().flatMap(ResourceId::parent).isPresent()) {
            throw new IllegalArgumentException(
                    "Expected the id of a resource group, a Batch account or a fleet, not " + scope);
        }
        return inGroup;
    }

    /** Sets the subscription's id. */
    public Definitions subscription(String id) {
        return new Definitions(options.withName(AddressPart.SUBSCRIPTION, id));
    }

    /** Sets the subscription of the resources that name none, where {@link #subscription} is not set. */
    public Definitions defaultSubscription(String id) {
        return new Definitions(options.withDefaultSubscription(id));
    }

    /** Sets the resource group. */
    public Definitions resourceGroup(String name) {
        return new Definitions(options.withName(AddressPart.RESOURCE_GROUP, name));
    }

    /** Sets the endpoint of Resource Manager, whose cloud a template's {@code environment()} describes. By default, the public one. */
    public Definitions endpoint(URI endpoint) {
        return new Definitions(options.withCloud(TemplateCloud.at(endpoint)));
    }

    /** Sets the Batch account of pools. */
    public Definitions account(String name) {
        return new Definitions(options.withName(AddressPart.ACCOUNT, name));
    }

    /** Sets the fleet. */
    public Definitions fleet(String name) {
        return new Definitions(options.withName(AddressPart.FLEET, name));
    }

    /** Sets the resource's own name, which a request body or a list of stages lacks. */
    public Definitions name(String name) {
        return new Definitions(options.withName(AddressPart.NAME, name));
    }

    /**
     * Adds the values in a parameter file or a {@code .bicepparam} file. A later value replaces an earlier one.
     *
     * @throws DefinitionException if the file cannot be read
     */
    public Definitions parameters(Path file) {
        return new Definitions(options.withParameters(ParameterFiles.read(file)));
    }

    /** Sets one parameter, as on a command line: the text is read as JSON unless the parameter is a string. */
    public Definitions parameter(String name, String value) {
        return new Definitions(options.withParameters(Map.of(name, Element.of(requireNonNull(value, "value")))));
    }

    /**
     * The resources in a file, in its order. Those of other types are passed over.
     *
     * @throws DefinitionException if the file cannot be read, is of no known kind, is a template that ARM could not
     *     evaluate, contradicts a name that is set here, or lacks a parameter that is
     */
    public List<Definition> read(Path file) {
        List<FileContents> contents = List.of(ResourceReader.read(file, options));
        UnusedOptions.refuseParameters(options, contents);
        return new DefinitionSet(contents).definitions();
    }

    /**
     * The resources in some files, and what was passed over or not read. Each file takes the settings that it has a use for.
     *
     * @throws DefinitionException as {@link #read} does, and if no file has a use for a parameter, or for the account,
     *     the fleet or the name
     */
    public DefinitionSet readAll(List<Path> files) {
        List<FileContents> contents =
                files.stream().map(file -> ResourceReader.read(file, options)).toList();
        refuseUnused(contents);
        return new DefinitionSet(contents);
    }

    /**
     * Reads some files and runs the rules on them. One that cannot be read is reported, and does not stop the others.
     * Unlike {@link DefinitionSet#check}, this also warns of what it would cost if Terraform applied a plan among them.
     *
     * @throws DefinitionException if all were read, and none has a use for one of the settings
     */
    public CheckReport check(List<Path> files, Validation validation) {
        List<FileContents> contents = new ArrayList<>();
        List<DefinitionException> unreadable = new ArrayList<>();
        for (Path file : files) {
            try {
                contents.add(ResourceReader.read(file, options));
            } catch (DefinitionException e) {
                unreadable.add(e);
            }
        }
        if (unreadable.isEmpty()) {
            refuseUnused(contents);
        }
        DefinitionSet set = new DefinitionSet(contents);
        return new CheckReport(set, unreadable, set.hazards(validation), validation);
    }

    private void refuseUnused(List<FileContents> contents) {
        if (!contents.isEmpty()) {
            UnusedOptions.refuseParameters(options, contents);
            UnusedOptions.refuseNames(options, contents);
        }
    }
}
