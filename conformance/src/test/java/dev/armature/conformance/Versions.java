package dev.armature.conformance;

import dev.armature.core.ArmJson;
import dev.armature.core.Model;
import java.util.List;

/** Finds a class's namesakes in the other API versions of its service. */
public final class Versions {
    private Versions() {}

    /** The model in each version that has its class, its own included, oldest first. */
    public static List<Model> all(Model model) {
        return namesakes(ModelClasses.typeOf(model)).stream()
                .<Model>map(type -> ArmJson.convert(model, type))
                .toList();
    }

    /** The model class of this simple name in each version that has one. */
    public static List<Class<? extends Model>> named(String name) {
        return ModelClasses.models().stream()
                .filter(type -> type.getSimpleName().equals(name))
                .toList();
    }

    static List<Class<? extends Model>> namesakes(Class<?> type) {
        return ModelClasses.models().stream()
                .filter(other -> unversioned(other).equals(unversioned(type)))
                .toList();
    }

    static String unversioned(Class<?> type) {
        return type.getName().replaceFirst("\\.v\\d+(preview)?", "");
    }
}
