package dev.armature.core.internal.rules;

import static dev.armature.core.internal.rules.Text.quote;

import dev.armature.core.ResourceId;
import dev.armature.core.internal.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A place in the request being checked, where rules report. Its path is spelt out only when one does. */
public final class Site {
    private static final int FIELD = -1;
    private static final int KEY = -2;

    private final Report report;
    private final @Nullable Site parent;
    private final String name;
    private final int index;

    Site(Report report) {
        this(report, null, "", FIELD);
    }

    private Site(Report report, @Nullable Site parent, String name, int index) {
        this.report = report;
        this.parent = parent;
        this.name = name;
        this.index = index;
    }

    /** The field with this accessor name, or with this chain of them. */
    public Site field(String accessor) {
        return new Site(report, this, accessor, FIELD);
    }

    public Site item(int position) {
        return new Site(report, this, "", position);
    }

    public Site key(String key) {
        return new Site(report, this, key, KEY);
    }

    public void report(Rule rule, String message) {
        report.add(rule, path(), message);
    }

    /** For a general rule, which gives way to one that knows this field and has said it better. */
    void reportUnlessFaulted(Rule rule, String message) {
        report.addUnlessFaulted(rule, path(), message);
    }

    /** Reports a required text that is empty, which the service takes as unset. */
    public void notEmpty(String text) {
        if (text.isEmpty()) {
            report(ModelRules.REQUIRED_PROPERTY, "This is required, but it is empty. Give it a value.");
        }
    }

    public void within(Rule rule, int value, int least, int most) {
        if (value < least || value > most) {
            report(rule, value + " is out of range. Use " + least + " to " + most + ".");
        }
    }

    public void atLeast(Rule rule, int value, int least) {
        if (value < least) {
            report(rule, value + " is too low. Use " + least + " or more.");
        }
    }

    public void atMost(Rule rule, long count, int most, String things) {
        if (count > most) {
            report(rule, "There are " + count + " " + things + ". Use at most " + most + ".");
        }
    }

    /** Reports unless just one of the named choices is set. A patch may set none. */
    public void exactlyOne(Rule rule, List<String> choices, boolean... set) {
        int count = 0;
        for (boolean isSet : set) {
            count += isSet ? 1 : 0;
        }
        if (count == 0 && !report.patch) {
            report(rule, "Nothing is chosen. Set one of " + String.join(", ", choices) + ".");
        } else if (count > 1) {
            List<String> chosen = new ArrayList<>();
            for (int i = 0; i < set.length; i++) {
                if (set[i]) {
                    chosen.add(choices.get(i));
                }
            }
            report(
                    rule,
                    "Only one may be set, but there are " + count + ": " + String.join(", ", chosen) + ". Keep one.");
        }
    }

    /** Reports a name that is missing or not in the format. */
    public void name(Rule rule, String text, NameFormat format) {
        if (!format.matches(text)) {
            String fault = text.isEmpty() ? "The name is missing." : quote(text) + " is not a valid name.";
            report(rule, fault + " Use " + format + ".");
        }
    }

    /** Reports an id that is not in the format, and tells whether it is. */
    public boolean id(Rule rule, String text, IdFormat format) {
        boolean matches = format.matches(text);
        if (!matches) {
            report(rule, quote(text) + " is not the id of " + format.what() + ". Use " + format + ".");
        }
        return matches;
    }

    /** Whether a well-formed id is outside the request's subscription, which is known only once a request is made. */
    public boolean isInOtherSubscription(String id) {
        return report.subscriptionId != null && !IdFormat.isInSubscription(id, report.subscriptionId);
    }

    /** The resource that a patch or an action is for, which is known only once a request is made. */
    public Optional<ResourceId> target() {
        return Optional.ofNullable(report.target);
    }

    String path() {
        if (parent == null) {
            return "";
        }
        String above = parent.path();
        return switch (index) {
            case FIELD -> above.isEmpty() ? name : above + "." + name;
            case KEY -> above + keyStep(name);
            default -> above + "[" + index + "]";
        };
    }

    /** Nothing for a key that cannot be shown or quoted as it is, so that the path ends at its map. */
    private static String keyStep(String key) {
        return quote(key).equals('"' + key + '"') && !key.contains("\"]") ? Wording.keyStep(key) : "";
    }
}
