package dev.armature.conformance;

import static dev.armature.conformance.ModelClasses.call;
import static dev.armature.conformance.ModelClasses.method;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.core.ArmJson;
import dev.armature.core.Model;
import dev.armature.core.ResourceArgs;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every model of every type, tried on random ones. */
class ModelPropertiesTest {
    private static final int SEEDS = 20;

    static List<Class<? extends Model>> models() {
        return ModelClasses.models();
    }

    @ParameterizedTest
    @MethodSource("models")
    void writeThenReadGivesAnEqualModel(Class<? extends Model> type) {
        forEachSeed(type, (model, source) -> {
            for (String json : List.of(model.toJson(), model.toPrettyJson())) {
                Model read = model instanceof ResourceArgs<?> args
                        ? ModelClasses.fromBody(type, args.id("subscription"), json)
                        : ArmJson.read(json, type);
                assertThat(read).isEqualTo(model).hasSameHashCodeAs(model);
            }
        });
    }

    @ParameterizedTest
    @MethodSource("models")
    void fromMapReversesAsMap(Class<? extends Model> type) {
        forEachSeed(
                type,
                (model, source) ->
                        assertThat(ArmJson.fromMap(model.asMap(), type)).isEqualTo(model));
    }

    @ParameterizedTest
    @MethodSource("models")
    void toBuilderKeepsEverything(Class<? extends Model> type) {
        forEachSeed(type, (model, source) -> {
            Object builder = call(method(type, "toBuilder"), model);
            assertThat(call(method(builder.getClass(), "build"), builder)).isEqualTo(model);
        });
    }

    @ParameterizedTest
    @MethodSource("models")
    void nullUnsetsAnOptionalField(Class<? extends Model> type) {
        Model model = new RandomModels(1).next(type);
        ModelClasses.fields(type).forEach((name, accessor) -> {
            if (accessor.getReturnType() == Optional.class) {
                Object builder = call(method(type, "toBuilder"), model);
                Method setter = Stream.of(builder.getClass().getMethods())
                        .filter(one -> one.getName().equals(name) && one.getParameterTypes()[0] != Optional.class)
                        .findFirst()
                        .orElseThrow();
                call(setter, builder, (Object) null);
                assertThat(call(accessor, call(method(builder.getClass(), "build"), builder)))
                        .as(name)
                        .isEqualTo(Optional.empty());
            }
        });
    }

    @ParameterizedTest
    @MethodSource("models")
    void modelsThatWriteDifferentJsonAreUnequal(Class<? extends Model> type) {
        Model other = new RandomModels(SEEDS).next(type);
        forEachSeed(
                type,
                (model, source) -> assertThat(model.equals(other))
                        .isEqualTo(Reference.tree(model.toJson()).equals(Reference.tree(other.toJson()))));
    }

    @ParameterizedTest
    @MethodSource("models")
    void nothingThatACallerHoldsCanChangeAModel(Class<? extends Model> type) {
        forEachSeed(type, (model, source) -> {
            String before = model.toJson();
            source.tamperWithInputs();
            assertThat(model.toJson()).isEqualTo(before);

            for (Model made : List.of(model, ArmJson.fromMap(model.asMap(), type))) {
                ModelClasses.fields(type).values().forEach(accessor -> assertReadOnly(call(accessor, made)));
                assertReadOnly(made.additionalProperties());
            }
        });
    }

    @ParameterizedTest
    @MethodSource("models")
    void noPlantedSecretShows(Class<? extends Model> type) {
        forEachSeed(
                type,
                (model, source) -> assertThat(model + model.toRedactedJson()).doesNotContain(RandomModels.PLANTED));
    }

    @Test
    void everyTypeIsTriedAndSecretsArePlanted() {
        assertThat(models()).filteredOn(ModelClasses::isOfFirstRelease).hasSize(151);
        assertThat(ModelClasses.enums())
                .filteredOn(ModelClasses::isOfFirstRelease)
                .hasSize(37);
        assertThat(PublishedModule.versions()).map(ModelClasses::resourcesOf).noneMatch(List::isEmpty);
        assertThat(new RandomModels(1).next(PoolArgs.class).toJson()).contains(RandomModels.PLANTED);
    }

    private static void forEachSeed(Class<? extends Model> type, BiConsumer<Model, RandomModels> check) {
        for (int seed = 0; seed < SEEDS; seed++) {
            RandomModels source = new RandomModels(seed);
            Model model = source.next(type);
            try {
                check.accept(model, source);
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError(type.getName() + " from seed " + seed + ": " + model.toJson(), e);
            }
        }
    }

    private static void assertReadOnly(Object value) {
        if (value instanceof Optional<?> optional) {
            optional.ifPresent(ModelPropertiesTest::assertReadOnly);
        } else if (value instanceof Collection<?> items) {
            assertThatThrownBy(() -> items.add(null)).isInstanceOf(UnsupportedOperationException.class);
            items.forEach(ModelPropertiesTest::assertReadOnly);
        } else if (value instanceof Map<?, ?> map) {
            assertThatThrownBy(() -> map.put(null, null)).isInstanceOf(UnsupportedOperationException.class);
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                assertThatThrownBy(() -> entry.setValue(null)).isInstanceOf(UnsupportedOperationException.class);
                assertReadOnly(entry.getValue());
            }
        }
    }
}
