package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.rules.IdFormat;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;
import java.util.function.Predicate;

/** The image, and the settings that must suit its operating system. */
final class ImageRules {
    private static final Rule ONE_SOURCE = error("image-exactly-one-source");
    private static final Rule MARKETPLACE_COMPLETE =
            error("image-marketplace-complete").notInPatches();
    private static final Rule ID_FORMAT = error("image-id-format");
    private static final Rule MANAGED_RETIRED = warning("managed-image-retired");

    private static final Rule WINDOWS_ON_LINUX = error("windows-configuration-on-linux");
    private static final Rule LICENSE_VALUE = warning("license-type-value");
    private static final Rule LICENSE_ON_LINUX = warning("license-type-on-linux");
    private static final Rule ARTIFACT_ID = error("service-artifact-id-format");
    private static final Rule ARTIFACT_NEEDS_LATEST = warning("service-artifact-needs-latest");
    private static final Rule RETIRED = warning("image-retired");

    static final List<Rule> RULES = List.of(
            ONE_SOURCE,
            MARKETPLACE_COMPLETE,
            ID_FORMAT,
            MANAGED_RETIRED,
            WINDOWS_ON_LINUX,
            LICENSE_VALUE,
            LICENSE_ON_LINUX,
            ARTIFACT_ID,
            ARTIFACT_NEEDS_LATEST,
            RETIRED);

    private static final String MARKETPLACE = "a marketplace image";
    private static final List<String> SOURCES =
            List.of(MARKETPLACE, "id", "sharedGalleryImageId", "communityGalleryImageId");
    private static final IdFormat MANAGED = IdFormat.of("a managed image", "Microsoft.Compute/images/{name}");
    private static final IdFormat GALLERY =
            IdFormat.of("a gallery image", "Microsoft.Compute/galleries/{gallery}/images/{name}");
    private static final IdFormat GALLERY_VERSION =
            IdFormat.of("an image version", "Microsoft.Compute/galleries/{gallery}/images/{name}/versions/{version}");
    private static final IdFormat ARTIFACT = IdFormat.of(
            "a service artifact's profile",
            "Microsoft.Compute/galleries/{gallery}/serviceArtifacts/{artifact}/vmArtifactsProfiles/{name}");

    private ImageRules() {}

    static void check(View vm) {
        Os os = Os.of(vm);
        source(vm);
        AgentRules.check(vm);
        license(vm.field("licenseType"), os);
        if (os == Os.LINUX && vm.field("windowsConfiguration").isPresent()) {
            vm.field("windowsConfiguration").report(WINDOWS_ON_LINUX, "The node agent is for Linux. Remove this.");
        }
        View artifact = vm.field("serviceArtifactReference.id");
        if (artifact.isPresent()) {
            artifact.id(ARTIFACT_ID, ARTIFACT);
            latest(ARTIFACT_NEEDS_LATEST, vm, "A service artifact");
        }
    }

    private static void source(View vm) {
        View image = vm.field("imageReference");
        // A version alone does not count: latest is the default, and tools fill it in beside an id.
        List<View> parts = List.of(image.field("publisher"), image.field("offer"), image.field("sku"));
        Predicate<String> isChosen = source -> source.equals(MARKETPLACE)
                ? parts.stream().anyMatch(View::isSet)
                : image.field(source).isSet();
        Presence.exactlyOne(image, ONE_SOURCE, SOURCES, isChosen);
        if (SOURCES.stream().filter(isChosen).toList().equals(List.of(MARKETPLACE))) {
            parts.forEach(ImageRules::marketplacePart);
            String name = String.join("/", parts.stream().map(View::text).toList());
            EndsOfLife.warning(RETIRED, name)
                    .ifPresent(message -> image.field("sku").report(RETIRED, message));
        }
        View id = image.field("id");
        if (isManaged(vm)) {
            EndsOfLife.check(MANAGED_RETIRED, id);
        } else if (id.isSet() && !GALLERY_VERSION.matches(id.text())) {
            id.id(ID_FORMAT, GALLERY);
        }
    }

    private static void marketplacePart(View part) {
        if (!part.isSet()) {
            part.report(
                    MARKETPLACE_COMPLETE, "This is missing. Give a marketplace image its publisher, offer and sku.");
        }
    }

    private static void license(View license, Os os) {
        if (!license.isSet()) {
            return;
        }
        if (os == Os.LINUX) {
            license.report(
                    LICENSE_ON_LINUX, "Only Windows takes a licence type, and the node agent is for Linux. Remove it.");
        } else if (!license.is("Windows_Server") && !license.is("Windows_Client")) {
            license.report(
                    LICENSE_VALUE,
                    quote(license.text()) + " is not a known licence type. Use Windows_Server or Windows_Client.");
        }
    }

    /** Reports a pinned version, where a feature chooses the version itself. */
    static void latest(Rule rule, View vm, String feature) {
        View version = vm.field("imageReference.version");
        if (version.isSet() && !version.is("latest")) {
            version.report(
                    rule, feature + " chooses the version, so it cannot be " + quote(version.text()) + ". Use latest.");
        }
    }

    static boolean isManaged(View vm) {
        return MANAGED.matches(vm.field("imageReference.id").text());
    }

    static boolean isFromGallery(View vm) {
        return GALLERY.starts(vm.field("imageReference.id").text());
    }
}
