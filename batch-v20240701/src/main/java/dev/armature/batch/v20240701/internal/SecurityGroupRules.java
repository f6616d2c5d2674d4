package dev.armature.batch.v20240701.internal;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Text.quote;

import dev.armature.batch.v20240701.enums.NetworkSecurityGroupRuleAccess;
import dev.armature.batch.v20240701.inputs.InboundNatPoolArgs;
import dev.armature.batch.v20240701.inputs.NetworkSecurityGroupRuleArgs;
import dev.armature.core.internal.rules.Distinct;
import dev.armature.core.internal.rules.NameFormat;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
import dev.armature.core.internal.rules.Text;
import java.util.List;

/** The network security group rules of inbound NAT pools. */
final class SecurityGroupRules {
    private static final Rule COUNT = error("nsg-rule-count");
    private static final Rule PRIORITY_RANGE = error("nsg-priority-range");
    private static final Rule PRIORITY_UNIQUE = error("nsg-priority-unique");
    private static final Rule ADDRESS_FORMAT = error("nsg-source-address-format");
    private static final Rule PORT_FORMAT = error("nsg-source-port-format");
    private static final Rule PORT_OVERLAP = error("nsg-source-port-overlap");

    private static final int LAST_PORT = 65535;
    private static final NameFormat TAG = NameFormat.of(1, 256, "._-");
    private static final NameFormat IPV6 = NameFormat.of(2, 49, ":./");

    private SecurityGroupRules() {}

    static void check(Site natPools, List<InboundNatPoolArgs> pools) {
        Distinct priorities = new Distinct(PRIORITY_UNIQUE);
        int count = 0;
        for (int i = 0; i < pools.size(); i++) {
            List<NetworkSecurityGroupRuleArgs> rules = pools.get(i).networkSecurityGroupRules();
            count += rules.size();
            for (int j = 0; j < rules.size(); j++) {
                Site at = natPools.item(i).field("networkSecurityGroupRules").item(j);
                NetworkSecurityGroupRuleArgs rule = rules.get(j);
                at.field("priority").within(PRIORITY_RANGE, rule.priority(), 150, 4096);
                priorities.add(at.field("priority"), rule.priority());
                address(at.field("sourceAddressPrefix"), rule.sourceAddressPrefix());
                ports(at.field("sourcePortRanges"), rule.sourcePortRanges());
            }
        }
        natPools.atMost(COUNT, count, 25, "security rules across the NAT pools");
    }

    /** Whether there are no rules, or the first that speaks of every source allows it. */
    static boolean admitsEveryone(List<NetworkSecurityGroupRuleArgs> rules) {
        NetworkSecurityGroupRuleArgs first = null;
        for (NetworkSecurityGroupRuleArgs rule : rules) {
            String source = rule.sourceAddressPrefix();
            boolean everyone = source.equals("*") || source.endsWith("/0") || source.equalsIgnoreCase("Internet");
            if (everyone && (first == null || rule.priority() < first.priority())) {
                first = rule;
            }
        }
        return rules.isEmpty() || (first != null && first.access().equals(NetworkSecurityGroupRuleAccess.ALLOW));
    }

    private static void address(Site at, String source) {
        // Tags change and IPv6 is undocumented, so whatever could be either passes.
        boolean valid = source.equals("*")
                || isIpv4Block(source)
                || (TAG.matches(source) && Character.isLetter(source.charAt(0)))
                || (IPV6.matches(source) && source.indexOf(':') < source.lastIndexOf(':'));
        if (!valid) {
            at.report(
                    ADDRESS_FORMAT, quote(source) + " is not a source. Use one IP address, a CIDR block, a tag or *.");
        }
    }

    private static boolean isIpv4Block(String text) {
        int slash = text.indexOf('/');
        int start = 0;
        for (int octet = 0; octet < 3; octet++) {
            int dot = text.indexOf('.', start);
            if (!isNumber(text, start, dot, 255)) {
                return false;
            }
            start = dot + 1;
        }
        return slash < 0
                ? isNumber(text, start, text.length(), 255)
                : isNumber(text, start, slash, 255) && isNumber(text, slash + 1, text.length(), 32);
    }

    private static boolean isNumber(String text, int start, int end, int most) {
        int number = Text.number(text, start, end);
        return number >= 0 && number <= most;
    }

    private static void ports(Site list, List<String> ranges) {
        PortRanges taken = new PortRanges();
        for (int i = 0; i < ranges.size(); i++) {
            String range = ranges.get(i);
            int dash = range.indexOf('-');
            boolean all = range.equals("*");
            int low = all ? 0 : Text.number(range, 0, dash < 0 ? range.length() : dash);
            int high = all ? LAST_PORT : Text.number(range, dash + 1, range.length());
            if (low >= 0 && low <= high && high <= LAST_PORT) {
                taken.add(list.item(i), low, high);
            } else {
                list.item(i)
                        .report(
                                PORT_FORMAT,
                                quote(range) + " is not a port range. Use *, a port or low-high, within 0 to 65535.");
            }
        }
        taken.reportOverlaps(PORT_OVERLAP);
    }
}
