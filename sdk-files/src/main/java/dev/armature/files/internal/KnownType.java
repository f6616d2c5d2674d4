package dev.armature.files.internal;

import dev.armature.core.ResourceArgs;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.Spelling;
import dev.armature.core.internal.Suggestions;
import dev.armature.core.internal.Wording;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The types of resource that files are read for. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are immutable.
public enum KnownType {
    POOL(
            "Microsoft.Batch/batchAccounts/pools",
            "vmSize deploymentConfiguration scaleSettings startTask poolName",
            List.of(dev.armature.batch.v20240701.PoolArgs.class, dev.armature.batch.v20250601.PoolArgs.class)),
    FLEET(
            "Microsoft.ContainerService/fleets",
            "hubProfile location",
            List.of(
                    dev.armature.containerservice.v20240202preview.FleetArgs.class,
                    dev.armature.containerservice.v20260601.FleetArgs.class)),
    MEMBER(
            "Microsoft.ContainerService/fleets/members",
            "clusterResourceId",
            List.of(
                    dev.armature.containerservice.v20240202preview.FleetMemberArgs.class,
                    dev.armature.containerservice.v20260601.FleetMemberArgs.class)),
    STRATEGY(
            "Microsoft.ContainerService/fleets/updateStrategies",
            "strategy",
            List.of(
                    dev.armature.containerservice.v20240202preview.FleetUpdateStrategyArgs.class,
                    dev.armature.containerservice.v20260601.FleetUpdateStrategyArgs.class)),
    PROFILE(
            "Microsoft.ContainerService/fleets/autoUpgradeProfiles",
            "channel",
            List.of(dev.armature.containerservice.v20260601.AutoUpgradeProfileArgs.class)),
    RUN(
            "Microsoft.ContainerService/fleets/updateRuns",
            "managedClusterUpdate",
            List.of(
                    dev.armature.containerservice.v20240202preview.UpdateRunArgs.class,
                    dev.armature.containerservice.v20260601.UpdateRunArgs.class));

    /** The type that pools are in. */
    public static final String ACCOUNT = "Microsoft.Batch/batchAccounts";

    private static final Pattern API_VERSION =
            Pattern.compile("\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])(?i:-(private)?preview|-alpha|-beta|-rc)?");

    /** Said again here, so that a file loads only the classes of its own resources. */
    private final String armType;

    /** The fields by which to know this type in a body that does not state one. */
    private final List<String> telltaleFields;

    /** Oldest first. */
    private final List<Class<? extends ResourceArgs<?>>> versions;

    KnownType(String armType, String telltaleFields, List<Class<? extends ResourceArgs<?>>> versions) {
        this.armType = armType;
        this.telltaleFields = List.of(telltaleFields.split(" ", -1));
        this.versions = versions;
    }

    public static Optional<KnownType> named(String armType) {
        return Stream.of(values())
                .filter(type -> type.armType.equalsIgnoreCase(armType))
                .findFirst();
    }

    /** Throws if a type that is not one of these was most likely meant to be. */
    public static void refuseNearMiss(String armType) {
        // Bicep puts the version after the type.
        String[] levels = armType.split("@", 2)[0].strip().split("/", 0);
        for (KnownType type : values()) {
            String[] own = type.armType.split("/", 0);
            String kind = own[own.length - 1];
            if (levels.length > 1
                    && Suggestions.isWithin(levels[0], own[0], 2)
                    && Suggestions.isWithin(levels[levels.length - 1], kind, kind.length() / 3)) {
                throw new InvalidValueException(
                        "there is no type " + Wording.quote(armType) + ". Did you mean " + type.armType + "?");
            }
        }
    }

    /** The type that a body's fields show. */
    public static Optional<KnownType> shownBy(Element body) {
        Set<String> keys = Stream.of(body, body.get(Schema.WRAPPER))
                .filter(Element::isObject)
                .flatMap(object -> object.members().keySet().stream())
                .map(Spelling::loose)
                .collect(Collectors.toSet());
        // A run has a strategy too, and any body may have a location.
        return Stream.of(POOL, RUN, PROFILE, STRATEGY, MEMBER, FLEET)
                .filter(type ->
                        type.telltaleFields.stream().map(Spelling::loose).anyMatch(keys::contains))
                .findFirst();
    }

    /** The oldest version that is not older than this one, or else the newest. With none given, each stable one. */
    public List<Schema<?>> versionsFor(Element apiVersion) {
        Stream<Schema<?>> all = versions.stream().map(Schema::of);
        if (apiVersion.isNull() || !apiVersion.isKnown()) {
            return all.filter(schema -> !schema.resourceType().apiVersion().endsWith("preview"))
                    .toList();
        }
        String stated = apiVersion.typed();
        if (!API_VERSION.matcher(stated).matches()) {
            throw apiVersion.refusal(
                    "the apiVersion " + apiVersion + " is not in the form 2024-07-01 or 2024-02-02-preview");
        }
        return List.of(all.filter(schema -> schema.resourceType().apiVersion().compareTo(stated) >= 0)
                .findFirst()
                .orElseGet(this::newest));
    }

    /** The newest version that is not newer than a file's. The file can express at least what that has. */
    Optional<Schema<?>> versionBelow(String apiVersion) {
        List<Schema<?>> older = versions.stream()
                .<Schema<?>>map(Schema::of)
                .filter(schema -> schema.resourceType().apiVersion().compareTo(apiVersion) <= 0)
                .toList();
        return older.isEmpty() ? Optional.empty() : Optional.of(older.get(older.size() - 1));
    }

    public Schema<?> oldest() {
        return Schema.of(versions.get(0));
    }

    public Schema<?> newest() {
        return Schema.of(versions.get(versions.size() - 1));
    }

    /** The names of the arguments' fields that go into the URL, in its order. */
    public List<String> addressFields() {
        return Schema.of(versions.get(0)).address().stream().map(Property::name).toList();
    }

    public String armType() {
        return armType;
    }

    public Map<String, Class<? extends ResourceArgs<?>>> byApiVersion() {
        Map<String, Class<? extends ResourceArgs<?>>> classes = new TreeMap<>();
        versions.forEach(
                version -> classes.put(Schema.of(version).resourceType().apiVersion(), version));
        return classes;
    }
}
