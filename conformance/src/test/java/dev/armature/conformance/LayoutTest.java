package dev.armature.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Which modules are published, and which packages and names each may have. */
class LayoutTest {
    private static final Path ROOT = Path.of("..");

    @Test
    void theListHoldsEveryModuleThatIsDeployed() throws IOException {
        List<String> deployed = new ArrayList<>();
        var modules = Pattern.compile("<module>(.+)</module>").matcher(Files.readString(ROOT.resolve("pom.xml")));
        while (modules.find()) {
            if (!Files.readString(ROOT.resolve(modules.group(1) + "/pom.xml")).contains("<maven.deploy.skip>")) {
                deployed.add(modules.group(1));
            }
        }

        assertThat(Stream.of(PublishedModule.values()).map(module -> module.artifactId))
                .hasSameElementsAs(
                        deployed.stream().filter(name -> !name.equals("bom")).toList());
    }

    @ParameterizedTest
    @EnumSource
    void theBomHasEveryModule(PublishedModule module) {
        assertThat(ROOT.resolve("bom/pom.xml")).content().contains("<artifactId>" + module.artifactId + "<");
    }

    @ParameterizedTest
    @EnumSource
    void noPackageIsInTwoJars(PublishedModule module) {
        for (String name : module.classNames()) {
            assertThat(PublishedModule.values())
                    .filteredOn(owner -> owner.holds(name))
                    .as("the modules whose packages hold %s", name)
                    .containsExactly(module);
        }
    }

    @Test
    void oneNameMeansOneThing() {
        Map<String, List<PublishedModule>> namesakes = new TreeMap<>();
        for (PublishedModule module : PublishedModule.values()) {
            module.classNames().stream()
                    .filter(name -> !name.contains("$"))
                    .forEach(name -> namesakes
                            .computeIfAbsent(name.substring(name.lastIndexOf('.')), unused -> new ArrayList<>())
                            .add(module));
        }

        assertThat(namesakes.entrySet())
                .filteredOn(name -> !areOneThing(name.getValue()))
                .isEmpty();
    }

    /** One class, or one in each of some versions of a service. */
    private static boolean areOneThing(List<PublishedModule> homes) {
        return homes.size() == 1
                || (homes.stream().allMatch(PublishedModule::isVersion)
                        && homes.stream().distinct().count() == homes.size()
                        && homes.stream()
                                        .map(PublishedModule::common)
                                        .distinct()
                                        .count()
                                == 1);
    }
}
