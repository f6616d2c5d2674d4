package consumer;

import com.pulumi.test.Mocks;
import com.pulumi.test.PulumiTest;
import dev.armature.containerservice.v20240202preview.FleetArgs;
import dev.armature.containerservice.v20260601.AutoUpgradeProfileArgs;
import dev.armature.containerservice.v20260601.enums.UpgradeChannel;
import dev.armature.pulumi.ArmResource;
import dev.armature.pulumi.FleetResource;
import dev.armature.pulumi.Inputs;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;

/** Declares a fleet on provider 2, and its auto-upgrade profile on provider 3, on Pulumi's mocks. */
final class Main {
    public static void main(String[] args) {
        FleetArgs wanted = FleetArgs.builder()
                .resourceGroupName("shop-rg")
                .fleetName("storefront")
                .location("westeurope")
                .build();
        AutoUpgradeProfileArgs profile = AutoUpgradeProfileArgs.builder()
                .resourceGroupName("shop-rg")
                .fleetName("")
                .channel(UpgradeChannel.STABLE)
                .build();
        List<String> registered = new CopyOnWriteArrayList<>();
        Mocks engine = resource -> {
            registered.add(resource.type);
            return CompletableFuture.completedFuture(Mocks.ResourceResult.of(Optional.of("id"), Map.of("name", resource.name)));
        };

        PulumiTest.withMocks(engine)
                .runTest(context -> {
                    FleetResource fleet = new FleetResource("storefront", wanted);
                    new ArmResource<>("stable", Inputs.of(profile).with("fleetName", fleet.name()));
                })
                .throwOnError();

        System.out.println(registered);
    }
}
