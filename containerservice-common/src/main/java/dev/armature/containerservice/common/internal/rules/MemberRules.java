package dev.armature.containerservice.common.internal.rules;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.rules.IdFormat;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;
import java.util.regex.Pattern;

/** A member of a fleet. */
public final class MemberRules {
    private static final Rule NAME_FORMAT = error("member-name-format").always();
    private static final Rule CLUSTER_REQUIRED = error("member-cluster-required");
    private static final Rule CLUSTER_ID = error("member-cluster-id-format");
    private static final Rule GROUP_FORMAT = error("member-group-format");

    private static final Rule LABEL_FORMAT = warning("member-label-format");

    static final List<Rule> RULES = List.of(NAME_FORMAT, CLUSTER_REQUIRED, CLUSTER_ID, GROUP_FORMAT, LABEL_FORMAT);

    private static final String WORD = "(?![-_.])[\\w.-]{1,63}(?<![-_.])";
    private static final Pattern LABEL_KEY = Pattern.compile("(?:[a-z0-9.-]{1,253}/)?" + WORD);
    private static final Pattern LABEL_VALUE = Pattern.compile("(?:" + WORD + ")?");
    private static final IdFormat CLUSTER =
            IdFormat.of("an AKS cluster", "Microsoft.ContainerService/managedClusters/{name}");
    private static final IdFormat ARC_CLUSTER =
            IdFormat.of("an Arc cluster", "Microsoft.Kubernetes/connectedClusters/{name}");

    private MemberRules() {}

    /** Whether the cluster is joined through Azure Arc. A fleet takes it, and its runs do not upgrade it. */
    public static boolean isArc(View member) {
        return ARC_CLUSTER.matches(member.field("clusterResourceId").text());
    }

    public static void member(View member) {
        FleetRules.fleetName(member);
        member.field("fleetMemberName").name(NAME_FORMAT, FleetRules.LABEL);
        View cluster = member.field("clusterResourceId");
        if (!cluster.isSet()) {
            cluster.report(CLUSTER_REQUIRED, "The id is empty. Set that of the cluster that joins.");
        } else if (!isArc(member)) {
            cluster.id(CLUSTER_ID, CLUSTER);
        }
        patch(member);
    }

    public static void patch(View member) {
        if (member.field("group").isSet()) {
            member.field("group").name(GROUP_FORMAT, FleetRules.LABEL);
        }
        member.ifKnown("labels").entries().forEach(MemberRules::label);
    }

    private static void label(View label) {
        String key = label.path().name();
        boolean isUsers = !key.startsWith("fleet.azure.com/");
        if (isUsers
                && !(LABEL_KEY.matcher(key).matches()
                        && LABEL_VALUE.matcher(label.text()).matches())) {
            label.report(
                    LABEL_FORMAT,
                    "Kubernetes takes no such label. In its name and its value, use up to 63 letters, digits or '-' '_'"
                            + " '.', with a letter or digit at each end.");
        }
    }
}
