package dev.armature.core.internal;

import dev.armature.core.Model;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads all the fields of a model at once. Reflection costs an indirect call for each field, and a method handle one for
 * them all; but making the handle takes milliseconds, so only a class that is read often gets one.
 */
final class FieldReader {
    private static final int READS_BEFORE_HANDLE = 10_000;

    private final List<Property> properties;

    // Threads may miscount, or make the handle twice, to no harm.
    private int reads;
    private volatile @Nullable MethodHandle handle;

    FieldReader(List<Property> properties) {
        this.properties = properties;
    }

    @Nullable
    Object[] read(Model model) {
        MethodHandle all = handle;
        if (all != null) {
            return invoke(all, model);
        }
        if (++reads >= READS_BEFORE_HANDLE) {
            handle = combined();
        }
        @Nullable Object[] values = new Object[properties.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = properties.get(i).valueIn(model);
        }
        return values;
    }

    private MethodHandle combined() {
        MethodHandle[] getters = new MethodHandle[properties.size()];
        try {
            for (int i = 0; i < getters.length; i++) {
                getters[i] = MethodHandles.lookup()
                        .unreflectGetter(properties.get(i).field())
                        .asType(MethodType.methodType(Object.class, Model.class));
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        MethodHandle toArray = MethodHandles.identity(Object[].class).asCollector(Object[].class, getters.length);
        return MethodHandles.permuteArguments(
                MethodHandles.filterArguments(toArray, 0, getters),
                MethodType.methodType(Object[].class, Model.class),
                new int[getters.length]);
    }

    private static @Nullable Object[] invoke(MethodHandle all, Model model) {
        try {
            return (Object[]) all.invokeExact(model);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }
}
