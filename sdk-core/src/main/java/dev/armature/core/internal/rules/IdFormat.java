package dev.armature.core.internal.rules;

/** The form of the ids of one type of resource. Letter case and a final slash do not matter. */
public final class IdFormat {
    private static final String GROUP = "/subscriptions/{id}/resourceGroups/{group}/providers/";

    public static final IdFormat SUBNET =
            new IdFormat("a subnet", "Microsoft.Network/virtualNetworks/{network}/subnets/{name}");
    public static final IdFormat IDENTITY =
            new IdFormat("a user-assigned identity", "Microsoft.ManagedIdentity/userAssignedIdentities/{name}");

    private final String what;
    private final String template;
    private final String[] segments;

    /** The template is what follows {@code providers/}, with each name in braces. */
    public IdFormat(String what, String template) {
        this.what = what;
        this.template = GROUP + template;
        this.segments = this.template.substring(1).split("/", -1);
    }

    public boolean matches(String id) {
        int end = matchedLength(id);
        return end >= 0 && end >= id.length() - 1;
    }

    /** Whether the id is in this form, or is that of something beneath such a resource. */
    public boolean starts(String id) {
        return matchedLength(id) >= 0;
    }

    private int matchedLength(String id) {
        int end = 0;
        for (String segment : segments) {
            if (end == id.length() || id.charAt(end) != '/') {
                return -1;
            }
            int start = end + 1;
            end = segmentEnd(id, start);
            boolean fits = segment.charAt(0) == '{' ? end > start : isSegment(id, start, end, segment);
            if (!fits) {
                return -1;
            }
        }
        return end;
    }

    /** Whether an id, which some format {@link #starts}, is in this subscription. */
    static boolean isInSubscription(String id, String subscriptionId) {
        return hasSegment(id, 1, subscriptionId);
    }

    /** Whether an id, which some format {@link #starts}, is in this group and of or beneath a resource of this name. */
    public static boolean isUnder(String id, String resourceGroupName, String resourceName) {
        return hasSegment(id, 3, resourceGroupName) && hasSegment(id, 7, resourceName);
    }

    private static boolean hasSegment(String id, int position, String expected) {
        int start = 1;
        for (int i = 0; i < position; i++) {
            start = segmentEnd(id, start) + 1;
        }
        return isSegment(id, start, segmentEnd(id, start), expected);
    }

    private static boolean isSegment(String id, int start, int end, String expected) {
        // The exact comparison is several times faster, and nearly always enough.
        return end - start == expected.length()
                && (id.startsWith(expected, start) || id.regionMatches(true, start, expected, 0, end - start));
    }

    private static int segmentEnd(String id, int start) {
        int slash = id.indexOf('/', start);
        return slash < 0 ? id.length() : slash;
    }

    String what() {
        return what;
    }

    @Override
    public String toString() {
        return template;
    }
}
