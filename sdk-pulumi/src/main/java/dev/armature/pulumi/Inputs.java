package dev.armature.pulumi;

import static java.util.Objects.requireNonNull;

import com.pulumi.core.Output;
import dev.armature.core.Model;
import dev.armature.core.ResourceArgs;
import dev.armature.core.Validation;
import dev.armature.core.internal.Schema;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A resource's arguments, the inputs that other resources supply, and the rules that apply. It is immutable: each method
 * returns a new one.
 *
 * @param <A> the class of the arguments
 */
public final class Inputs<A extends ResourceArgs<?>> {
    private final @Nullable Class<? extends A> type;
    final Output<A> args;
    final List<Map.Entry<String, Output<?>>> links;
    final Validation validation;

    private Inputs(
            @Nullable Class<? extends A> type,
            Output<A> args,
            List<Map.Entry<String, Output<?>>> links,
            Validation validation) {
        this.type = type;
        this.args = requireNonNull(args, "args");
        this.links = links;
        this.validation = requireNonNull(validation, "validation");
    }

    /** Starts from plain arguments. */
    @SuppressWarnings("unchecked") // A model's schema is that of its own class.
    public static <A extends ResourceArgs<?>> Inputs<A> of(A args) {
        Class<? extends A> type =
                (Class<? extends A>) Schema.of(requireNonNull(args, "args")).type();
        return new Inputs<>(type, Output.of(args), List.of(), Validation.on());
    }

    /**
     * Starts from arguments that come later. While they are unknown so is every input, and likewise if they are secret.
     *
     * @param type their class, since Pulumi needs a resource's type at once
     */
    public static <A extends ResourceArgs<?>> Inputs<A> of(Class<A> type, Output<A> args) {
        return new Inputs<>(requireNonNull(type, "type"), args, List.of(), Validation.on());
    }

    /** Does as {@link #of(Class, Output)}, only for a class that knows its type, such as {@link PoolResource}. */
    public static <A extends ResourceArgs<?>> Inputs<A> of(Output<A> args) {
        return new Inputs<>(null, args, List.of(), Validation.on());
    }

    /**
     * Takes one input from an output. Only that input is then unknown in a preview, or secret.
     *
     * <p>The value replaces whatever the arguments hold there, so give a required field any placeholder. It may be of the
     * accessor's type or plain JSON, and null leaves the input out. Absent objects on the way are made, and a new
     * name or the index after a list's last adds an item. The resource's constructor refuses a path that the arguments'
     * class lacks, and two paths that overlap.
     *
     * @param path as in {@link Model#get}, such as {@code networkConfiguration.subnetId} or {@code
     *     userAccounts['admin'].password}
     */
    public Inputs<A> with(String path, Output<?> value) {
        Map.Entry<String, Output<?>> link = Map.entry(requireNonNull(path, "path"), requireNonNull(value, "value"));
        return new Inputs<>(
                type, args, Stream.concat(links.stream(), Stream.of(link)).toList(), validation);
    }

    /** Chooses the rules that apply. A rule that is skipped neither fails the program nor warns. */
    public Inputs<A> validation(Validation validation) {
        return new Inputs<>(type, args, links, validation);
    }

    Class<? extends A> type() {
        if (type == null) {
            throw new IllegalArgumentException(
                    "An output does not tell the class of its arguments. Name it, as in Inputs.of(PoolArgs.class, output)");
        }
        return type;
    }
}
