package dev.armature.conformance;

import static dev.armature.conformance.ModelClasses.call;
import static dev.armature.conformance.ModelClasses.method;
import static dev.armature.conformance.ModelClasses.typeOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.armature.batch.v20250601.outputs.EnvironmentSettingResponse;
import dev.armature.batch.v20250601.outputs.StartTaskResponse;
import dev.armature.core.Model;
import dev.armature.core.WritableResource;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PartsToArgsTest {
    private static final int SEEDS = 100;

    private final Set<Class<?>> compared = new HashSet<>();

    @Test
    void eachPartOfARandomResourceGivesThatPartOfTheWholesArguments() {
        for (Class<? extends Model> type : ModelClasses.models()) {
            for (int seed = 0; seed < SEEDS && WritableResource.class.isAssignableFrom(type); seed++) {
                var resource =
                        (WritableResource<?>) new RandomModels(seed).writable().next(type);
                compareFields(resource, resource.toArgs());
            }
        }

        assertThat(compared)
                .containsExactlyInAnyOrderElementsOf(ModelClasses.models().stream()
                        .filter(type -> type.getName().endsWith("Response")
                                && ModelClasses.argumentsOf(type).isPresent())
                        .toList());
    }

    @Test
    void namesThePathOfAMissingRequiredField() {
        StartTaskResponse task = StartTaskResponse.builder()
                .addEnvironmentSetting(EnvironmentSettingResponse.builder().build())
                .build();

        assertThatIllegalStateException()
                .isThrownBy(task::toArgs)
                .withMessage(
                        "Cannot make StartTaskArgs from this StartTaskResponse, which lacks environmentSettings[0].name");
    }

    private void compareFields(Model output, Model args) {
        var outputs = ModelClasses.fields(typeOf(output));
        ModelClasses.fields(typeOf(args)).forEach((name, field) -> {
            if (outputs.containsKey(name)) {
                compare(call(outputs.get(name), output), call(field, args));
            }
        });
    }

    private void compare(Object output, Object args) {
        if (output instanceof Optional<?> optional) {
            optional.ifPresent(value -> compare(value, args));
        } else if (args instanceof Optional<?> optional) {
            optional.ifPresent(value -> compare(output, value));
        } else if (output instanceof List<?> items) {
            for (int i = 0; i < items.size(); i++) {
                compare(items.get(i), ((List<?>) args).get(i));
            }
        } else if (output instanceof Model part) {
            assertThat(call(method(typeOf(part), "toArgs"), part)).isEqualTo(args);
            compared.add(typeOf(part));
            compareFields(part, (Model) args);
        }
    }
}
