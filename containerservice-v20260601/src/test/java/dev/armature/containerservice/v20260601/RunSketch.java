package dev.armature.containerservice.v20260601;

import dev.armature.containerservice.v20260601.outputs.UpdateRunStrategyResponse;
import dev.armature.core.ArmJson;
import dev.armature.core.ResourceId;
import java.time.Instant;

/** Makes runs from a few words. Times are minutes since {@link #START}, and single quotes stand for double ones. */
final class RunSketch {
    static final Instant START = Instant.parse("2026-09-08T07:00:00Z");
    static final ResourceId FLEET = Fleets.id("sub", "rg", "shop");

    private RunSketch() {}

    static Instant at(int minute) {
        return START.plusSeconds(60L * minute);
    }

    /** A state, and then the start and the end if there are any. */
    static String status(String state, int... times) {
        return "'status':{'state':'" + state + "'" + (times.length > 0 ? ",'startTime':'" + at(times[0]) + "'" : "")
                + (times.length > 1 ? ",'completedTime':'" + at(times[1]) + "'" : "") + "}";
    }

    static String member(String name, String state, int... times) {
        return "{'name':'" + name + "'," + status(state, times) + "}";
    }

    static String skipped(String name, String message) {
        return "{'name':'" + name + "','message':'" + message + "'," + status("Skipped") + "}";
    }

    static String group(String name, String more, String... members) {
        return "{'name':'" + name + "'," + more + ",'members':[" + String.join(",", members) + "]}";
    }

    static String stage(String name, String more, String... groups) {
        return "{'name':'" + name + "'," + more + ",'groups':[" + String.join(",", groups) + "]}";
    }

    static UpdateRun run(String status, String... stages) {
        return UpdateRun.fromJson(("{'id':'" + FLEET
                        + "/updateRuns/may','properties':{'managedClusterUpdate':{'upgrade':{'type':'NodeImageOnly'}},"
                        + "'status':{" + status + ",'stages':[" + String.join(",", stages) + "]}}}")
                .replace('\'', '"'));
    }

    static UpdateRun ofMembers(String state, String... members) {
        return run(status(state, 0), stage("s", status(state, 0), group("g", status(state, 0), members)));
    }

    static UpdateRunStrategyResponse strategy(String stages) {
        return ArmJson.read(("{'stages':[" + stages + "]}").replace('\'', '"'), UpdateRunStrategyResponse.class);
    }
}
