package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.rules.Distinct;
import dev.armature.core.internal.rules.NameFormat;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;

/** Inbound NAT pools and their ports. */
final class NatRules {
    private static final Rule COUNT = error("nat-pool-count");
    private static final Rule NAME_FORMAT = error("nat-name-format");
    private static final Rule NAME_UNIQUE = error("nat-name-unique");
    private static final Rule BACKEND_RANGE = error("nat-backend-port-range");
    private static final Rule BACKEND_RESERVED = error("nat-backend-port-reserved");
    private static final Rule BACKEND_UNIQUE = error("nat-backend-port-unique");
    private static final Rule REMOTE_ACCESS =
            warning("nat-backend-port-remote-access").alsoReading("networkConfiguration.endpointConfiguration");
    private static final Rule FRONTEND_RANGE = error("nat-frontend-port-range");
    private static final Rule FRONTEND_RESERVED = error("nat-frontend-port-reserved");
    private static final Rule FRONTEND_ORDER = error("nat-frontend-port-order");
    private static final Rule FRONTEND_OVERLAP = error("nat-frontend-range-overlap");
    private static final Rule FRONTEND_SIZE = warning("nat-frontend-range-size");
    private static final Rule OPEN_TO_ALL = warning("nat-open-to-all");

    static final List<Rule> RULES = List.of(
            COUNT,
            NAME_FORMAT,
            NAME_UNIQUE,
            BACKEND_RANGE,
            BACKEND_RESERVED,
            BACKEND_UNIQUE,
            REMOTE_ACCESS,
            FRONTEND_RANGE,
            FRONTEND_RESERVED,
            FRONTEND_ORDER,
            FRONTEND_OVERLAP,
            FRONTEND_SIZE,
            OPEN_TO_ALL);

    private static final NameFormat NAME = NameFormat.of(
            "\\p{Alnum}([\\w.-]{0,75}\\w)?",
            "1 to 77 letters, digits or '_' '.' '-', with a letter or digit first and a letter, digit or '_' last");

    private NatRules() {}

    static void check(View natPools) {
        natPools.atMost(COUNT, natPools.items().size(), 5, "NAT pools");
        Distinct names = new Distinct(NAME_UNIQUE);
        Distinct backendPorts = new Distinct(BACKEND_UNIQUE);
        PortRanges frontendPorts = new PortRanges();
        for (View pool : natPools.items()) {
            View rules = pool.field("networkSecurityGroupRules");
            pool.field("name").name(NAME_FORMAT, NAME);
            names.add(pool.field("name"));
            backend(pool.field("backendPort"), rules.items());
            backendPorts.add(pool.field("backendPort"));
            frontend(pool.field("frontendPortRangeStart"), pool.field("frontendPortRangeEnd"), frontendPorts);
            if (!rules.isSet()) {
                rules.report(
                        OPEN_TO_ALL,
                        "With no rules, anyone can reach this port. Allow your sources and deny the rest.");
            }
        }
        frontendPorts.reportOverlaps(FRONTEND_OVERLAP);
        SecurityGroupRules.check(natPools);
    }

    private static void backend(View at, List<View> rules) {
        int port = at.numberOr(0);
        at.within(BACKEND_RANGE, 1, 65535);
        if (port == 29876 || port == 29877) {
            at.report(BACKEND_RESERVED, "Batch keeps port " + port + " for itself. Use any but 29876 and 29877.");
        }
        if ((port == 22 || port == 3389) && SecurityGroupRules.admitsEveryone(rules)) {
            at.report(
                    REMOTE_ACCESS,
                    "Port " + port + " offers a login to every source. Allow your sources and deny the rest.");
        }
    }

    private static void frontend(View first, View last, PortRanges taken) {
        first.within(FRONTEND_RANGE, 1, 65534);
        last.within(FRONTEND_RANGE, 1, 65534);
        int start = first.numberOr(0);
        int end = last.numberOr(0);
        if (end < start) {
            last.report(FRONTEND_ORDER, end + " is below the range's start, " + start + ". Swap them.");
            return;
        }
        if (start <= 55000 && end >= 50000) {
            first.report(
                    FRONTEND_RESERVED, start + "-" + end + " meets 50000-55000, which Batch keeps. Move the range.");
        }
        if ((long) end - start + 1 < 40) {
            last.report(FRONTEND_SIZE, start + "-" + end + " may be refused as too small. Use at least 40 ports.");
        }
        taken.add(first, start, end);
    }
}
