package dev.armature.containerservice.common.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.rules.ArmRules;
import dev.armature.core.internal.rules.IdFormat;
import dev.armature.core.internal.rules.NameFormat;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;
import java.util.stream.Stream;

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

    static final List<Rule> RULES = List.of(
            NAME_FORMAT,
            LOCATION_REQUIRED,
            TAG_LIMITS,
            IDENTITY_TYPE,
            IDENTITY_ID,
            IDENTITY_MAP,
            DNS_PREFIX,
            SUBNET_ID,
            API_SUBNET_REQUIRED,
            API_SUBNET_UNUSED,
            PRIVATE_NEEDS_SUBNET);

    /** The name of anything in a fleet. */
    static final NameFormat LABEL = label(50, "a-z", "lower-case letters");

    private static final NameFormat NAME = label(63, "a-z", "lower-case letters");
    private static final NameFormat PREFIX = label(54, "a-zA-Z", "letters");

    private FleetRules() {}

    public static void fleet(View fleet) {
        fleetName(fleet);
        if (!fleet.field("location").isSet()) {
            fleet.field("location")
                    .report(LOCATION_REQUIRED, "The location is empty. Set a region, such as westeurope.");
        }
        patch(fleet);
        hub(fleet.field("hubProfile"));
    }

    public static void patch(View fleet) {
        ArmRules.tags(TAG_LIMITS, fleet.field("tags"));
        identity(fleet.field("identity"));
    }

    static void fleetName(View args) {
        args.field("fleetName").name(NAME_FORMAT, NAME);
    }

    private static NameFormat label(int longest, String letters, String words) {
        return NameFormat.of(
                "(?!-)[" + letters + "0-9-]{1," + longest + "}(?<!-)",
                "1 to " + longest + " " + words + ", digits or '-', with a letter or digit at each end");
    }

    private static void identity(View identity) {
        View type = identity.field("type");
        View ids = identity.field("userAssignedIdentities");
        // Later versions of ARM's common types drop the space, so that spelling only warns, as an unknown value.
        boolean userAssigned = type.is("UserAssigned")
                || type.is("SystemAssigned, UserAssigned")
                || type.is("SystemAssigned,UserAssigned");
        if (userAssigned || type.is("SystemAssigned") || type.is("None")) {
            ArmRules.identitiesMatchType(IDENTITY_MAP, ids, userAssigned);
        } else if (type.isPresent()) {
            type.report(
                    IDENTITY_TYPE,
                    quote(type.text())
                            + " is not an identity type. Use one of ManagedServiceIdentityType's constants.");
        }
        ids.items().forEach(id -> id.id(IDENTITY_ID, IdFormat.IDENTITY));
    }

    private static void hub(View hub) {
        if (hub.field("dnsPrefix").isSet()) {
            hub.field("dnsPrefix").name(DNS_PREFIX, PREFIX);
        }
        View access = hub.field("apiServerAccessProfile");
        View agentSubnet = hub.field("agentProfile.subnetId");
        View apiSubnet = access.field("subnetId");
        Stream.of(agentSubnet, apiSubnet).filter(View::isSet).forEach(id -> id.id(SUBNET_ID, IdFormat.SUBNET));
        boolean integrated = access.field("enableVnetIntegration").isTrue();
        if (integrated && agentSubnet.isSet() && !apiSubnet.isSet()) {
            apiSubnet.report(
                    API_SUBNET_REQUIRED,
                    "VNet integration in your own network needs a subnet for the API server. Set one.");
        }
        if (apiSubnet.isSet() && !integrated) {
            apiSubnet.report(
                    API_SUBNET_UNUSED, "This subnet will not be used. Set enableVnetIntegration, or remove it.");
        }
        if (access.field("enablePrivateCluster").isTrue() && !agentSubnet.isSet()) {
            agentSubnet.report(
                    PRIVATE_NEEDS_SUBNET,
                    "You may not be able to reach a private hub. Put it in a subnet of your own.");
        }
    }
}
