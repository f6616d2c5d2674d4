package dev.armature.conformance.rules;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.PoolPatchArgs;
import dev.armature.conformance.PublishedModule;
import dev.armature.conformance.Versions;
import dev.armature.core.ArmJson;
import dev.armature.core.InputArgs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A minimal valid Linux pool, changed a field at a time. Values are JSON, with single quotes and bare names allowed. */
final class PoolDraft {
    static final String SUBSCRIPTION = "sub";
    static final String PROVIDERS = "/subscriptions/sub/resourceGroups/rg/providers/";
    static final String VM = "deploymentConfiguration.virtualMachineConfiguration";

    static final ObjectMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();

    static final PoolDraft LINUX = new PoolDraft(RuleCases.BATCH.base("linux").json());
    static final PoolDraft WINDOWS =
            new PoolDraft(RuleCases.BATCH.base("windows").json());

    private final ObjectNode flat;

    PoolDraft(ObjectNode flat) {
        this.flat = flat;
    }

    /** {@code null} unsets the field. */
    PoolDraft with(String path, String value) {
        try {
            return new PoolDraft(RuleCases.with(flat, path, JSON.readTree(value)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    PoolArgs args() {
        return ArmJson.read(flat.toString(), PoolArgs.class);
    }

    InputArgs args(PublishedModule version) {
        return in(version, args());
    }

    InputArgs patch(PublishedModule version) {
        return in(version, patch());
    }

    private static InputArgs in(PublishedModule version, InputArgs args) {
        return (InputArgs) Versions.all(args).stream()
                .filter(each -> each.getClass().getName().startsWith(version.rootPackage()))
                .findFirst()
                .orElseThrow();
    }

    PoolPatchArgs patch() {
        ObjectNode body = flat.deepCopy().remove(List.of("resourceGroupName", "accountName", "poolName"));
        return ArmJson.read(body.toString(), PoolPatchArgs.class);
    }

    /** A JSON array of the item, with each {@code #} in it replaced by a count from 1. */
    static String times(int count, String item) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(i -> item.replace("#", String.valueOf(i)))
                .collect(Collectors.joining(",", "[", "]"));
    }

    static String text(int length) {
        return "'" + "x".repeat(length) + "'";
    }

    static String id(String afterProviders) {
        return "'" + PROVIDERS + afterProviders + "'";
    }
}
