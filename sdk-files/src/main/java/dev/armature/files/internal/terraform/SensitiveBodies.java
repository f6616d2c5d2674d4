package dev.armature.files.internal.terraform;

import dev.armature.files.internal.tree.Element;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Tells which resources of the azapi provider may have a {@code sensitive_body}. Its value is null in every plan and state, so
 * only a plan's configuration shows whether it is set.
 */
final class SensitiveBodies {
    private static final String ATTRIBUTE = "sensitive_body";
    private static final Pattern INSTANCE_KEY = Pattern.compile("\\[(?:\\d++|\"(?:[^\"\\\\]++|\\\\.)*+\")]");

    /** By the address without the keys of instances. */
    private final Map<String, Boolean> isSet = new HashMap<>();

    SensitiveBodies(Element planOrState) {
        addModule("", planOrState.get("configuration").get("root_module"));
    }

    private void addModule(String prefix, Element module) {
        for (Element resource : TerraformReader.itemsOf(module.get("resources"))) {
            isSet.put(
                    prefix + resource.get("address").typed(),
                    resource.get("expressions").has(ATTRIBUTE));
        }
        module.get("module_calls")
                .or(Element.EMPTY)
                .members()
                .forEach((name, call) -> addModule(prefix + "module." + name + ".", call.get("module")));
    }

    /** Without the configuration, any resource may have one whose provider is new enough to know the attribute. */
    boolean mayBeIn(Element entry, Element values) {
        String address = INSTANCE_KEY.matcher(entry.get("address").text()).replaceAll("");
        return isSet.getOrDefault(address, values.has(ATTRIBUTE));
    }
}
