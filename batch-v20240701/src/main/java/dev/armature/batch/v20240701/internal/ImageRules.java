package dev.armature.batch.v20240701.internal;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;
import static dev.armature.core.internal.rules.Text.isSet;
import static dev.armature.core.internal.rules.Text.quote;

import dev.armature.batch.v20240701.inputs.ImageReferenceArgs;
import dev.armature.batch.v20240701.inputs.VirtualMachineConfigurationArgs;
import dev.armature.core.internal.rules.IdFormat;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
import java.util.List;
import java.util.Optional;

/** The image, and the settings that must suit its operating system. */
final class ImageRules {
    private static final Rule ONE_SOURCE = error("image-exactly-one-source");
    private static final Rule MARKETPLACE_COMPLETE =
            error("image-marketplace-complete").notInPatches();
    private static final Rule ID_FORMAT = error("image-id-format");
    private static final Rule MANAGED_RETIRED = warning("managed-image-retired");
    private static final Rule AGENT_MATCHES = warning("node-agent-matches-image");
    private static final Rule WINDOWS_ON_LINUX = error("windows-configuration-on-linux");
    private static final Rule LICENSE_VALUE = warning("license-type-value");
    private static final Rule LICENSE_ON_LINUX = warning("license-type-on-linux");
    private static final Rule ARTIFACT_ID = error("service-artifact-id-format");
    private static final Rule ARTIFACT_NEEDS_LATEST = warning("service-artifact-needs-latest");

    private static final List<String> SOURCES =
            List.of("a marketplace image", "id", "sharedGalleryImageId", "communityGalleryImageId");
    private static final IdFormat MANAGED = new IdFormat("a managed image", "Microsoft.Compute/images/{name}");
    private static final IdFormat GALLERY =
            new IdFormat("a gallery image", "Microsoft.Compute/galleries/{gallery}/images/{name}");
    private static final IdFormat GALLERY_VERSION =
            new IdFormat("an image version", "Microsoft.Compute/galleries/{gallery}/images/{name}/versions/{version}");
    private static final IdFormat ARTIFACT = new IdFormat(
            "a service artifact's profile",
            "Microsoft.Compute/galleries/{gallery}/serviceArtifacts/{artifact}/vmArtifactsProfiles/{name}");

    private ImageRules() {}

    static void check(Site at, VirtualMachineConfigurationArgs vm, Os os) {
        ImageReferenceArgs image = vm.imageReference();
        source(at.field("imageReference"), image);
        agent(at.field("nodeAgentSkuId"), vm, os);
        license(at.field("licenseType"), vm.licenseType().orElse(""), os);
        if (os == Os.LINUX && vm.windowsConfiguration().isPresent()) {
            at.field("windowsConfiguration").report(WINDOWS_ON_LINUX, "The node agent is for Linux. Remove this.");
        }
        if (vm.serviceArtifactReference().isPresent()) {
            at.field("serviceArtifactReference.id")
                    .id(ARTIFACT_ID, vm.serviceArtifactReference().get().id(), ARTIFACT);
            latest(ARTIFACT_NEEDS_LATEST, at, image, "A service artifact");
        }
    }

    private static void source(Site at, ImageReferenceArgs image) {
        // A version alone does not count: latest is the default, and tools fill it in beside an id.
        boolean marketplace = isSet(image.publisher()) || isSet(image.offer()) || isSet(image.sku());
        boolean shared = isSet(image.sharedGalleryImageId());
        boolean community = isSet(image.communityGalleryImageId());
        String id = image.id().orElse("");
        at.exactlyOne(ONE_SOURCE, SOURCES, marketplace, !id.isEmpty(), shared, community);
        if (marketplace && id.isEmpty() && !shared && !community) {
            marketplacePart(at.field("publisher"), image.publisher());
            marketplacePart(at.field("offer"), image.offer());
            marketplacePart(at.field("sku"), image.sku());
        }
        if (isManaged(image)) {
            at.field("id")
                    .report(
                            MANAGED_RETIRED,
                            "Batch's support for managed images ends on 2026-03-31. Use a Compute Gallery image.");
        } else if (!id.isEmpty() && !GALLERY_VERSION.matches(id)) {
            at.field("id").id(ID_FORMAT, id, GALLERY);
        }
    }

    private static void marketplacePart(Site at, Optional<String> part) {
        if (!isSet(part)) {
            at.report(MARKETPLACE_COMPLETE, "This is missing. Give a marketplace image its publisher, offer and sku.");
        }
    }

    private static void agent(Site at, VirtualMachineConfigurationArgs vm, Os os) {
        at.notEmpty(vm.nodeAgentSkuId());
        String publisher = vm.imageReference().publisher().orElse("");
        Os imageOs = Os.ofPublisher(publisher);
        if (os != Os.UNKNOWN && imageOs != Os.UNKNOWN && os != imageOs) {
            at.report(
                    AGENT_MATCHES,
                    quote(vm.nodeAgentSkuId()) + " does not suit an image from " + quote(publisher) + ". Use "
                            + (imageOs == Os.WINDOWS
                                    ? "\"batch.node.windows amd64\"."
                                    : "the agent of its Linux distribution."));
        }
    }

    private static void license(Site at, String license, Os os) {
        if (license.isEmpty()) {
            return;
        }
        if (os == Os.LINUX) {
            at.report(
                    LICENSE_ON_LINUX, "Only Windows takes a licence type, and the node agent is for Linux. Remove it.");
        } else if (!license.equalsIgnoreCase("Windows_Server") && !license.equalsIgnoreCase("Windows_Client")) {
            at.report(
                    LICENSE_VALUE,
                    quote(license) + " is not a known licence type. Use Windows_Server or Windows_Client.");
        }
    }

    /** Reports a pinned version, where a feature chooses the version itself. */
    static void latest(Rule rule, Site vm, ImageReferenceArgs image, String feature) {
        String version = image.version().orElse("");
        if (!version.isEmpty() && !version.equalsIgnoreCase("latest")) {
            vm.field("imageReference.version")
                    .report(
                            rule,
                            feature + " chooses the version, so it cannot be " + quote(version) + ". Use latest.");
        }
    }

    static boolean isManaged(ImageReferenceArgs image) {
        return MANAGED.matches(image.id().orElse(""));
    }

    static boolean isFromGallery(ImageReferenceArgs image) {
        return GALLERY.starts(image.id().orElse(""));
    }
}
