package dev.armature.core.json;

import static dev.armature.core.json.WayIn.readByAll;
import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.core.ArmJson;
import dev.armature.core.JsonObject;
import dev.armature.core.common.ManagedServiceIdentityArgs;
import dev.armature.core.sample.Farm;
import dev.armature.core.sample.FarmArgs;
import dev.armature.core.sample.Farms;
import dev.armature.core.sample.Parts.Extension;
import dev.armature.core.sample.Parts.FixedScale;
import dev.armature.core.sample.Parts.StartTask;
import dev.armature.core.sample.State;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What has one meaning is read, however it is spelt. */
class SpellingsTest {
    private static final Farm FULL = Farm.fromJson(Farms.full());

    @Test
    void theUsersOwnKeysStayAsTheyAre() {
        String keys =
                "{\"vm_size\":\"a\",\"VMSIZE\":\"b\",\"vmSize\":\"c\",\"Properties\":\"d\",\"cost.centre\":\"e\",\"\":\"f\"}";
        assertThat(readByAll("{\"Tags\":" + keys + "}", Farm.class).toJson()).contains("\"tags\":" + keys);
        assertThat(readByAll("{\"Settings\":" + keys + "}", Extension.class).toJson())
                .isEqualTo("{\"settings\":" + keys + "}");
        Farm farm = readByAll(
                "{\"identity\":{\"user_assigned_identities\":{\"/A_b/c.D\":{\"client_id\":\"1\"}}}}", Farm.class);
        assertThat(farm.toJson()).contains("\"userAssignedIdentities\":{\"/A_b/c.D\":{\"clientId\":\"1\"}}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'vmSize':'a','taskSlotsPerNode':4,'allocationState':'Steady'}",
                "{'vmSize':'a','properties':{'taskSlotsPerNode':4},'Properties':{'allocationState':'STEADY'}}",
                "{'vmSize':'a','taskSlotsPerNode':'4','allocationState':' steady ','startTask':null,'metadata':null}",
                "{'vmSize':'a','taskSlotsPerNode':4.0,'allocationState':'Steady','metadata':[null],'tags':{'k':null}}",
                "{'vmSize':'a','taskSlotsPerNode':'0.4e1','allocationState':'Steady','properties':null}",
                "{'vmSize':'a','vm_size':'a','VmSize':null,'taskSlotsPerNode':4,'allocationState':'Steady'}",
                "{'vmSize':'a','taskSlotsPerNode':4,'allocationState':'Steady','id':'','creationTime':'','provisioningState':'','currentDedicatedNodes':''}",
                "\ufeff// a note\r\n{'vmSize':'a',/* four */'taskSlotsPerNode':4,\t'allocationState':'Steady',}\r\n// end"
            })
    void theSameFarm(String json) {
        Farm expected = Farm.builder()
                .vmSize("a")
                .taskSlotsPerNode(4)
                .allocationState(State.STEADY)
                .build();
        assertThat(readByAll(json.replace('\'', '"'), Farm.class)).isEqualTo(expected);
    }

    @Test
    void scalarsThatGainedOrLostTheirQuotes() {
        assertThat(readByAll("{\"waitForSuccess\":\"False\"}", StartTask.class).waitForSuccess())
                .contains(false);
        assertThat(readByAll("{\"tags\":{\"version\":1.10,\"live\":true}}", Farm.class)
                        .tags())
                .isEqualTo(Map.of("version", "1.10", "live", "true"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2025-03-11T08:15:42.6031887Z      | 2025-03-11T08:15:42.6031887Z
            2025-03-11t08:15:42z              | 2025-03-11T08:15:42Z
            2025-03-11T08:15:42               | 2025-03-11T08:15:42Z
            2025-03-11 08:15:42.603188+00:00  | 2025-03-11T08:15:42.603188Z
            2025-03-11T13:45:42+0530          | 2025-03-11T08:15:42Z
            2025-03-10T23:15-09               | 2025-03-11T08:15:00Z
            2024-02-29                        | 2024-02-29T00:00:00Z
            0001-01-01T00:00:00               | 0001-01-01T00:00:00Z
            \\/Date(1741680942603)\\/         | 2025-03-11T08:15:42.603Z
            /Date(1741680942603-0800)/        | 2025-03-11T08:15:42.603Z
            """)
    void times(String text, Instant expected) {
        assertThat(readByAll("{\"creationTime\":\"" + text + "\"}", Farm.class).creationTime())
                .contains(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PT900S                       | PT15M
            P0Y0M0DT0H15M0S              | PT15M
            00:15:00                     | PT15M
            0:15:00                      | PT15M
            pt0.25h                      | PT15M
            P2W                          | PT336H
            1.02:03:04.5                 | PT26H3M4.5S
            2 days, 2:03:04.500000       | PT50H3M4.5S
            -1 day, 23:45:00             | PT-15M
            -PT15M                       | PT-15M
            P10675199DT2H48M5.4775807S   | PT256204778H48M5.4775807S
            """)
    void durations(String text, Duration expected) {
        String json = "{\"resizeTimeout\":\"" + text + "\"}";
        assertThat(readByAll(json, FixedScale.class).resizeTimeout()).contains(expected);
    }

    @Test
    void whatIsUnknownIsWrittenBackWhereItStood() {
        String json = """
                {"zones":["1"],"properties":{"startTask":{"later":null},"allocationState":"Draining",\
                "exact":[0.10000000000000000555,98765432109876543210,1.50,{}]}}""";
        JsonObject written = tree(readByAll(json, Farm.class).toJson());
        assertThat(written).isEqualTo(tree(json));
        assertThat(written.toJson()).contains("[0.10000000000000000555,98765432109876543210,1.50,{}]");
    }

    @Test
    void emptyValuesThatMeanSomethingAreKept() {
        String json = "{\"commandLine\":\"\",\"userIdentity\":{},\"containerSettings\":{\"bindMounts\":[]}}";
        assertThat(readByAll(json, StartTask.class).toJson())
                .contains("\"commandLine\":\"\"", "\"userIdentity\":{}", "\"bindMounts\":[]");
    }

    @Test
    void identitiesAsKeysOrAsAList() {
        for (String ids : List.of("{\"a\":{\"clientId\":\"c\"},\"b\":{}}", "[\"a\",\"b\",\"a\"]")) {
            String json = "{\"type\":\"UserAssigned\",\"userAssignedIdentities\":" + ids + "}";
            assertThat(readByAll(json, ManagedServiceIdentityArgs.class))
                    .isEqualTo(ManagedServiceIdentityArgs.userAssigned("a", "b"));
        }
    }

    @Test
    void argumentsComeBackFromTheirBody() {
        FarmArgs args = FULL.toArgs();
        assertThat(FarmArgs.fromJson(FULL.id(), args.toJson())).isEqualTo(args);
    }

    /** The JSON as it stands, by way of a field that is free-form. */
    private static JsonObject tree(String json) {
        return ArmJson.read("{\"settings\":" + json + "}", Extension.class)
                .settings()
                .orElseThrow();
    }
}
