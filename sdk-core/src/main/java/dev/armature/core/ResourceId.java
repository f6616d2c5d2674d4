package dev.armature.core;

import dev.armature.core.internal.Spelling;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The id of a subscription, a resource group or a resource. Ids are equal when they differ at most in case.
 *
 * <p>Every segment is safe in a URL's path: it is not empty, {@code .} or {@code ..}, and has no control character and
 * none of {@code / \ ? # %}. Factories throw {@link IllegalArgumentException} for any other.
 */
@Mappable
public final class ResourceId {
    private static final String SUBSCRIPTIONS = "/subscriptions/";
    private static final String RESOURCE_GROUPS = "resourceGroups";
    private static final String PROVIDERS = "providers";

    private final String text;

    private ResourceId(String text) {
        this.text = text;
    }

    /** Reads an id such as {@code /subscriptions/s/resourceGroups/g/providers/Microsoft.Batch/batchAccounts/a}. */
    public static ResourceId parse(String text) {
        if (!text.regionMatches(true, 0, SUBSCRIPTIONS, 0, SUBSCRIPTIONS.length())) {
            throw new IllegalArgumentException("A resource id starts with " + SUBSCRIPTIONS);
        }
        int segments = 0;
        for (int start = 1, end; start <= text.length(); start = end + 1) {
            end = segmentEnd(text, start);
            segments++;
            String fault = fault(text, start, end);
            if (fault != null) {
                throw new IllegalArgumentException("Segment " + segments + " of the resource id " + fault);
            }
        }
        ResourceId id = new ResourceId(text);
        if (segments % 2 != 0 || id.endsInNamespace()) {
            throw new IllegalArgumentException("A resource id ends in a type and a name, and this one lacks the name");
        }
        return id;
    }

    /** The same as {@link #parse}, under the name that frameworks such as Spring look for. */
    public static ResourceId of(String text) {
        return parse(text);
    }

    /** The id of a subscription. */
    public static ResourceId subscription(String subscriptionId) {
        return new ResourceId(SUBSCRIPTIONS + segment("subscription id", subscriptionId));
    }

    /** The id of a resource group. */
    public static ResourceId resourceGroup(String subscriptionId, String resourceGroupName) {
        return subscription(subscriptionId).child(RESOURCE_GROUPS, resourceGroupName);
    }

    /**
     * The id of a resource beneath this one.
     *
     * @param type a child's type, such as {@code pools}; or a provider's namespace and type, such as {@code
     *     Microsoft.Batch/batchAccounts}
     * @param name the child's name
     */
    public ResourceId child(String type, String name) {
        int slash = type.indexOf('/');
        String provider = slash < 0 ? "" : "/" + PROVIDERS + "/" + segment("namespace", type.substring(0, slash));
        String childType = segment("type", type.substring(slash + 1));
        return parse(text + provider + "/" + childType + "/" + segment("name in " + childType, name));
    }

    /** The id of the subscription that holds this. */
    public String subscriptionId() {
        return text.substring(SUBSCRIPTIONS.length(), segmentEnd(text, SUBSCRIPTIONS.length()));
    }

    /** The name of the resource group that holds this, or that this is. */
    public Optional<String> resourceGroupName() {
        String[] segments = text.split("/", 6);
        return segments.length > 4 && segments[3].equalsIgnoreCase(RESOURCE_GROUPS)
                ? Optional.of(segments[4])
                : Optional.empty();
    }

    /** The last segment. */
    public String name() {
        return text.substring(text.lastIndexOf('/') + 1);
    }

    /**
     * The type that the id spells, such as {@code Microsoft.Batch/batchAccounts/pools}. Subscriptions and resource
     * groups are under {@code Microsoft.Resources}.
     */
    public String armType() {
        String[] segments = text.split("/", -1);
        StringBuilder type = new StringBuilder("Microsoft.Resources");
        // "subscriptions" is part of the type only in a subscription's own id.
        for (int i = segments.length == 3 ? 1 : 3; i < segments.length; i += 2) {
            if (segments[i].equalsIgnoreCase(PROVIDERS)) {
                type.replace(0, type.length(), segments[i + 1]);
            } else {
                type.append('/').append(segments[i]);
            }
        }
        return type.toString();
    }

    /** The resource, resource group or subscription that holds this; empty for a subscription. */
    public Optional<ResourceId> parent() {
        ResourceId parent = this;
        do {
            parent = new ResourceId(text.substring(0, parent.slashBeforeLastPair()));
        } while (!parent.text.isEmpty() && parent.endsInNamespace());
        return parent.text.isEmpty() ? Optional.empty() : Optional.of(parent);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ResourceId that && text.equalsIgnoreCase(that.text);
    }

    @Override
    public int hashCode() {
        return Spelling.hashIgnoringCase(text);
    }

    /** The id as it was spelt. */
    @Override
    public String toString() {
        return text;
    }

    /** An id is made of pairs: a type and a name, or {@code providers} and a namespace. */
    private int slashBeforeLastPair() {
        return text.lastIndexOf('/', text.lastIndexOf('/') - 1);
    }

    private boolean endsInNamespace() {
        return text.regionMatches(true, slashBeforeLastPair() + 1, PROVIDERS + "/", 0, PROVIDERS.length() + 1);
    }

    private static int segmentEnd(String text, int start) {
        int slash = text.indexOf('/', start);
        return slash < 0 ? text.length() : slash;
    }

    private static String segment(String role, String text) {
        String fault = fault(text, 0, text.length());
        if (fault != null) {
            throw new IllegalArgumentException("The " + role + " " + fault + ", so it cannot be part of a resource id");
        }
        return text;
    }

    private static @Nullable String fault(String text, int start, int end) {
        // Each prefix of ".." is refused: "", "." and "..".
        if (end - start <= 2 && text.regionMatches(start, "..", 0, end - start)) {
            return start == end ? "is empty" : "is only dots";
        }
        for (int i = start; i < end; i++) {
            char c = text.charAt(i);
            // Lower-case letters, which are most of an id, pass on one comparison.
            if ((char) (c - 'a') >= 26
                    && (Character.isISOControl(c) || c == '/' || c == '\\' || c == '?' || c == '#' || c == '%')) {
                return Character.isISOControl(c) ? "has a control character" : "has a '" + c + "'";
            }
        }
        return null;
    }
}
