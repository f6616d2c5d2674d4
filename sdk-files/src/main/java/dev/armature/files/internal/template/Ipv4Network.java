package dev.armature.files.internal.template;

import dev.armature.files.internal.tree.Element;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A network for the CIDR functions.
 *
 * @param bits the length of its prefix
 */
record Ipv4Network(long start, int bits) {
    private static final String OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final Pattern NOTATION = Pattern.compile("(" + OCTET + "\\.){3}" + OCTET + "/([12]?\\d|3[0-2])");

    /** The one in a call's first argument. */
    static Ipv4Network of(FunctionCall call) {
        if (!NOTATION.matcher(call.text(0)).matches()) {
            throw call.unusualForm();
        }
        long[] parts =
                Stream.of(call.text(0).split("[./]")).mapToLong(Long::parseLong).toArray();
        long address = (parts[0] << 24) | (parts[1] << 16) | (parts[2] << 8) | parts[3];
        return new Ipv4Network(address & (-1L << (32 - parts[4])), (int) parts[4]);
    }

    Map<String, Element> describe() {
        Map<String, Element> members = new LinkedHashMap<>();
        members.put("network", Element.of(dotted(start)));
        members.put("netmask", Element.of(dotted(-size())));
        members.put("broadcast", Element.of(dotted(start + size() - 1)));
        members.put("firstUsable", Element.of(dotted(start + 1)));
        members.put("lastUsable", Element.of(dotted(start + size() - 2)));
        members.put("cidr", Element.of(bits));
        return members;
    }

    String host(long index) {
        return dotted(start + 1 + Objects.checkIndex(index, size() - 2));
    }

    String subnet(long newBits, long index) {
        Objects.checkFromToIndex(bits, newBits, 32);
        Objects.checkIndex(index, 1L << (newBits - bits));
        return dotted(start + (index << (32 - newBits))) + "/" + newBits;
    }

    private long size() {
        return 1L << (32 - bits);
    }

    private static String dotted(long address) {
        return ((address >> 24) & 255) + "." + ((address >> 16) & 255) + "." + ((address >> 8) & 255) + "."
                + (address & 255);
    }
}
