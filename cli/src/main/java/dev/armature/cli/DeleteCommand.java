package dev.armature.cli;

import dev.armature.client.PlanSet;
import dev.armature.core.ResourceId;
import dev.armature.core.ServiceException;
import dev.armature.core.WritableResource;
import dev.armature.core.internal.Wording;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "delete",
        description = "Shows what would go, asks, and deletes pools or fleet resources.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = "%nExample:%n  armature delete $POOL_ID --drain 6h")
final class DeleteCommand extends BaseCommand {
    @Parameters(paramLabel = "ID", arity = "1..*", description = "The id of a pool, a fleet, or something in a fleet.")
    List<String> ids = new ArrayList<>();

    @Option(
            names = "--drain",
            paramLabel = "TIME",
            description = "Empties a pool that has nodes first, and waits this long for its tasks, such as 6h.")
    @Nullable
    Duration drain;

    @Mixin
    Consent consent = new Consent();

    @Mixin
    Connection connection = new Connection();

    @Override
    int run() {
        if (!ids.stream().allMatch(CommonOptions::isId)) {
            throw mistake(
                    "delete takes ids, as apply prints them, and no file or name. An id starts with /subscriptions/");
        }
        List<ResourceId> parsed = ids.stream().map(ResourceId::parse).distinct().toList();
        understood();
        List<WritableResource<?>> resources =
                parsed.stream().flatMap(id -> find(id).stream()).toList();
        if (resources.isEmpty()) {
            return FINE;
        }
        PlanSet planned = connection.client().planDeletion(resources);
        PlanSet plans = drain == null ? planned : planned.draining(drain);
        print(plans.preview());
        requireAllowed(plans);
        requireConsent(consent, "Delete");
        int code = apply(connection.client(), plans);
        if (code == FINE) {
            resources.forEach(
                    gone -> print("Deleted " + Wording.escaped(gone.id().toString())));
        }
        return code;
    }

    /** A delete that stopped half way can be run again. */
    private Optional<WritableResource<?>> find(ResourceId id) {
        try {
            return Optional.of(connection.resources().get(id));
        } catch (ServiceException e) {
            if (e.status() != 404) {
                throw e;
            }
            tell("There is no " + Wording.escaped(id.toString()) + " to delete.");
            return Optional.empty();
        }
    }
}
