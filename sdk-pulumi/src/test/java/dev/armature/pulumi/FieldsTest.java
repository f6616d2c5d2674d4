package dev.armature.pulumi;

import static org.assertj.core.api.Assertions.assertThat;

import com.pulumi.core.internal.annotations.ExportMetadata;
import com.pulumi.core.internal.annotations.ImportMetadata;
import dev.armature.core.Model;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Pulumi sees only annotated fields, so a model's new field needs one. */
class FieldsTest {
    private static final List<String> RESOURCES = List.of(
            "batch.v20240701.Pool",
            "batch.v20250601.Pool",
            "containerservice.v20240202preview.Fleet",
            "containerservice.v20240202preview.FleetMember",
            "containerservice.v20240202preview.FleetUpdateStrategy",
            "containerservice.v20240202preview.UpdateRun",
            "containerservice.v20260601.Fleet",
            "containerservice.v20260601.FleetMember",
            "containerservice.v20260601.FleetUpdateStrategy",
            "containerservice.v20260601.UpdateRun",
            "containerservice.v20260601.AutoUpgradeProfile");

    @Test
    void pulumiSeesEveryInputAndOutput() throws Exception {
        Set<String> inputs = new HashSet<>();
        Set<String> outputs = new HashSet<>(Set.of("urn"));
        for (String resource : RESOURCES) {
            inputs.addAll(schema(resource + "Args").names());
            schema(resource).properties().stream().map(Property::wireName).forEach(outputs::add);
        }

        assertThat(ImportMetadata.of(Imports.class).keySet()).containsExactlyInAnyOrderElementsOf(inputs);
        assertThat(ExportMetadata.of(ArmResource.class).keySet()).containsExactlyInAnyOrderElementsOf(outputs);
    }

    private static Schema<?> schema(String name) throws ClassNotFoundException {
        return Schema.of(Class.forName("dev.armature." + name).asSubclass(Model.class));
    }
}
