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

    /** @param release empty if the image does not tell it */
    private record Linux(String name, String nameInAgent, String release) {
        String title() {
            return (name + " " + release).strip();
        }

        /** The agent's name, or as much of it as the image tells. */
        String agent() {
            return (PREFIX + nameInAgent + " " + release).strip();
        }

        String advice() {
            return quote(agent()) + (release.isEmpty() ? " with its release" : "");
        }
    }

    private AgentRules() {}

    static void check(View vm) {
        View agent = vm.field("nodeAgentSkuId");
        Presence.notEmpty(agent);
        View image = vm.field("imageReference");
        String publisher = image.field("publisher").text();
        Os os = Os.of(vm);
        Os imageOs = Os.ofPublisher(publisher);
        if (os != Os.UNKNOWN && imageOs != Os.UNKNOWN && os != imageOs) {
            String advice =
                    imageOs == Os.WINDOWS ? "\"batch.node.windows amd64\"" : "the agent of its Linux distribution";
            mismatch(agent, "does not suit an image from " + quote(publisher), advice);
        } else if (os == Os.LINUX) {
            linuxOf(image)
                    .filter(linux -> !agent.text().toLowerCase(Locale.ROOT).startsWith(linux.agent()))
                    .ifPresent(linux -> mismatch(
                            agent, "is not the agent for " + linux.title() + ", which the image has", linux.advice()));
        }
        EndsOfLife.check(RETIRED, agent);
    }

    private static Optional<Linux> linuxOf(View image) {
        String sku = image.field("sku").text();
        View publisher = image.field("publisher");
        if (publisher.is("almalinux")) {
            return Optional.of(new Linux("AlmaLinux", "el", release(ALMA_RELEASE, sku, "")));
        }
        String offer = image.field("offer").text();
        return publisher.is("canonical") || offer.toLowerCase(Locale.ROOT).startsWith("ubuntu")
                ? Optional.of(new Linux("Ubuntu", "ubuntu", release(UBUNTU_RELEASE, sku + " " + offer, ".04")))
                : Optional.empty();
    }

    private static String release(Pattern pattern, String text, String ending) {
        Matcher release = pattern.matcher(text);
        return release.find() ? release.group(1) + ending : "";
    }

    private static void mismatch(View agent, String fault, String advice) {
        agent.report(MATCHES_IMAGE, quote(agent.text()) + " " + fault + ". Use " + advice + ".");
    }
}
