package dev.armature.files;

import dev.armature.core.ArmJson;
import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.ResourceType;
import dev.armature.core.Secret;
import dev.armature.core.Validation;
import dev.armature.core.Violation;
import dev.armature.core.internal.Redaction;
import dev.armature.core.internal.Wording;
import dev.armature.files.internal.bind.BoundResource;
import dev.armature.files.internal.tree.Element;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One resource as a file defines it. Parts of it may be unresolved; the rest can still be checked. */
public final class Definition {
    final BoundResource resource;

    Definition(BoundResource resource) {
        this.resource = resource;
    }

    /** The type, at the API version of {@link #args()}. */
    public ResourceType type() {
        return resource.schema().resourceType();
    }

    /** The resource's own name, if it is known; a mask if it is secure. */
    public Optional<String> name() {
        Element name = address().get(address().size() - 1);
        return Optional.of(name)
                .filter(Element::isKnown)
                .map(known -> known.isSecure() ? Redaction.MASK : known.typed());
    }

    /** The subscription that it goes to, if that is known. */
    public Optional<String> subscriptionId() {
        return Optional.of(address().get(0)).filter(Element::isKnown).map(Element::typed);
    }

    /**
     * The id that the resource has, or will have.
     *
     * @throws DefinitionException if a name in it is unresolved
     */
    public ResourceId id() {
        return resource.id();
    }

    /** Whether a resource that exists is to be left as it is, which Bicep's {@code @onlyIfNotExists()} asks for. */
    public boolean isOnlyIfAbsent() {
        return resource.declaration().onlyIfAbsent();
    }

    /** Whether a Terraform plan has yet to make it. Terraform refuses to, if anyone else has made it first. */
    public boolean isLeftToTerraform() {
        return resource.isLeftToTerraform();
    }

    /** The parameter for lack of which a path is unresolved, if that is why. */
    public Optional<String> missingParameter(String path) {
        return resource.missingParameter(path);
    }

    /** Where the resource starts. */
    public FileLine place() {
        return resource.placeOf("");
    }

    /** Where a field is written, by its path as a violation has it; for one that is not, the block that lacks it. */
    public FileLine place(String path) {
        return resource.placeOf(path);
    }

    /**
     * For a resource from Terraform, its address there and the attribute that holds a path, such as
     * {@code module.farm.azurerm_batch_pool.main.max_tasks_per_node}. The empty path gives the address alone.
     */
    public Optional<String> terraformAddress(String path) {
        return resource.terraformAddress(path);
    }

    /**
     * Each path whose value cannot be known offline, with the reason. The keys {@code condition} and {@code copy} mean
     * that it is not known whether, or how often, the resource is made, and {@code subscriptionId} that it is not known
     * where.
     */
    public Map<String, String> unresolved() {
        return resource.unresolved();
    }

    /** The mistakes that hold whatever the unresolved values turn out to be. None shows a secure value. */
    public List<Violation> validate() {
        return validate(Validation.on());
    }

    /** Does as {@link #validate()}, with only some of the rules. */
    public List<Violation> validate(Validation validation) {
        return resource.validate(validation);
    }

    /**
     * The arguments. They hold the values of secure parameters, as a request must; see {@link #securePaths()}.
     *
     * @throws DefinitionException naming each path that is unresolved or cannot be read
     */
    public ResourceArgs<?> args() {
        return resource.args();
    }

    /**
     * The arguments as this class, which may be of any API version.
     *
     * @throws IllegalArgumentException if the class is for another type of resource
     */
    public <A extends ResourceArgs<?>> A args(Class<A> type) {
        ResourceArgs<?> args = args();
        return type.isInstance(args) ? type.cast(args) : ArmJson.convert(args, type);
    }

    /** The API versions that Armature has of this type of resource, oldest first. */
    public List<String> apiVersions() {
        return List.copyOf(resource.declaration().type().byApiVersion().keySet());
    }

    /**
     * The same resource at another API version.
     *
     * @throws IllegalArgumentException if that is not one of {@link #apiVersions()}
     */
    public Definition withApiVersion(String apiVersion) {
        Class<? extends Model> version =
                resource.declaration().type().byApiVersion().get(apiVersion);
        if (version == null) {
            throw new IllegalArgumentException(type().armType() + " has the API versions "
                    + String.join(" and ", apiVersions()) + ", not " + Wording.quote(apiVersion));
        }
        return new Definition(resource.as(version));
    }

    /** The request body, with secrets masked and without what is unresolved. */
    public JsonObject body() {
        return JsonObject.of(resource.body());
    }

    /** Where a secure parameter has flowed into a field that is not a {@link Secret}. {@code Plan.masking} takes these. */
    public List<String> securePaths() {
        return resource.securePaths();
    }

    /** Any text, such as the service's refusal, with the values at {@link #securePaths()} masked. */
    public String masked(String text) {
        return resource.masked(text);
    }

    /** The kind of resource and its name. */
    @Override
    public String toString() {
        return resource.schema().resourceClass().getSimpleName() + " " + Wording.escaped(name().orElse("(unnamed)"));
    }

    private List<Element> address() {
        return resource.declaration().address();
    }
}
