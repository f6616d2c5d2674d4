package dev.armature.pulumi;

import com.pulumi.core.Output;
import com.pulumi.core.internal.Internal;
import com.pulumi.core.internal.OutputData;
import com.pulumi.core.internal.OutputInternal;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/**
 * What became of an output. Pulumi's public API cannot say, since it skips all work on an unknown value, so this class
 * alone looks inside.
 */
final class Settled {
    private final Output<?> source;
    private final OutputData<?> data;

    private Settled(Output<?> source, OutputData<?> data) {
        this.source = source;
        this.data = data;
    }

    /** An output that is known, is not secret and depends on nothing, whatever the source is. */
    static Output<Settled> of(Output<?> source) {
        return Output.of(future(source));
    }

    static Output<List<Settled>> all(List<? extends Output<?>> sources) {
        return Output.all(sources.stream().map(Settled::of).toList());
    }

    /** Empty if the output is still awaited, or has failed. */
    static Optional<Settled> already(Output<?> source) {
        CompletableFuture<Settled> future = future(source);
        return future.isDone() && !future.isCompletedExceptionally() ? Optional.of(future.join()) : Optional.empty();
    }

    /** Throws now what Pulumi would otherwise find only after the rest of the program has run. */
    static void throwIfFailed(Output<?> source) {
        try {
            future(source).getNow(null);
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    static <T> Output<T> unknown() {
        return new OutputInternal<>(OutputData.<T>unknown());
    }

    private static CompletableFuture<Settled> future(Output<?> source) {
        return Internal.of(source).getDataAsync().thenApply(data -> new Settled(source, data));
    }

    @Nullable
    Object value() {
        return data.getValueNullable();
    }

    boolean isKnown() {
        return data.isKnown();
    }

    boolean isSecret() {
        return data.isSecret();
    }

    /** Whether a resource's output was missing from the engine's answer: Pulumi ties all others to the resource. */
    boolean isUnanswered() {
        return data.getResources().isEmpty();
    }

    /** A value that was made from this one, and so is as unknown, as secret and as dependent on other resources. */
    Output<Object> carry(@Nullable Object derived) {
        Output<Object> carried = source.apply(ignored -> asOutput(derived));
        // Pulumi leaves out a null, but would send a secret null.
        return derived == null ? carried.asPlaintext() : carried;
    }

    private static Output<Object> asOutput(@Nullable Object value) {
        return value instanceof Output<?> output ? output.applyValue(inner -> inner) : Output.ofNullable(value);
    }
}
