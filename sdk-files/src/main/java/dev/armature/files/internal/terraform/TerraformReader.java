package dev.armature.files.internal.terraform;

import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Takes the resources out of a plan or a state. */
public final class TerraformReader {
    /** What a file holds. The other resources are of types that Armature does not have. */
    public record Contents(List<TerraformResource> resources, int otherResources, List<PlanHazard> hazards) {}

    private static final String ADVICE = "; give what 'terraform show -json' prints of a saved plan or of the state";

    private TerraformReader() {}

    /** Whether a document comes from Terraform, even in a form that cannot be read. */
    public static boolean takes(Element document) {
        return Stream.of("format_version", "terraform_version", "@module").anyMatch(document::has);
    }

    public static Contents read(Element document) {
        if (document.has("@module")) {
            throw new InvalidValueException("this is a log of Terraform's" + ADVICE);
        } else if (!document.has("format_version")) {
            throw new InvalidValueException("this is a state in Terraform's own format" + ADVICE);
        }
        Element format = document.get("format_version");
        if (!format.typed().matches("[01]\\.\\d+")) {
            throw new InvalidValueException("Terraform's format " + format + " is not known; 1.x is");
        } else if (document.get("errored").isTrue()) {
            throw new InvalidValueException("Terraform failed to finish this plan, so resources may be missing");
        }
        boolean isPlan = document.has("planned_values") || document.has("resource_changes");
        return isPlan ? plan(document) : state(document);
    }

    private static Contents plan(Element plan) {
        SensitiveBodies sensitiveBodies = new SensitiveBodies(plan);
        List<PlannedChange> changes = managed(plan.get("resource_changes"))
                .map(entry -> PlannedChange.of(entry, sensitiveBodies))
                .toList();
        List<TerraformResource> resources =
                changes.stream().flatMap(change -> change.after().stream()).toList();
        long others = changes.stream()
                .filter(change -> change.before().isEmpty() && change.after().isEmpty())
                .count();
        return new Contents(resources, (int) others, PlanHazards.of(changes));
    }

    private static Contents state(Element state) {
        List<Element> entries = new ArrayList<>();
        addEntries(state.get("values").get("root_module"), entries);
        SensitiveBodies sensitiveBodies = new SensitiveBodies(state);
        List<TerraformResource> resources = new ArrayList<>();
        for (Element entry : entries) {
            Element values = MarkedValues.of(entry.get("values"), Element.NULL, entry.get("sensitive_values"));
            InstanceReader.read(entry, values, values.get("id"), false).ifPresent(resource -> {
                resource.source().mayHaveSensitiveBody = sensitiveBodies.mayBeIn(entry, values);
                resources.add(resource);
            });
        }
        return new Contents(resources, entries.size() - resources.size(), List.of());
    }

    private static void addEntries(Element module, List<Element> entries) {
        // A deposed object has been replaced already, and only waits to be destroyed.
        managed(module.get("resources"))
                .filter(entry -> !entry.has("deposed_key"))
                .forEach(entries::add);
        itemsOf(module.get("child_modules")).forEach(child -> addEntries(child, entries));
    }

    /** Leaves out data sources. */
    private static Stream<Element> managed(Element entries) {
        return itemsOf(entries).stream().filter(TerraformReader::isManaged);
    }

    private static boolean isManaged(Element entry) {
        Element mode = entry.get("mode");
        return switch (mode.text()) {
            case "managed" -> true;
            case "data", "ephemeral" -> false;
            default -> throw mode.refusal("Terraform has no resources of the mode " + mode);
        };
    }

    static List<Element> itemsOf(Element list) {
        return list.isNull() ? List.of() : list.items();
    }
}
