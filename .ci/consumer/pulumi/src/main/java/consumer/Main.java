package consumer;

import com.pulumi.test.Mocks;
import com.pulumi.test.PulumiTest;
import dev.armature.containerservice.v20240202preview.FleetArgs;
import dev.armature.pulumi.FleetResource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;

/** Declares a fleet on Pulumi's mocks. */
final class Main {
    public static void main(String[] args) {
        FleetArgs wanted = FleetArgs.builder()
                .resourceGroupName("shop-rg")
                .fleetName("storefront")
                .location("westeurope")
                .build();
        List<String> registered = new CopyOnWriteArrayList<>();
        Mocks engine = resource -> {
            registered.add(resource.type);
            return CompletableFuture.completedFuture(Mocks.ResourceResult.of(Optional.of("id"), resource.inputs));
        };

        PulumiTest.withMocks(engine)
                .runTest(context -> new FleetResource("storefront", wanted))
                .throwOnError();

        System.out.println(registered);
    }
}
