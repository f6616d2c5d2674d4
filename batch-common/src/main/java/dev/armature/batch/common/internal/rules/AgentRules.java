package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The node agent, which must suit the image. Catalogues change, so all of these only warn. */
final class AgentRules {
    private static final Rule MATCHES_IMAGE = warning("node-agent-matches-image");
    private static final Rule RETIRED = warning("node-agent-retired");

    static final List<Rule> RULES = List.of(MATCHES_IMAGE, RETIRED);

    private static final String PREFIX = "batch.node.";
    private static final Pattern UBUNTU_RELEASE = Pattern.compile("(?<!\\d)(1[468]|2[0246])[._-]?04(?!\\d)");
    private static final Pattern ALMA_RELEASE = Pattern.compile("^([89])(?!\\d)");

    private AgentRules() {}

    static void check(View vm) {
        View agent = vm.field("nodeAgentSkuId");
        Presence.notEmpty(agent);
        View image = vm.field("imageReference");
        String publisher = image.field("publisher").text();
        Os os = Os.of(vm);
        Os imageOs = Os.ofPublisher(publisher);
        if (os != Os.UNKNOWN && imageOs != Os.UNKNOWN && os != imageOs) {
            mismatch(
                    agent,
                    publisher,
                    imageOs == Os.WINDOWS ? "\"batch.node.windows amd64\"" : "the agent of its Linux distribution");
        } else if (os == Os.LINUX) {
            agentFor(image)
                    .filter(wanted -> !agent.text().toLowerCase(Locale.ROOT).startsWith(wanted))
                    .ifPresent(wanted -> mismatch(
                            agent, publisher, quote(wanted) + (wanted.matches(".*\\d") ? "" : " with its release")));
        }
        EndsOfLife.check(RETIRED, agent);
    }

    /** The agent's name, or as much of it as the image tells. */
    private static Optional<String> agentFor(View image) {
        String sku = image.field("sku").text();
        View publisher = image.field("publisher");
        if (publisher.is("almalinux")) {
            return Optional.of(PREFIX + "el" + release(ALMA_RELEASE, sku, ""));
        }
        String offer = image.field("offer").text();
        return publisher.is("canonical") || offer.toLowerCase(Locale.ROOT).startsWith("ubuntu")
                ? Optional.of(PREFIX + "ubuntu" + release(UBUNTU_RELEASE, sku + " " + offer, ".04"))
                : Optional.empty();
    }

    private static String release(Pattern pattern, String text, String ending) {
        Matcher release = pattern.matcher(text);
        return release.find() ? " " + release.group(1) + ending : "";
    }

    private static void mismatch(View agent, String publisher, String advice) {
        agent.report(
                MATCHES_IMAGE,
                quote(agent.text()) + " does not suit an image from " + quote(publisher) + ". Use " + advice + ".");
    }
}
