package consumer;

import dev.armature.containerservice.v20240202preview.Fleet;
import dev.armature.containerservice.v20240202preview.FleetArgs;
import dev.armature.containerservice.v20240202preview.Fleets;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.core.ArmRequest;

/** Builds a fleet, and reads an update run. */
final class Main {
    public static void main(String[] args) {
        FleetArgs wanted = FleetArgs.builder()
                .resourceGroupName("shop-rg")
                .fleetName("storefront")
                .location("westeurope")
                .build();
        ArmRequest<Fleet> request = Fleets.createOrUpdate("11111111-2222-3333-4444-555555555555", wanted);

        UpdateRun run = UpdateRun.fromJson("""
                {"properties": {"status": {"status": {"state": "Failed"}}}}""");
        Object state = run.get("status.status.state").orElseThrow();

        System.out.println(request.method() + " " + wanted.fleetName().orElseThrow() + " " + state);
    }
}
