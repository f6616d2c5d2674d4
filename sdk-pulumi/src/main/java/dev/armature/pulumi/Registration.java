package dev.armature.pulumi;

import static java.util.Objects.requireNonNull;

import com.pulumi.core.Output;
import com.pulumi.core.internal.Constants;
import com.pulumi.exceptions.RunException;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.ResourceArgs;
import dev.armature.core.Resource;
import dev.armature.core.ResourceType;
import dev.armature.core.internal.Schema;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What a resource tells Pulumi, which all has to be ready before Pulumi's constructor runs. */
record Registration<R extends Resource>(
        Class<R> model,
        String name,
        ResourceArgs imports,
        CustomResourceOptions options,
        @Nullable CompletableFuture<String> packageReference,
        List<Output<?>> sources) {
    /** How the engine spells a value that is not known. */
    static final String UNKNOWN_ID = Constants.UnknownValue;

    /** A resource to manage. */
    static <R extends Resource> Registration<R> declare(
            String name,
            Class<? extends dev.armature.core.ResourceArgs<R>> type,
            Inputs<? extends dev.armature.core.ResourceArgs<R>> inputs,
            @Nullable CustomResourceOptions options) {
        Schema<?> schema = Schema.of(type);
        @SuppressWarnings("unchecked") // It is read from the type argument of the arguments' superclass.
        Class<R> model = (Class<R>) schema.resourceClass();
        Declaration declaration = new Declaration(name, schema, requireNonNull(inputs, "inputs"));
        Imports imports = new Imports(schema.names(), declaration.inputs());
        CustomResourceOptions secrets = CustomResourceOptions.builder()
                .additionalSecretOutputs(declaration.secretOutputs())
                .build();
        return of(model, name, imports, CustomResourceOptions.merge(secrets, options), declaration.sources());
    }

    /** A resource to read. */
    static <R extends Resource> Registration<R> lookUp(
            String name, Class<R> model, Output<String> id, @Nullable CustomResourceOptions options) {
        Output<String> toRead = Settled.of(requireNonNull(id, "id")).applyValue(settled -> idToRead(name, settled));
        // Given null first, merge would write the id into the empty options that Pulumi shares between resources.
        CustomResourceOptions read =
                CustomResourceOptions.merge(CustomResourceOptions.builder().build(), options, toRead);
        return of(model, name, ResourceArgs.Empty, read, List.of(id));
    }

    private static <R extends Resource> Registration<R> of(
            Class<R> model, String name, ResourceArgs imports, CustomResourceOptions given, List<Output<?>> sources) {
        ResourceType type = Schema.of(model).resourceType();
        if (type.token().isEmpty()) {
            throw new IllegalArgumentException("Cannot look up \"" + name + "\": Pulumi's provider has no "
                    + type.armType() + ". Read it with ArmClient");
        }
        AzureNative provider = new AzureNative(type);
        CustomResourceOptions options = CustomResourceOptions.merge(provider.defaults(), given);
        return new Registration<>(model, name, imports, options, provider.registerPackage(name, options), sources);
    }

    String token() {
        return Schema.of(model).resourceType().token();
    }

    /** Given an id that is unknown or empty, Pulumi would create the resource rather than read it. */
    private static String idToRead(String name, Settled id) {
        if (!id.isKnown()) {
            return UNKNOWN_ID;
        }
        if (id.value() instanceof String text && !text.isEmpty()) {
            return text;
        }
        throw new RunException("Cannot look up \"" + name + "\": its id is empty");
    }
}
