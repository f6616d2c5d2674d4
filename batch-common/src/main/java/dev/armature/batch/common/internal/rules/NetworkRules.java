package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.rules.IdFormat;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;

/** The subnet, public addresses, and how nodes talk to the service. */
final class NetworkRules {
    private static final Rule SUBNET_ID = error("subnet-id-format");
    private static final Rule SUBNET_SUBSCRIPTION = error("subnet-same-subscription");
    private static final Rule DYNAMIC_NEEDS_SUBNET =
            warning("dynamic-vnet-needs-subnet").notInPatches();
    private static final Rule IP_ID = error("public-ip-id-format");
    private static final Rule IP_SUBSCRIPTION = error("public-ip-same-subscription");
    private static final Rule IP_CAPACITY = warning("public-ip-capacity");
    private static final Rule IDS_NEED_USER_MANAGED =
            warning("public-ip-ids-need-user-managed").notInPatches();
    private static final Rule USER_MANAGED_NEEDS_IDS =
            error("user-managed-needs-public-ip-ids").notInPatches();
    private static final Rule USER_MANAGED_NEEDS_SUBNET =
            error("user-managed-needs-subnet").notInPatches();
    private static final Rule NO_IP_WITH_IDS = error("public-ip-ids-with-no-public-ip");
    private static final Rule NO_IP_WITH_NAT = error("nat-pool-needs-public-ip");
    private static final Rule NO_IP_NEEDS_SUBNET =
            warning("no-public-ip-needs-subnet").notInPatches();
    private static final Rule NO_IP_NEEDS_SIMPLIFIED = warning("no-public-ip-needs-simplified");
    private static final Rule CLASSIC_RETIRED = warning("classic-communication-retired");

    private static final Rule IPV6_NEEDS_IPV4 = warning("ipv6-needs-ipv4");

    static final List<Rule> RULES = List.of(
            SUBNET_ID,
            SUBNET_SUBSCRIPTION,
            DYNAMIC_NEEDS_SUBNET,
            IP_ID,
            IP_SUBSCRIPTION,
            IP_CAPACITY,
            IDS_NEED_USER_MANAGED,
            USER_MANAGED_NEEDS_IDS,
            USER_MANAGED_NEEDS_SUBNET,
            NO_IP_WITH_IDS,
            NO_IP_WITH_NAT,
            NO_IP_NEEDS_SUBNET,
            NO_IP_NEEDS_SIMPLIFIED,
            CLASSIC_RETIRED,
            IPV6_NEEDS_IPV4);

    private static final int NODES_AN_ADDRESS = 100;
    private static final IdFormat PUBLIC_IP =
            IdFormat.of("a public IP address", "Microsoft.Network/publicIPAddresses/{name}");

    private NetworkRules() {}

    static void check(View pool) {
        View mode = pool.ifKnown("targetNodeCommunicationMode");
        EndsOfLife.check(CLASSIC_RETIRED, mode);
        View network = pool.field("networkConfiguration");
        View subnet = network.field("subnetId");
        View scope = network.field("dynamicVnetAssignmentScope");
        if (subnet.isSet()) {
            ownResource(subnet, IdFormat.SUBNET, SUBNET_ID, SUBNET_SUBSCRIPTION);
        } else if (scope.is("job")) {
            scope.report(DYNAMIC_NEEDS_SUBNET, "The scope job may need a subnet. Set subnetId.");
        }
        View natPools = network.field("endpointConfiguration.inboundNatPools");
        NatRules.check(natPools);
        View ids = network.field("publicIPAddressConfiguration.ipAddressIds");
        ids.items().forEach(id -> ownResource(id, PUBLIC_IP, IP_ID, IP_SUBSCRIPTION));
        View families = network.field("publicIPAddressConfiguration").ifKnown("ipFamilies");
        if (families.isSet() && families.items().stream().noneMatch(family -> family.is("IPv4"))) {
            families.report(IPV6_NEEDS_IPV4, "A pool has IPv4 alone, or IPv4 and IPv6. Add IPv4.");
        }
        View provision = network.field("publicIPAddressConfiguration.provision");
        if (provision.is("UserManaged")) {
            userManaged(ids, subnet, ScaleRules.targetNodes(pool.field("scaleSettings.fixedScale")));
        } else if (provision.is("NoPublicIPAddresses")) {
            noAddresses(ids, subnet, natPools, mode);
        } else if (ids.isSet()) {
            ids.report(IDS_NEED_USER_MANAGED, "These addresses will not be used. Set provision to UserManaged.");
        }
    }

    private static void ownResource(View id, IdFormat format, Rule formatRule, Rule subscriptionRule) {
        if (id.id(formatRule, format) && id.report().isInOtherSubscription(id.text())) {
            id.report(
                    subscriptionRule,
                    quote(id.text()) + " is in another subscription. Use one in the Batch account's.");
        }
    }

    private static void userManaged(View ids, View subnet, long nodes) {
        int addresses = ids.items().size();
        long needed = (nodes + NODES_AN_ADDRESS - 1) / NODES_AN_ADDRESS;
        if (addresses == 0) {
            ids.report(USER_MANAGED_NEEDS_IDS, "UserManaged needs addresses. Add the id of at least one.");
        } else if (needed > addresses) {
            ids.report(
                    IP_CAPACITY,
                    nodes + " nodes need " + needed + " addresses, not " + addresses
                            + ". Add more, or the pool will stop short.");
        }
        if (!subnet.isSet()) {
            subnet.report(USER_MANAGED_NEEDS_SUBNET, "UserManaged addresses need a subnet. Set one.");
        }
    }

    private static void noAddresses(View ids, View subnet, View natPools, View mode) {
        if (ids.isSet()) {
            ids.report(NO_IP_WITH_IDS, "NoPublicIPAddresses takes no addresses. Remove them, or use UserManaged.");
        }
        if (natPools.isSet()) {
            natPools.report(NO_IP_WITH_NAT, "NAT pools need a public address. Remove them, or change provision.");
        }
        if (!subnet.isSet()) {
            subnet.report(
                    NO_IP_NEEDS_SUBNET, "Nodes with no public address may not reach Batch. Set a subnet that can.");
        }
        if (mode.is("Classic")) {
            mode.report(NO_IP_NEEDS_SIMPLIFIED, "Classic does not work without public addresses. Use Simplified.");
        }
    }
}
