package dev.armature.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.armature.core.ResourceArgs;
import dev.armature.core.Violation;
import dev.armature.files.Definition;
import dev.armature.files.Definitions;
import dev.armature.files.Export;
import dev.armature.fixtures.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No rule fires because a value is unresolved. */
class UnresolvedTest {
    @TempDir
    Path folder;

    @Test
    void makingAnyPartOfAResourceUnresolvedAddsNoViolation() throws IOException {
        Stream<ResourceArgs<?>> passing =
                RuleCases.BATCH.all().stream().map(one -> new PoolDraft(RuleCases.BATCH.passing(one)).args());
        Path samples = Files.writeString(
                folder.resolve("samples.json"),
                Samples.fullPool() + Samples.runAtGate() + Samples.strategy() + Samples.fleet());
        List<ResourceArgs<?>> all = Stream.concat(
                        passing, Definitions.anywhere().read(samples).stream().map(Definition::args))
                .filter(args -> args.toJson().length() < 20_000)
                .distinct()
                .toList();
        Set<String> added = new TreeSet<>();
        Set<String> tried = new HashSet<>();
        for (ResourceArgs<?> args : all) {
            ObjectNode template = (ObjectNode)
                    PoolDraft.JSON.readTree(Export.of(List.of(args)).toTemplate());
            Set<String> own = args.validate().stream().map(Violation::rule).collect(Collectors.toSet());
            ArrayNode variants = PoolDraft.JSON.createArrayNode();
            JsonNode entry = template.at("/resources/0");
            for (JsonPointer part : parts(entry, JsonPointer.empty()).toList()) {
                ObjectNode variant = entry.deepCopy();
                if (variant.at(part.head()) instanceof ObjectNode owner) {
                    owner.put(part.last().getMatchingProperty(), "[reference('other')]");
                } else {
                    ((ArrayNode) variant.at(part.head())).set(part.last().getMatchingIndex(), "[reference('other')]");
                }
                if (!part.toString().matches("/(type|apiVersion)") && tried.add(variant.toString())) {
                    variants.add(variant);
                }
            }
            template.set("resources", variants);
            Path file = Files.writeString(folder.resolve("main.json"), template.toString());
            for (Definition one : Definitions.anywhere().read(file)) {
                one.validate().stream()
                        .filter(found -> !own.contains(found.rule()))
                        .forEach(found -> added.add(
                                found.rule() + " for " + one.unresolved().keySet()));
            }
        }
        assertThat(tried).hasSizeGreaterThan(1_000);
        assertThat(added).isEmpty();
    }

    /** Of a long list, the first few items. */
    private static Stream<JsonPointer> parts(JsonNode node, JsonPointer at) {
        Stream<JsonPointer> inner = node.isArray()
                ? IntStream.range(0, Math.min(2, node.size())).mapToObj(at::appendIndex)
                : node.properties().stream().limit(30).map(member -> at.appendProperty(member.getKey()));
        return inner.flatMap(part -> Stream.concat(Stream.of(part), parts(node.at(part.last()), part)));
    }
}
