package dev.armature.core.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.core.ArmJson;
import dev.armature.core.JsonObject;
import dev.armature.core.JsonReadException;
import dev.armature.core.Page;
import dev.armature.core.ResourceId;
import dev.armature.core.Secret;
import dev.armature.core.sample.Caching;
import dev.armature.core.sample.Farm;
import dev.armature.core.sample.FarmArgs;
import dev.armature.core.sample.FarmPatchArgs;
import dev.armature.core.sample.Farms;
import dev.armature.core.sample.Parts.DiskArgs;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a plain {@code ObjectMapper} of any version does with our types. */
abstract class OwnMapperContract {
    private static final String NUMBERS = "[0.10000000000000000555,123456789012345678901234567890,4294967296,7,1E+400]";
    private static final Farm FARM = Farm.fromJson(Farms.full()
            .replace("\"vmSize\"", "\"later\": {\"numbers\": " + NUMBERS + ", \"none\": null}, \"vmSize\""));

    /** A user's own class. */
    public record Job(
            String title,
            Farm farm,
            List<FarmArgs> wanted,
            Page<Farm> page,
            ResourceId id,
            Caching caching,
            Secret key,
            JsonObject settings,
            int last) {}

    public record Index(
            Map<ResourceId, Farm> byId, Map<Caching, List<Caching>> byEnum, Map<Secret, Integer> bySecret) {}

    public record Anything(Object value) {}

    public record ByFarm(Map<Farm, String> notes) {}

    abstract String write(Object value) throws Exception;

    abstract <T> T read(String json, Class<T> type) throws Exception;

    abstract <T> T convert(Object value, Class<T> type);

    abstract <T> T throughTree(Object value, Class<T> type) throws Exception;

    abstract <T> T withTypeNames(Object value, Class<T> type) throws Exception;

    abstract Class<? extends Exception> mappingFailure();

    @Test
    void writesAModelAsToJsonDoes() throws Exception {
        assertThat(write(FARM)).isEqualTo(FARM.toJson()).contains(NUMBERS, "sample-secret-user");
        assertThat(read(FARM.toJson(), Farm.class).toJson()).isEqualTo(FARM.toJson());
    }

    @Test
    void writesArgumentsFlatWithTheirAddress() throws Exception {
        FarmArgs args = FarmArgs.builder()
                .resourceGroupName("g")
                .accountName("a")
                .farmName("p")
                .vmSize("v")
                .build();
        assertThat(write(args))
                .isEqualTo(
                        "{\"resourceGroupName\":\"g\",\"accountName\":\"a\",\"farmName\":\"p\",\"vmSize\":\"v\",\"taskSlotsPerNode\":1}");
    }

    @Test
    void writesIdsEnumsAndSecretsAsStrings() throws Exception {
        assertThat(write(List.of(ResourceId.subscription("s"), Caching.READ_ONLY, Secret.of("k"))))
                .isEqualTo("[\"/subscriptions/s\",\"ReadOnly\",\"k\"]");
        assertThat(read("\"readonly\"", Caching.class)).isSameAs(Caching.READ_ONLY);
    }

    @Test
    void losesNothingAloneOrInsideAUsersClass() throws Exception {
        JsonObject settings = JsonObject.of(Map.of("exact", new BigDecimal("0.10000000000000000555"), "half", 0.5));
        Page<Farm> page = Page.of(List.of(FARM, Farm.fromJson(Farms.plain())), "https://next.example/?page=2");
        Job job = new Job(
                "t", FARM, List.of(FARM.toArgs()), page, FARM.id(), Caching.of("Later"), Secret.of("k"), settings, 9);
        assertSurvives(job, Job.class);
        assertSurvives(new Job("t", null, null, null, null, null, Secret.unknown(), null, 9), Job.class);
        assertSurvives(FARM, Farm.class);
        assertSurvives(FARM.toArgs(), FarmArgs.class);
        assertSurvives(ArmJson.read("{\"tags\":{},\"metadata\":[]}", FarmPatchArgs.class), FarmPatchArgs.class);
        assertSurvives(settings, JsonObject.class);
        assertSurvives(FARM.id(), ResourceId.class);
    }

    @Test
    void idsEnumsAndSecretsAreKeys() throws Exception {
        Index index = new Index(
                Map.of(FARM.id(), FARM), Map.of(Caching.NONE, List.of(Caching.READ_WRITE)), Map.of(Secret.of("k"), 1));
        assertSurvives(index, Index.class);
        assertThatThrownBy(() -> write(new ByFarm(Map.of(FARM, "")))).hasMessageContaining("can be a key");
        assertThatThrownBy(() -> read("{\"byId\":{\"\":null}}", Index.class)).hasMessageContaining("the key is empty");
    }

    @Test
    void convertsToAndFromPlainMaps() {
        Map<?, ?> plain = convert(FARM, Map.class);
        assertThat(plain.get("name")).isEqualTo("every-field");
        assertThat(convert(plain, Farm.class)).isEqualTo(FARM);
        assertThat(convert(FARM.asMap(), Farm.class)).isEqualTo(FARM);
    }

    @Test
    void worksWithAMapperThatRecordsTypes() throws Exception {
        Anything values = new Anything(new ArrayList<>(List.of(FARM, FARM.id(), Caching.NONE, Secret.of("k"))));
        assertThat(withTypeNames(values, Anything.class)).isEqualTo(values);
    }

    @Test
    void readsAsLooselyAsArmJson() throws Exception {
        assertThat(read("{\"LUN\":\"1\",\"disk_size_gb\":64.0,\"caching\":null}", DiskArgs.class))
                .isEqualTo(DiskArgs.builder().lun(1).diskSizeGB(64).build());
    }

    @Test
    void refusesInTheMappersOwnWayWithoutQuotingSecrets() {
        String json = "{\"farm\":{\"userAccounts\":[{\"password\":\"PLANTED\",\"name\":[]}]}}";
        assertThatThrownBy(() -> read(json, Job.class))
                .isInstanceOf(mappingFailure())
                .hasMessageContaining("expected a string, found an array (at userAccounts[0].name, line 1)")
                .hasMessageNotContaining("PLANTED")
                .hasCauseInstanceOf(JsonReadException.class);
        assertThatThrownBy(() -> read("{\"vmSize\":\"a\",\"vmSize\":\"b\"}", Farm.class))
                .hasMessageContaining("twice");
        assertThatThrownBy(() -> read("{\"x\":" + "[".repeat(300), Farm.class)).hasMessageContaining("limit of 200");
        assertThatThrownBy(() -> convert(Map.of("vmSize", new byte[1]), Farm.class))
                .hasMessageContaining("JSON cannot hold");
    }

    @Test
    void aPageMustBeOfModels() {
        assertThatThrownBy(() -> write(Page.of(List.of("a"), null))).hasMessageContaining("only a page of models");
        assertThatThrownBy(() -> read("[]", Page.class)).hasMessageContaining("Page<Pool>");
    }

    private <T> void assertSurvives(T value, Class<T> type) throws Exception {
        assertThat(read(write(value), type)).as("text").isEqualTo(value);
        assertThat(throughTree(value, type)).as("tree").isEqualTo(value);
        assertThat(convert(value, type)).as("conversion").isEqualTo(value);
    }
}
