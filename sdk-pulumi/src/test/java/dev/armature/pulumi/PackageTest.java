package dev.armature.pulumi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.pulumi.resources.ComponentResource;
import com.pulumi.resources.ComponentResourceOptions;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.ProviderResource;
import com.pulumi.resources.ResourceArgs;
import dev.armature.containerservice.v20260601.Fleet;
import dev.armature.fixtures.Samples;
import java.util.Base64;
import org.junit.jupiter.api.Test;

class PackageTest {
    private static final String BATCH = "azure-native_batch_v20250601";

    @Test
    void registersEachPackageOnceWithTheParameterThatTheProviderDecodes() {
        Program program = Program.update().run(ctx -> {
            new ArmResource<>("one", ArmResourceTest.pool());
            new ArmResource<>("two", ArmResourceTest.pool());
            new ArmResource<>("fleet", Fleet.fromJson(Samples.fleet()).toArgs());
        });

        assertThat(program.packages)
                .allSatisfy(request -> {
                    assertThat(request.getName()).isEqualTo("azure-native");
                    assertThat(request.getVersion()).isEqualTo("3.28.0");
                    assertThat(request.getParameterization().getVersion()).isEqualTo("3.28.0");
                })
                .map(request -> request.getParameterization())
                .extracting(
                        sent -> sent.getName(),
                        sent -> new String(
                                Base64.getDecoder().decode(sent.getValue().toByteArray()), UTF_8))
                .containsExactlyInAnyOrder(
                        tuple(BATCH, "{\"module\":\"batch\",\"version\":\"v20250601\"}"),
                        tuple(
                                "azure-native_containerservice_v20260601",
                                "{\"module\":\"containerservice\",\"version\":\"v20260601\"}"));
    }

    @Test
    void theOptionsChooseThePackagesVersionAndSource() {
        var options =
                CustomResourceOptions.builder().version("3.32.0").pluginDownloadURL("https://mirror.example/plugins");

        assertThat(Program.update().run(ctx -> declare(options)).packages)
                .singleElement()
                .satisfies(request -> {
                    assertThat(request.getVersion()).isEqualTo("3.32.0");
                    assertThat(request.getParameterization().getVersion()).isEqualTo("3.32.0");
                    assertThat(request.getDownloadUrl()).isEqualTo("https://mirror.example/plugins");
                });
    }

    @Test
    void refusesProviderTwo() {
        assertThat(Program.preview()
                        .failure(ctx -> declare(CustomResourceOptions.builder().version("2.90.0"))))
                .contains("\"workers\"", "provider 2.90.0 lacks API version 2025-06-01");
    }

    @Test
    void refusesAccountSettingsThatThePackageWouldNotSee() {
        Program program = Program.preview()
                .configured("azure-native:subscriptionId", "one")
                .configured("azure-native:clientId", "private-value");

        assertThat(program.failure(ctx -> declare(CustomResourceOptions.builder())))
                .contains(BATCH + ":subscriptionId, " + BATCH + ":clientId")
                .doesNotContain("private-value");
    }

    @Test
    void takesThePackagesOwnSettingsAndNeedsNoLocation() {
        Program program = Program.preview()
                .configured("azure-native:location", "westeurope")
                .configured("azure-native:subscriptionId", "one")
                .configured(BATCH + ":subscriptionId", "two")
                .run(ctx -> declare(CustomResourceOptions.builder()));

        assertThat(program.registered).containsKey("workers");
    }

    @Test
    void refusesAProviderOfAnotherPackageGivenOrInherited() {
        String given = Program.preview()
                .failure(ctx -> declare(CustomResourceOptions.builder().provider(provider("azure-native"))));
        String inherited = Program.preview().failure(ctx -> declare(under(provider("azure-native"))));

        assertThat(given).contains("is of the package azure-native. Give it a provider of " + BATCH);
        assertThat(inherited).contains("is of the package azure-native. Give it a provider of " + BATCH);
    }

    @Test
    void aProviderOfThePackageStandsInForSettings() {
        Program program = Program.update()
                .configured("azure-native:subscriptionId", "one")
                .run(ctx -> declare(under(provider("azure-native"), provider(BATCH))));

        assertThat(program.registered.get("workers").getProvider()).contains("pulumi:providers:" + BATCH);
    }

    private static void declare(CustomResourceOptions.Builder options) {
        new ArmResource<>("workers", ArmResourceTest.pool(), options.build());
    }

    private static ProviderResource provider(String packageName) {
        return new ProviderResource(packageName, "for-" + packageName, ResourceArgs.Empty, null);
    }

    private static CustomResourceOptions.Builder under(ProviderResource... providers) {
        var options = ComponentResourceOptions.builder().providers(providers).build();
        return CustomResourceOptions.builder().parent(new ComponentResource("other:index:Farm", "farm", options));
    }
}
