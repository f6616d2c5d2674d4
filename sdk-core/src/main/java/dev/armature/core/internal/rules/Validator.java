package dev.armature.core.internal.rules;

import dev.armature.core.InputArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.Severity;
import dev.armature.core.Validation;
import dev.armature.core.ValidationException;
import dev.armature.core.Violation;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a request's own rules, then those that every request shares. */
public final class Validator {
    private static volatile @Nullable Function<View, List<Violation>> allRules;
    private static volatile @Nullable BiFunction<Validation, List<String>, Validation> exemption;

    private Validator() {}

    /**
     * Takes the way to run a model's own rules and a user's, and to exempt paths from them. Those are kept out of the API,
     * and so out of this package's reach. {@code Validation} calls this as it is loaded, which is before any can be passed
     * in here.
     */
    public static void connect(
            Function<View, List<Violation>> rules, BiFunction<Validation, List<String>, Validation> exceptAt) {
        allRules = rules;
        exemption = exceptAt;
    }

    /** A validation that reports nothing at or under these paths, not even what cannot be skipped. It is for stand-ins. */
    public static Validation exceptAt(Validation validation, List<String> paths) {
        return Objects.requireNonNull(exemption).apply(validation, paths);
    }

    /** Every violation that can be found without knowing the subscription. */
    public static List<Violation> validate(InputArgs args, Validation validation) {
        return run(null, null, args, validation);
    }

    /** Whether a violation is to be expected of a live resource: the service withholds secrets, and gives {@code ""} for unset texts. */
    public static boolean comesOfReporting(Violation found) {
        return List.of(ModelRules.SECRET_NOT_SUPPLIED.id(), ModelRules.EMPTY_TEXT.id())
                .contains(found.rule());
    }

    /**
     * Throws {@link ValidationException} if a body has an error, and gives the same check for when its API version is
     * settled.
     *
     * @param scope the resource that a patch or an action is for, or else the subscription
     */
    public static Consumer<String> enforce(ResourceId scope, InputArgs body, Validation validation) {
        throwOnError(run(scope, null, body, validation));
        return apiVersion -> throwOnError(run(scope, apiVersion, body, validation));
    }

    private static List<Violation> run(
            @Nullable ResourceId scope, @Nullable String apiVersion, InputArgs args, Validation validation) {
        Report report = new Report(args, scope, apiVersion, Objects.requireNonNull(validation, "validation"));
        return Objects.requireNonNull(allRules).apply(report.root());
    }

    /** Runs the rules that every request shares, around those of its service. */
    public static void around(View root, Runnable ownRules) {
        BodyScan scan = new BodyScan(root);
        scan.unusual().forEach(StandInRules::check);
        ArmRules.resourceGroupName(root.ifKnown("resourceGroupName"));
        ownRules.run();
        scan.unusual().forEach(ModelRules::check);
        ArmRules.requestSize(root, scan.mostBytes());
    }

    private static void throwOnError(List<Violation> violations) {
        if (violations.stream().anyMatch(violation -> violation.severity() == Severity.ERROR)) {
            throw new ValidationException(violations);
        }
    }
}
