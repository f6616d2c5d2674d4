package dev.armature.cli;

import dev.armature.client.PlanSet;
import dev.armature.client.ReviewedPlan;
import dev.armature.core.ArmException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "plan",
        description = "Shows what apply would change. It only reads, and needs no secret.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = "%nExample:%n  armature plan main.json --subscription $SUB --resource-group render")
final class PlanCommand extends PlanningCommand {
    @Option(
            names = "--out",
            paramLabel = "FILE",
            description =
                    "Saves a fingerprint of the changes for apply --reviewed, and fails if apply would refuse them.")
    @Nullable
    Path out;

    @Option(names = "--fail-on-change", description = "Exits with 3 if anything would change.")
    boolean failsOnChange;

    @Override
    int run() throws IOException {
        if (out != null) {
            requireReplaceable(out);
        }
        PlanSet plans = plan(read());
        show(plans, out != null);
        if (out != null) {
            Files.writeString(out, ReviewedPlan.of(plans).toJson() + "\n");
        }
        if (rules.strict && !plans.warnings().isEmpty()) {
            return FAILED;
        }
        return failsOnChange && plans.hasChanges() ? WOULD_CHANGE : FINE;
    }

    /** A slip of the hand must not write a fingerprint over a template. */
    private void requireReplaceable(Path file) throws IOException {
        if (Files.isRegularFile(file) && Files.size(file) > 0) {
            try {
                ReviewedPlan.read(file);
            } catch (ArmException | IllegalArgumentException other) {
                throw mistake("--out would write over " + file + ", which is not a saved plan");
            }
        }
    }
}
