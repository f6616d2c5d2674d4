package dev.armature.core.internal.planning;

import dev.armature.core.ResourceArgs;
import dev.armature.core.Severity;
import dev.armature.core.Validation;
import dev.armature.core.Violation;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.marks.ArgsMarks.CheckedTogether;
import dev.armature.core.internal.marks.ChangeMarks.Updates;
import dev.armature.core.internal.planning.SetRules.Finding;
import dev.armature.core.internal.planning.SetRules.Item;
import dev.armature.core.internal.rules.ArmRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Checks a set of resources as a whole: for duplicates, and by the {@link SetRules} that their marks name. */
public final class SetCheck {
    /** The subscription, the group and the name of a top-level resource. */
    private static final int TOP_LEVEL = 3;

    private record Family(Class<?> rules, List<Name> top) {}

    private record Identity(String armType, List<Name> address) {}

    private SetCheck() {}

    /** For arguments that all go to one subscription. Each message starts with its resource. */
    public static List<Violation> of(List<? extends ResourceArgs<?>> all, Validation validation) {
        List<Violation> violations = new ArrayList<>();
        for (Finding found : offline(all.stream().map(SetCheck::item).toList())) {
            if (!validation.skips(found.rule().id())) {
                Severity severity =
                        validation.isStrict() ? Severity.ERROR : found.rule().severity();
                violations.add(Violation.of(
                        found.rule().id(), found.path(), severity, subject(found.item()) + ": " + found.message()));
            }
        }
        return List.copyOf(violations);
    }

    private static Item item(ResourceArgs<?> args) {
        List<Name> address = new ArrayList<>(List.of(Name.NOT_GIVEN));
        for (Property field : Schema.of(args).address()) {
            address.add(
                    args.get(field.name()).map(name -> Name.of(name.toString())).orElse(Name.NOT_GIVEN));
        }
        return new Item(args, address, Set.of());
    }

    private static String subject(Item item) {
        Schema<?> schema = Schema.of(item.model());
        Object name = item.model()
                .get(schema.address().get(item.address().size() - 2).name())
                .orElse("(unnamed)");
        return schema.resourceClass().getSimpleName() + " " + Wording.escaped(name.toString());
    }

    public static List<Finding> offline(List<Item> given) {
        List<Finding> findings = duplicates(given);
        findings.addAll(byFamily(given, family -> Optional.empty()));
        return findings;
    }

    /**
     * Runs the marked rules on the items of each top-level resource.
     *
     * @param liveBeside for those items, what Azure has there besides
     */
    public static List<Finding> byFamily(List<Item> given, Function<List<Item>, Optional<List<Item>>> liveBeside) {
        Map<Family, List<Item>> families = new LinkedHashMap<>();
        for (Item item : given) {
            markOf(item)
                    .ifPresent(mark -> families.computeIfAbsent(
                                    new Family(mark.rules(), item.address().subList(0, TOP_LEVEL)),
                                    first -> new ArrayList<>())
                            .add(item));
        }
        List<Finding> findings = new ArrayList<>();
        families.forEach((family, items) -> findings.addAll(rulesOf(family).check(items, liveBeside.apply(items))));
        return findings;
    }

    public static Optional<CheckedTogether> markOf(Item item) {
        return Optional.ofNullable(Schema.of(item.model()).type().getAnnotation(CheckedTogether.class));
    }

    private static SetRules rulesOf(Family family) {
        try {
            return family.rules().asSubclass(SetRules.class).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<Finding> duplicates(List<Item> given) {
        Set<Identity> seen = new HashSet<>();
        List<Finding> findings = new ArrayList<>();
        Map<String, Item> claims = new HashMap<>();
        for (Item item : given.stream().filter(SetCheck::hasCertainPlace).toList()) {
            if (seen.add(new Identity(Schema.of(item.model()).resourceType().armType(), item.address()))) {
                secondClaim(item, claims).ifPresent(findings::add);
            } else {
                findings.add(new Finding(
                        item,
                        ArmRules.GIVEN_TWICE,
                        "",
                        "This resource is defined twice. Keep one, or rename the other."));
            }
        }
        return findings;
    }

    /** Notes the value that only one resource can hold, and finds fault if an earlier item has it. */
    private static Optional<Finding> secondClaim(Item item, Map<String, Item> claims) {
        Updates mark = Schema.of(item.model()).type().getAnnotation(Updates.class);
        if (mark == null || mark.exclusive().isEmpty() || !item.knows(mark.exclusive())) {
            return Optional.empty();
        }
        return item.model()
                .get(mark.exclusive())
                .map(value -> value.toString().toLowerCase(Locale.ROOT))
                .filter(value -> !value.isEmpty())
                .map(value -> claims.putIfAbsent(value, item))
                .map(first -> new Finding(
                        item,
                        ArmRules.CLAIMED_TWICE,
                        mark.exclusive(),
                        "It has the same " + mark.exclusive() + " as " + subject(first)
                                + ", and only one can. Correct one of the two, or leave it out."));
    }

    /** Two bodies that name no account may be meant for two. */
    private static boolean hasCertainPlace(Item item) {
        List<Name> address = item.address();
        return item.knows("condition")
                && item.knows("copy")
                && address.subList(0, 2).stream().allMatch(name -> name.isKnown() || name.equals(Name.NOT_GIVEN))
                && address.subList(2, address.size()).stream().allMatch(Name::isKnown);
    }
}
