package dev.armature.core.internal.planning;

import dev.armature.core.Model;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.path.FieldPath;
import dev.armature.core.internal.rules.Rule;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The rules that take more than one resource. Their service supplies them. */
public interface SetRules {
    /**
     * One resource of a set.
     *
     * @param model the arguments that were given, or else the resource as it is live
     * @param address its subscription, its group and its names, in the order of its id
     * @param unknownPaths where the model holds only a stand-in
     */
    record Item(Model model, List<Name> address, Set<String> unknownPaths) {
        public static Item of(Model model, ResourceId id) {
            return new Item(model, Name.allIn(id), Set.of());
        }

        public boolean isA(String resourceClassName) {
            return Schema.of(model).resourceClass().getSimpleName().equals(resourceClassName);
        }

        public Name name() {
            return address.get(address.size() - 1);
        }

        /** Whether all that is at this path is known. */
        public boolean knows(String path) {
            return unknownPaths.stream()
                    .noneMatch(gap -> FieldPath.isWithin(gap, path) || FieldPath.isWithin(path, gap));
        }
    }

    /** A mistake in the arguments of one item. */
    record Finding(Item item, Rule rule, String path, String message) {}

    /**
     * Checks a top-level resource and those beneath it, as far as they are in the set.
     *
     * @param live what Azure has besides; empty if that was not read
     */
    List<Finding> check(List<Item> given, Optional<List<Item>> live);
}
