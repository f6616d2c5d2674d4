package dev.armature.conformance.json;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.PoolPatchArgs;
import dev.armature.batch.v20240701.outputs.FixedScaleSettingsResponse;
import dev.armature.core.ArmJson;
import dev.armature.core.JsonReadException;
import dev.armature.core.Model;
import dev.armature.core.ResourceId;
import dev.armature.core.common.ErrorDetailResponse;
import dev.armature.core.internal.json.JsonText;
import dev.armature.fixtures.Samples;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Jazzer's target, and the body of {@link MutationTest}. Only a {@link JsonReadException} may escape the reader, and what
 * reads must be written and read back equal.
 */
public final class ReaderFuzzer {
    static final List<String> DOCUMENTS = List.of(
            Samples.pool(),
            Samples.fullPool(),
            JsonText.of(Pool.fromJson(Samples.fullPool()).toArgs(), JsonText.Option.WITH_ADDRESS),
            "{\"nextLink\":\"n\",\"value\":[{\"vm_size\":\"a\",\"Tags\":{\"k\":1}},null,{\"properties\":{}}]}",
            "{\"vmSize\":\"a\",\"x\":[1.50,-2e9,{}]} // one\n[{\"taskSlotsPerNode\":\"4.0\",},]",
            "{\"identity\":{\"type\":\"None\",\"userAssignedIdentities\":[\"a\",\"b\"]},\"properties\":{\"metadata\":[]}}",
            "{\"code\":\"c\",\"details\":[{\"additionalInfo\":[{\"info\":[12345678901234567890,null]}]}]}");

    static final List<String> SCALARS = List.of(
            "2025-03-11T08:15:42.6031887Z",
            "2025-03-11 09:15:42+01:00",
            "+12025-03-11",
            "/Date(1741680942603+0100)/",
            "P1W2DT3H4M5.5S",
            "-1.02:03:04.5",
            "1 day, 2:03:04",
            "/subscriptions/s/resourceGroups/g/providers/Microsoft.Batch/batchAccounts/a/pools/p");

    private static final List<Class<? extends Model>> TYPES =
            List.of(Pool.class, PoolArgs.class, PoolPatchArgs.class, ErrorDetailResponse.class);

    private ReaderFuzzer() {}

    /** Jazzer calls this before it loads its corpus from the working directory. */
    public static void fuzzerInitialize() throws IOException {
        List<String> seeds = new ArrayList<>(DOCUMENTS);
        seeds.addAll(SCALARS);
        for (int i = 0; i < seeds.size(); i++) {
            Files.writeString(Path.of("seed-" + i), seeds.get(i));
        }
        Files.writeString(Path.of("seed-utf16"), DOCUMENTS.get(3), UTF_16);
    }

    public static void fuzzerTestOneInput(byte[] input) {
        asDocument(input);
        if (input.length < 200) {
            asScalar(new String(input, UTF_8));
        }
    }

    /** Tells whether anything read. */
    static boolean asDocument(byte[] input) {
        boolean read = false;
        for (Class<? extends Model> type : TYPES) {
            read |= survives(() -> ArmJson.read(input, type));
        }
        Optional<List<Pool>> paged =
                attempt(() -> ArmJson.readPage(input, Pool.class).items());
        Optional<List<Pool>> streamed = attempt(() ->
                ArmJson.stream(new ByteArrayInputStream(input), Pool.class).toList());
        require(paged.equals(streamed), "readPage and stream differ");
        paged.ifPresent(items -> items.forEach(ReaderFuzzer::requireRoundTrip));
        return read || paged.isPresent();
    }

    /** Tells whether the text read as a time, a duration or an id. */
    static boolean asScalar(String text) {
        boolean time = survives(() -> ArmJson.fromMap(Map.of("creationTime", text, "vmSize", "a"), Pool.class));
        boolean duration =
                survives(() -> ArmJson.fromMap(Map.of("resizeTimeout", text), FixedScaleSettingsResponse.class));
        Optional<ResourceId> id = attempt(
                        () -> ArmJson.fromMap(Map.of("id", text, "type", Pool.TYPE.armType()), Pool.class))
                .flatMap(Pool::findId);
        for (Optional<ResourceId> step = id; step.isPresent(); step = step.get().parent()) {
            ResourceId part = step.get();
            require(ResourceId.parse(part.toString()).equals(part), "an id does not parse back");
            require(part.toString().endsWith("/" + part.name()), "an id does not end in its name");
            require(!part.armType().isEmpty() && !part.subscriptionId().isEmpty(), "a part of an id is empty");
        }
        return time || duration || id.isPresent();
    }

    private static boolean survives(Supplier<? extends Model> read) {
        Optional<? extends Model> model = attempt(read);
        model.ifPresent(ReaderFuzzer::requireRoundTrip);
        return model.isPresent();
    }

    private static void requireRoundTrip(Model model) {
        Class<? extends Model> type = model.getClass().getSuperclass().asSubclass(Model.class);
        Model again = ArmJson.read(JsonText.of(model, JsonText.Option.WITH_ADDRESS), type);
        require(again.equals(model) && again.hashCode() == model.hashCode(), "the JSON reads back as another value");
    }

    private static <T> Optional<T> attempt(Supplier<T> read) {
        try {
            return Optional.of(read.get());
        } catch (JsonReadException e) {
            require(e.getCause() == null, "a refusal has a cause, which may quote the input");
            require(!e.reason().startsWith("the input needs more memory"), "a small input used up the memory");
            return Optional.empty();
        }
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new AssertionError(otherwise);
        }
    }
}
