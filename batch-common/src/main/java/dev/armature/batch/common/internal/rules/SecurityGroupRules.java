package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.error;

import dev.armature.core.internal.rules.Distinct;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The network security group rules of inbound NAT pools. */
final class SecurityGroupRules {
    private static final Rule COUNT = error("nsg-rule-count");
    private static final Rule PRIORITY_RANGE = error("nsg-priority-range");
    private static final Rule PRIORITY_UNIQUE = error("nsg-priority-unique");
    private static final Rule ADDRESS_FORMAT = error("nsg-source-address-format");
    private static final Rule PORT_FORMAT = error("nsg-source-port-format");
    private static final Rule PORT_OVERLAP = error("nsg-source-port-overlap");

    static final List<Rule> RULES =
            List.of(COUNT, PRIORITY_RANGE, PRIORITY_UNIQUE, ADDRESS_FORMAT, PORT_FORMAT, PORT_OVERLAP);

    private static final int LAST_PORT = 65535;
    private static final Pattern TAG = Pattern.compile("\\p{Alpha}[\\w.-]{0,255}");
    private static final Pattern IPV6 = Pattern.compile("[\\p{Alnum}:./]{2,49}");
    private static final String OCTET = "0{0,6}(?:25[0-5]|2[0-4]\\d|[01]?\\d?\\d)";
    private static final Pattern IPV4 =
            Pattern.compile("(?:" + OCTET + "\\.){3}" + OCTET + "(?:/0{0,7}(?:3[0-2]|[0-2]?\\d))?");
    private static final Pattern PORTS = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");

    private SecurityGroupRules() {}

    static void check(View natPools) {
        Distinct priorities = new Distinct(PRIORITY_UNIQUE);
        List<View> rules = natPools.items().stream()
                .flatMap(pool -> pool.field("networkSecurityGroupRules").items().stream())
                .toList();
        for (View rule : rules) {
            rule.field("priority").within(PRIORITY_RANGE, 150, 4096);
            priorities.add(rule.field("priority"));
            address(rule.field("sourceAddressPrefix"));
            ports(rule.field("sourcePortRanges"));
        }
        natPools.atMost(COUNT, rules.size(), 25, "security rules across the NAT pools");
    }

    /** Whether there are no rules, or the first that speaks of every source allows it. */
    static boolean admitsEveryone(List<View> rules) {
        return rules.stream()
                .filter(rule -> isEveryone(rule.field("sourceAddressPrefix")))
                .min(Comparator.comparingInt(rule -> rule.field("priority").numberOr(0)))
                .map(first -> first.field("access").is("Allow"))
                .orElse(rules.isEmpty());
    }

    private static boolean isEveryone(View source) {
        return source.is("*") || source.is("Internet") || source.text().endsWith("/0");
    }

    private static void address(View at) {
        String source = at.text();
        // Tags change and IPv6 is undocumented, so whatever could be either passes.
        boolean valid = source.equals("*")
                || IPV4.matcher(source).matches()
                || TAG.matcher(source).matches()
                || (IPV6.matcher(source).matches() && source.indexOf(':') < source.lastIndexOf(':'));
        if (!valid) {
            at.report(
                    ADDRESS_FORMAT, quote(source) + " is not a source. Use one IP address, a CIDR block, a tag or *.");
        }
    }

    private static void ports(View ranges) {
        PortRanges taken = new PortRanges();
        for (View range : ranges.items()) {
            Matcher ports = PORTS.matcher(range.is("*") ? "0-" + LAST_PORT : range.text());
            int low = ports.matches() ? Integer.parseInt(ports.group(1)) : -1;
            int high = low < 0 || ports.group(2) == null ? low : Integer.parseInt(ports.group(2));
            if (low >= 0 && low <= high && high <= LAST_PORT) {
                taken.add(range, low, high);
            } else {
                range.report(
                        PORT_FORMAT,
                        quote(range.text()) + " is not a port range. Use *, a port or low-high, within 0 to 65535.");
            }
        }
        taken.reportOverlaps(PORT_OVERLAP);
    }
}
