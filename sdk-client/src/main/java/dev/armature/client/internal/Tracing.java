package dev.armature.client.internal;

import com.azure.core.util.Context;
import com.azure.core.util.CoreUtils;
import com.azure.core.util.tracing.Tracer;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts all the calls of an operation, or of an apply, under one span. */
public record Tracing(Tracer tracer) {
    /** An apply calls the client through its interface, which has no place for a context. */
    private static final ThreadLocal<@Nullable Context> SPAN = new ThreadLocal<>();

    public <T> T inSpan(String method, Supplier<T> work) {
        if (SPAN.get() != null || !tracer.isEnabled()) {
            return work.get();
        }
        Context span = tracer.start("ArmClient." + method, Context.NONE);
        RuntimeException failure = null;
        SPAN.set(span);
        try {
            return work.get();
        } catch (RuntimeException e) {
            failure = e;
            throw e;
        } finally {
            SPAN.remove();
            tracer.end(null, failure, span);
        }
    }

    /** The work, for another thread to do in the span that is under way in this one. */
    public static Runnable carried(Runnable work) {
        Context span = SPAN.get();
        return () -> {
            SPAN.set(span);
            try {
                work.run();
            } finally {
                SPAN.remove();
            }
        };
    }

    /** A call's context, in the span that is under way, and with the name that {@code azure-core} logs it under. */
    public static Context around(Context call) {
        return CoreUtils.mergeContexts(Objects.requireNonNullElse(SPAN.get(), Context.NONE), call)
                .addData("caller-method", "dev.armature.client.ArmClient");
    }
}
