package dev.armature.batch.v20240701.internal;

import static dev.armature.batch.v20240701.internal.Fields.is;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;
import static dev.armature.core.internal.rules.Text.isSet;
import static dev.armature.core.internal.rules.Text.quote;

import dev.armature.batch.v20240701.enums.DynamicVNetAssignmentScope;
import dev.armature.batch.v20240701.enums.IPAddressProvisioningType;
import dev.armature.batch.v20240701.inputs.InboundNatPoolArgs;
import dev.armature.batch.v20240701.inputs.NetworkConfigurationArgs;
import dev.armature.batch.v20240701.inputs.PublicIPAddressConfigurationArgs;
import dev.armature.core.internal.rules.IdFormat;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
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

    private static final String NAT_POOLS = "endpointConfiguration.inboundNatPools";
    private static final String ADDRESSES = "publicIPAddressConfiguration.ipAddressIds";
    private static final int NODES_AN_ADDRESS = 100;
    private static final IdFormat PUBLIC_IP =
            new IdFormat("a public IP address", "Microsoft.Network/publicIPAddresses/{name}");

    private NetworkRules() {}

    static void check(Site root, PoolBody pool) {
        if (pool.classicCommunication()) {
            root.field("targetNodeCommunicationMode")
                    .report(CLASSIC_RETIRED, "Batch's support for Classic ends on 2026-03-31. Use Simplified.");
        }
        NetworkConfigurationArgs network = pool.network();
        if (network == null) {
            return;
        }
        Site at = root.field("networkConfiguration");
        if (isSet(network.subnetId())) {
            ownResource(
                    at.field("subnetId"),
                    network.subnetId().orElse(""),
                    IdFormat.SUBNET,
                    SUBNET_ID,
                    SUBNET_SUBSCRIPTION);
        } else if (is(network.dynamicVnetAssignmentScope(), DynamicVNetAssignmentScope.JOB)) {
            at.field("dynamicVnetAssignmentScope")
                    .report(DYNAMIC_NEEDS_SUBNET, "The scope job may need a subnet. Set subnetId.");
        }
        NatRules.check(at.field(NAT_POOLS), natPools(network));

        PublicIPAddressConfigurationArgs addresses =
                network.publicIPAddressConfiguration().orElse(null);
        if (addresses == null) {
            return;
        }
        List<String> ids = addresses.ipAddressIds();
        for (int i = 0; i < ids.size(); i++) {
            ownResource(at.field(ADDRESSES).item(i), ids.get(i), PUBLIC_IP, IP_ID, IP_SUBSCRIPTION);
        }
        if (is(addresses.provision(), IPAddressProvisioningType.USER_MANAGED)) {
            userManaged(at, network, ids.size(), pool.targetNodes());
        } else if (is(addresses.provision(), IPAddressProvisioningType.NO_PUBLIC_IP_ADDRESSES)) {
            noAddresses(at, network, ids.size());
            if (pool.classicCommunication()) {
                root.field("targetNodeCommunicationMode")
                        .report(
                                NO_IP_NEEDS_SIMPLIFIED,
                                "Classic does not work without public addresses. Use Simplified.");
            }
        } else if (!ids.isEmpty()) {
            at.field(ADDRESSES)
                    .report(IDS_NEED_USER_MANAGED, "These addresses will not be used. Set provision to UserManaged.");
        }
    }

    private static void ownResource(Site at, String id, IdFormat format, Rule formatRule, Rule subscriptionRule) {
        if (at.id(formatRule, id, format) && at.isInOtherSubscription(id)) {
            at.report(subscriptionRule, quote(id) + " is in another subscription. Use one in the Batch account's.");
        }
    }

    private static void userManaged(Site at, NetworkConfigurationArgs network, int addresses, long nodes) {
        if (addresses == 0) {
            at.field(ADDRESSES)
                    .report(USER_MANAGED_NEEDS_IDS, "UserManaged needs addresses. Add the id of at least one.");
        } else if (nodes > (long) addresses * NODES_AN_ADDRESS) {
            long needed = (nodes + NODES_AN_ADDRESS - 1) / NODES_AN_ADDRESS;
            at.field(ADDRESSES)
                    .report(
                            IP_CAPACITY,
                            nodes + " nodes need " + needed + " addresses, not " + addresses
                                    + ". Add more, or the pool will stop short.");
        }
        if (!isSet(network.subnetId())) {
            at.field("subnetId").report(USER_MANAGED_NEEDS_SUBNET, "UserManaged addresses need a subnet. Set one.");
        }
    }

    private static void noAddresses(Site at, NetworkConfigurationArgs network, int addresses) {
        if (addresses > 0) {
            at.field(ADDRESSES)
                    .report(NO_IP_WITH_IDS, "NoPublicIPAddresses takes no addresses. Remove them, or use UserManaged.");
        }
        if (!natPools(network).isEmpty()) {
            at.field(NAT_POOLS)
                    .report(NO_IP_WITH_NAT, "NAT pools need a public address. Remove them, or change provision.");
        }
        if (!isSet(network.subnetId())) {
            at.field("subnetId")
                    .report(
                            NO_IP_NEEDS_SUBNET,
                            "Nodes with no public address may not reach Batch. Set a subnet that can.");
        }
    }

    private static List<InboundNatPoolArgs> natPools(NetworkConfigurationArgs network) {
        return network.endpointConfiguration().isPresent()
                ? network.endpointConfiguration().get().inboundNatPools()
                : List.of();
    }
}
