package dev.armature.files.internal.template;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.armature.files.internal.tree.Element;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The functions on URIs, times and networks. Each takes the plain forms, and leaves any other unresolved. */
final class NotationFunctions {
    private static final Pattern ESCAPE = Pattern.compile("%(\\p{XDigit}{2})");
    private static final Pattern UNRESERVED = Pattern.compile("[\\w.~-]");
    private static final Pattern PLAIN_URI_TEXT = Pattern.compile("[\\w.~:/?&=+,;@!$'()*% -]*");
    private static final Pattern ABSOLUTE_URI = Pattern.compile(
            "(?i)(?<scheme>https?)://(?<host>[a-z][a-z\\d.-]*)(?::(?<port>[1-9]\\d{0,3}))?(?<path>/[^?]*)?(?<query>\\?.*)?");
    private static final Pattern UTC_TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT([01]\\d|2[0-3]):\\d\\d:[0-5]\\dZ");

    /** No months or years, which ARM counts as fixed numbers of days. */
    private static final Pattern PLAIN_DURATION = Pattern.compile("-?P(\\d+D)?(T(\\d+H)?(\\d+M)?(\\d+S)?)?");

    private NotationFunctions() {}

    /** Null for any other function. */
    static @Nullable Object call(FunctionCall call) {
        return switch (call.name) {
            case "uri" -> uri(call);
            case "uricomponent" ->
                URLEncoder.encode(call.text(0), UTF_8)
                        .replace("+", "%20")
                        .replace("*", "%2A")
                        .replace("%7E", "~");
            case "uricomponenttostring" -> decoded(call);
            case "datetimeadd" -> {
                if (call.count() > 2) {
                    throw call.unusualForm();
                }
                Duration span = Duration.parse(
                        matching(PLAIN_DURATION, call.text(1), call).group());
                yield written(time(call).plus(span), call);
            }
            case "datetimefromepoch" -> written(Instant.ofEpochSecond(call.whole(0)), call);
            case "datetimetoepoch" -> time(call).getEpochSecond();
            case "parsecidr" -> network(call).describe();
            case "cidrhost" -> network(call).host(call.whole(1));
            case "cidrsubnet" -> Ipv4Network.of(call).subnet(call.whole(1), call.whole(2));
            default -> null;
        };
    }

    /** One with room for hosts. */
    private static Ipv4Network network(FunctionCall call) {
        Ipv4Network network = Ipv4Network.of(call);
        if (network.bits() > 30) {
            throw call.unusualForm();
        }
        return network;
    }

    private static Instant time(FunctionCall call) {
        return Instant.parse(matching(UTC_TIME, call.text(0), call).group());
    }

    private static String written(Instant time, FunctionCall call) {
        return matching(UTC_TIME, time.toString(), call).group();
    }

    /** A per cent sign that starts no escape stands for itself. */
    private static String decoded(FunctionCall call) {
        String text = URLDecoder.decode(call.text(0).replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
        if (text.contains("\ufffd") || call.text(0).contains("%u")) {
            throw call.unusualForm();
        }
        return text;
    }

    /** By RFC 3986, which {@code java.net.URI} is older than. */
    private static String uri(FunctionCall call) {
        String relative = normalised(call.text(1), call);
        Matcher base = matching(ABSOLUTE_URI, normalised(call.text(0), call), call);
        if (relative.matches("([^/?]*:|//).*")) {
            Matcher other = matching(ABSOLUTE_URI, relative, call);
            return origin(other) + withoutDots(path(other)) + query(other);
        } else if (relative.isEmpty()) {
            return origin(base) + withoutDots(path(base)) + query(base);
        }
        String ownPath = relative.split("\\?", 2)[0];
        String basePath = withoutDots(path(base));
        String folder = ownPath.startsWith("/") ? "" : basePath.substring(0, basePath.lastIndexOf('/') + 1);
        return origin(base)
                + (ownPath.isEmpty() ? basePath : withoutDots(folder + ownPath))
                + relative.substring(ownPath.length());
    }

    /** With spaces escaped, and what needs no escape unescaped. */
    private static String normalised(String text, FunctionCall call) {
        matching(PLAIN_URI_TEXT, text, call);
        if (!text.equals(text.strip()) || ESCAPE.matcher(text).replaceAll("").contains("%")) {
            throw call.unusualForm();
        }
        return ESCAPE.matcher(text.replace(" ", "%20")).replaceAll(escape -> {
            int code = Integer.parseInt(escape.group(1), 16);
            if (code > 127 || code == '.') {
                throw call.unusualForm();
            }
            String character = Character.toString(code);
            return UNRESERVED.matcher(character).matches() ? character : escape.group();
        });
    }

    private static String origin(Matcher uri) {
        String start = (uri.group("scheme") + "://" + uri.group("host")).toLowerCase(Locale.ROOT);
        String usualPort = start.startsWith("https:") ? "443" : "80";
        String port = uri.group("port");
        return port == null || port.equals(usualPort) ? start : start + ":" + port;
    }

    private static String path(Matcher uri) {
        return Objects.requireNonNullElse(uri.group("path"), "/");
    }

    private static String query(Matcher uri) {
        return Objects.requireNonNullElse(uri.group("query"), "");
    }

    private static String withoutDots(String path) {
        String[] segments = path.substring(1).split("/", Element.MOST_VALUES + 1);
        Element.requireFewEnough(segments.length);
        Deque<String> kept = new ArrayDeque<>();
        for (String segment : segments) {
            if (segment.equals("..")) {
                kept.pollLast();
            } else if (!segment.equals(".")) {
                kept.add(segment);
            }
        }
        if (path.endsWith("/.") || path.endsWith("/..")) {
            kept.add("");
        }
        return "/" + String.join("/", kept);
    }

    private static Matcher matching(Pattern form, String text, FunctionCall call) {
        Matcher parts = form.matcher(text);
        if (!parts.matches()) {
            throw call.unusualForm();
        }
        return parts;
    }
}
