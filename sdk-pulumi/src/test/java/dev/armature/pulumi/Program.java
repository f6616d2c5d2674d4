package dev.armature.pulumi;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.Struct;
import com.google.protobuf.Value;
import com.pulumi.Context;
import com.pulumi.Log;
import com.pulumi.core.Output;
import com.pulumi.core.internal.Constants;
import com.pulumi.core.internal.OutputData;
import com.pulumi.resources.CustomResource;
import com.pulumi.resources.Resource;
import com.pulumi.test.Mocks;
import com.pulumi.test.PulumiTest;
import com.pulumi.test.TestOptions;
import com.pulumi.test.TestResult;
import com.pulumi.test.internal.MockMonitor;
import com.pulumi.test.internal.PulumiTestInternal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import pulumirpc.Resource.ReadResourceRequest;
import pulumirpc.Resource.ReadResourceResponse;
import pulumirpc.Resource.RegisterPackageRequest;
import pulumirpc.Resource.RegisterPackageResponse;
import pulumirpc.Resource.RegisterResourceRequest;
import pulumirpc.Resource.RegisterResourceResponse;

/** Runs a program on Pulumi's mocks, and records what it would have told the engine. */
final class Program {
    static final String UNKNOWN = Constants.UnknownValue;

    /** A value that was sent marked as secret. */
    record Hidden(Object value) {}

    record Scope(Context context, Map<String, Output<?>> watched) {
        /** Keeps an output for the test, since a stack can export only plain values. */
        void watch(String name, Output<?> output) {
            watched.put(name, output);
        }
    }

    final Map<String, RegisterResourceRequest> registered = new ConcurrentHashMap<>();
    final Map<String, ReadResourceRequest> read = new ConcurrentHashMap<>();
    final List<RegisterPackageRequest> packages = new CopyOnWriteArrayList<>();
    final List<String> warnings = new CopyOnWriteArrayList<>();

    private final Map<String, Mocks.ResourceResult> answers = new HashMap<>();
    private final Map<String, Output<?>> watched = new ConcurrentHashMap<>();
    private final Map<String, String> config = new HashMap<>(Map.of("project:password", "from-config"));
    private final boolean preview;
    private TestResult result;

    private Program(boolean preview) {
        this.preview = preview;
    }

    /** A resource that is given no answer has no id and no outputs, as one that is yet to be created. */
    static Program preview() {
        return new Program(true);
    }

    static Program update() {
        return new Program(false);
    }

    /** The id of a resource of some other package. */
    static Output<String> idOf(String name) {
        return new CustomResource("other:index:Thing", name, null, null).id();
    }

    Program answering(String name, String id, Map<String, ?> outputs) {
        answers.put(name, Mocks.ResourceResult.of(Optional.of(id), outputs));
        return this;
    }

    Program configured(String key, String value) {
        config.put(key, value);
        return this;
    }

    Program run(Consumer<Scope> program) {
        attempt(program);
        assertThat(result.errors()).isEmpty();
        assertThat(result.exitCode()).isZero();
        return this;
    }

    /** What the user is told of a program that must fail before it registers anything of ours. */
    String failure(Consumer<Scope> program) {
        attempt(program);
        assertThat(result.exitCode()).isNotZero();
        assertThat(registered.values()).noneMatch(request -> request.getType().startsWith("azure-native"));
        return String.join("\n", result.errors());
    }

    private void attempt(Consumer<Scope> program) {
        Mocks mocks = args -> CompletableFuture.completedFuture(answers.getOrDefault(
                args.name, Mocks.ResourceResult.of(Optional.of(preview ? "" : args.name + "_id"), Map.of())));
        try {
            result = PulumiTestInternal.builder()
                    .options(TestOptions.builder()
                            .projectName("project")
                            .preview(preview)
                            .build())
                    .config(config)
                    .standardLogger(warningsLogger())
                    .monitorDecorator(plain -> new Recorder(mocks))
                    .build()
                    .runTest(context -> program.accept(new Scope(context, watched)));
        } finally {
            PulumiTest.cleanup();
        }
    }

    private Logger warningsLogger() {
        Logger logger = Logger.getAnonymousLogger();
        logger.setLevel(Level.WARNING);
        logger.setFilter(entry -> {
            if (entry.getLevel().equals(Level.WARNING)) {
                warnings.add(entry.getMessage());
            }
            return false;
        });
        return logger;
    }

    OutputData<?> watched(String name) {
        return PulumiTestInternal.extractOutputData(watched.get(name));
    }

    OutputData<?> exported(String name) {
        return PulumiTestInternal.extractOutputData(result.outputs().get(name));
    }

    List<String> aliases(String name) {
        return registered.get(name).getAliasesList().stream()
                .map(alias -> alias.getSpec().getType())
                .toList();
    }

    Map<String, Object> inputs(String name) {
        return plain(registered.get(name).getObject());
    }

    /** The input at the end of some keys and indexes. */
    Object input(String name, Object... steps) {
        Object value = inputs(name);
        for (Object step : steps) {
            value = step instanceof Integer index ? ((List<?>) value).get(index) : ((Map<?, ?>) value).get(step);
        }
        return value;
    }

    private static Map<String, Object> plain(Struct struct) {
        Map<String, Object> map = new HashMap<>();
        struct.getFieldsMap().forEach((key, value) -> map.put(key, plain(value)));
        return map;
    }

    private static Object plain(Value value) {
        return switch (value.getKindCase()) {
            case STRING_VALUE -> value.getStringValue();
            case NUMBER_VALUE -> value.getNumberValue();
            case BOOL_VALUE -> value.getBoolValue();
            case LIST_VALUE ->
                value.getListValue().getValuesList().stream()
                        .map(Program::plain)
                        .toList();
            case STRUCT_VALUE -> {
                Map<String, Object> map = plain(value.getStructValue());
                yield Constants.SpecialSecretSig.equals(map.get(Constants.SpecialSigKey))
                        ? new Hidden(map.get("value"))
                        : map;
            }
            case NULL_VALUE, KIND_NOT_SET -> null;
        };
    }

    private final class Recorder extends MockMonitor {
        Recorder(Mocks mocks) {
            super(mocks, Log.ignore());
        }

        @Override
        public CompletableFuture<RegisterPackageResponse> registerPackageAsync(RegisterPackageRequest request) {
            packages.add(request);
            String reference = "ref:" + request.getParameterization().getName();
            return CompletableFuture.completedFuture(
                    RegisterPackageResponse.newBuilder().setRef(reference).build());
        }

        @Override
        public CompletableFuture<RegisterResourceResponse> registerResourceAsync(
                Resource resource, RegisterResourceRequest request) {
            registered.put(request.getName(), request);
            return super.registerResourceAsync(resource, request);
        }

        @Override
        public CompletableFuture<ReadResourceResponse> readResourceAsync(
                Resource resource, ReadResourceRequest request) {
            read.put(request.getName(), request);
            return super.readResourceAsync(resource, request);
        }
    }
}
