package dev.armature.containerservice.v20240202preview.internal;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;
import static dev.armature.core.internal.rules.Text.isSet;
import static dev.armature.core.internal.rules.Text.quote;

import dev.armature.containerservice.v20240202preview.FleetArgs;
import dev.armature.containerservice.v20240202preview.FleetPatchArgs;
import dev.armature.containerservice.v20240202preview.inputs.APIServerAccessProfileArgs;
import dev.armature.containerservice.v20240202preview.inputs.AgentProfileArgs;
import dev.armature.containerservice.v20240202preview.inputs.FleetHubProfileArgs;
import dev.armature.core.common.ManagedServiceIdentityArgs;
import dev.armature.core.internal.rules.ArmRules;
import dev.armature.core.internal.rules.IdFormat;
import dev.armature.core.internal.rules.NameFormat;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A fleet, its identity and its hub. */
public final class FleetRules {
    private static final Rule NAME_FORMAT = error("fleet-name-format").always();
    private static final Rule LOCATION_REQUIRED = error("fleet-location-required");
    private static final Rule TAG_LIMITS = error("fleet-tag-limits");
    private static final Rule IDENTITY_TYPE = error("fleet-identity-type");
    private static final Rule IDENTITY_ID = error("fleet-identity-id-format");
    private static final Rule IDENTITY_MAP = warning("fleet-identity-map-matches-type");
    private static final Rule DNS_PREFIX = error("hub-dns-prefix-format");
    private static final Rule SUBNET_ID = error("hub-subnet-id-format");
    private static final Rule API_SUBNET_REQUIRED = error("hub-api-subnet-required");
    private static final Rule API_SUBNET_UNUSED = warning("hub-api-subnet-unused");
    private static final Rule PRIVATE_NEEDS_SUBNET = warning("hub-private-needs-agent-subnet");

    /** The name of anything in a fleet. */
    static final NameFormat LABEL = NameFormat.of(1, 50, "-").ends("", "").lowerCase();

    private static final NameFormat NAME =
            NameFormat.of(1, 63, "-").ends("", "").lowerCase();
    private static final NameFormat PREFIX = NameFormat.of(1, 54, "-").ends("", "");

    private FleetRules() {}

    public static void check(Site at, FleetArgs fleet) {
        fleetName(at, fleet.fleetName().orElse(""));
        if (fleet.location().isEmpty()) {
            at.field("location").report(LOCATION_REQUIRED, "The location is empty. Set a region, such as westeurope.");
        }
        ArmRules.tags(TAG_LIMITS, at.field("tags"), fleet.tags());
        fleet.identity().ifPresent(identity -> identity(at.field("identity"), identity));
        fleet.hubProfile().ifPresent(hub -> hub(at.field("hubProfile"), hub));
    }

    public static void check(Site at, FleetPatchArgs patch) {
        ArmRules.tags(TAG_LIMITS, at.field("tags"), patch.tags().orElse(Map.of()));
        patch.identity().ifPresent(identity -> identity(at.field("identity"), identity));
    }

    static void fleetName(Site root, String name) {
        root.field("fleetName").name(NAME_FORMAT, name, NAME);
    }

    private static void identity(Site at, ManagedServiceIdentityArgs identity) {
        String type = identity.type().wireValue();
        // Later versions of ARM's common types drop the space, so that spelling only warns, as an unknown value.
        if (identity.type().isKnown() || type.equalsIgnoreCase("SystemAssigned,UserAssigned")) {
            ArmRules.identitiesMatchType(
                    IDENTITY_MAP,
                    at,
                    type.toLowerCase(Locale.ROOT).endsWith("userassigned"),
                    identity.userAssignedIdentities());
        } else {
            at.field("type")
                    .report(
                            IDENTITY_TYPE,
                            quote(type)
                                    + " is not an identity type. Use one of ManagedServiceIdentityType's constants.");
        }
        ArmRules.identityIds(IDENTITY_ID, at, identity.userAssignedIdentities());
    }

    private static void hub(Site at, FleetHubProfileArgs hub) {
        if (isSet(hub.dnsPrefix())) {
            at.field("dnsPrefix").name(DNS_PREFIX, hub.dnsPrefix().orElseThrow(), PREFIX);
        }
        Optional<APIServerAccessProfileArgs> access = hub.apiServerAccessProfile();
        Site agentSubnet = at.field("agentProfile.subnetId");
        Site apiSubnet = at.field("apiServerAccessProfile.subnetId");
        boolean hasAgentSubnet = subnet(agentSubnet, hub.agentProfile().flatMap(AgentProfileArgs::subnetId));
        boolean hasApiSubnet = subnet(apiSubnet, access.flatMap(APIServerAccessProfileArgs::subnetId));
        boolean integrated = access.flatMap(APIServerAccessProfileArgs::enableVnetIntegration)
                .orElse(false);
        boolean isPrivate =
                access.flatMap(APIServerAccessProfileArgs::enablePrivateCluster).orElse(false);

        if (integrated && hasAgentSubnet && !hasApiSubnet) {
            apiSubnet.report(
                    API_SUBNET_REQUIRED,
                    "VNet integration in your own network needs a subnet for the API server. Set one.");
        }
        if (hasApiSubnet && !integrated) {
            apiSubnet.report(
                    API_SUBNET_UNUSED, "This subnet will not be used. Set enableVnetIntegration, or remove it.");
        }
        if (isPrivate && !hasAgentSubnet) {
            agentSubnet.report(
                    PRIVATE_NEEDS_SUBNET,
                    "You may not be able to reach a private hub. Put it in a subnet of your own.");
        }
    }

    /** Checks a subnet's id, and tells whether there is one. */
    private static boolean subnet(Site at, Optional<String> id) {
        if (isSet(id)) {
            at.id(SUBNET_ID, id.orElseThrow(), IdFormat.SUBNET);
        }
        return isSet(id);
    }
}
