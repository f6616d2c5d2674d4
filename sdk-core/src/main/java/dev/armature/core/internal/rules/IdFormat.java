package dev.armature.core.internal.rules;

import java.util.regex.Pattern;

/** The form of the ids of one type of resource. Letter case and a final slash do not matter. */
public record IdFormat(String what, String template, Pattern pattern) {
    public static final IdFormat SUBNET = of("a subnet", "Microsoft.Network/virtualNetworks/{network}/subnets/{name}");
    public static final IdFormat IDENTITY =
            of("a user-assigned identity", "Microsoft.ManagedIdentity/userAssignedIdentities/{name}");

    /** The types and names are what follows {@code providers/}, with each name in braces. */
    public static IdFormat of(String what, String typesAndNames) {
        String template = "/subscriptions/{id}/resourceGroups/{group}/providers/" + typesAndNames;
        String regex = template.replace(".", "\\.").replaceAll("\\{\\w+}", "[^/]++") + "(?:/|\\z)";
        return new IdFormat(what, template, Pattern.compile(regex, Pattern.CASE_INSENSITIVE));
    }

    public boolean matches(String id) {
        return pattern.matcher(id).matches();
    }

    /** Whether the id is in this form, or is that of something beneath such a resource. */
    public boolean starts(String id) {
        return pattern.matcher(id).lookingAt();
    }

    /** Whether a well-formed id has this resource group, and this name for its top-level resource. */
    public static boolean isUnder(String id, String resourceGroupName, String resourceName) {
        String[] segments = id.split("/", 10);
        return segments[4].equalsIgnoreCase(resourceGroupName) && segments[8].equalsIgnoreCase(resourceName);
    }
}
