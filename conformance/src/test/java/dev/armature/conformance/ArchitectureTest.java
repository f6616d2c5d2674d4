package dev.armature.conformance;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.conditions.ArchConditions.be;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static dev.armature.conformance.PublishedModule.BATCH_2024_07_01;
import static dev.armature.conformance.PublishedModule.CLIENT;
import static dev.armature.conformance.PublishedModule.CORE;
import static dev.armature.conformance.PublishedModule.FIXTURES;
import static dev.armature.conformance.PublishedModule.FLEET_2024_02_02_PREVIEW;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Who may depend on whom, who may use the network, and what may stand in a public signature. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importLocations(Stream.of(PublishedModule.values())
                    .map(module -> Location.of(module.location().toUri()))
                    .toList());

    private static final String JACKSON_CORE = "com.fasterxml.jackson.core..";
    private static final String IMMUTABLES = "org.immutables.value..";
    private static final String DATABIND_ADAPTERS = "dev.armature.core.internal.databind..";

    private static final DescribedPredicate<JavaClass> NETWORK = resideInAnyPackage(
                    "java.net..", "javax.net..", "java.nio.channels..", "java.rmi..", "com.sun.net..", "io.grpc..")
            .and(not(belongToAnyOf(URI.class, URISyntaxException.class, URLEncoder.class, URLDecoder.class)))
            .as("can reach the network");

    /** What a module may use, beside itself, the JDK and JSpecify. Neither the core nor the client has a service. */
    private static List<String> allowedFor(PublishedModule module) {
        if (module.isCommon()) {
            return List.of(CORE.packages());
        }
        if (module.isVersion()) {
            return List.of(CORE.packages(), module.common().packages(), IMMUTABLES);
        }
        return switch (module) {
            case CORE -> List.of(IMMUTABLES, "com.fasterxml.jackson..", "tools.jackson..");
            case FIXTURES -> List.of(JACKSON_CORE, "com.sun.net.httpserver", "org.junit.jupiter.api.extension");
            case CLIENT -> List.of(CORE.packages(), "com.azure.core..", "reactor..", "org.reactivestreams");
            case FILES ->
                Stream.concat(
                                PublishedModule.versions().stream().map(PublishedModule::packages),
                                Stream.of(CORE.packages(), JACKSON_CORE, "org.snakeyaml.engine.."))
                        .toList();
            case PULUMI ->
                List.of(
                        CORE.packages(),
                        BATCH_2024_07_01.packages(),
                        FLEET_2024_02_02_PREVIEW.packages(),
                        "com.pulumi..",
                        // Pulumi's own signatures hold these.
                        "com.google.common.collect",
                        "com.google.gson");
            default -> throw new AssertionError("Say what " + module + " may use");
        };
    }

    @ParameterizedTest
    @EnumSource
    void aModuleUsesOnlyWhatItMay(PublishedModule module) {
        List<String> allowed = new ArrayList<>(List.of(module.packages(), "java..", "javax..", "org.jspecify.."));
        allowed.addAll(allowedFor(module));

        classes()
                .that()
                .resideInAPackage(module.packages())
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed.toArray(String[]::new))
                .check(CLASSES);
    }

    @Test
    void theCoresInternalPackagesFormNoCircle() {
        slices().matching("(**)")
                .should()
                .beFreeOfCycles()
                .check(CLASSES.that(resideInAPackage("dev.armature.core.internal..")));
    }

    @Test
    void theClientsTransportAndItsPlansAreApart() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("http")
                .definedBy("dev.armature.client.internal.http")
                .layer("compare")
                .definedBy("dev.armature.client.internal.compare")
                .layer("plan")
                .definedBy("dev.armature.client.internal.plan")
                .layer("apply")
                .definedBy("dev.armature.client.internal.apply")
                .whereLayer("http")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("apply")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("plan")
                .mayOnlyBeAccessedByLayers("apply")
                .whereLayer("compare")
                .mayOnlyBeAccessedByLayers("plan", "apply")
                .check(CLASSES);
    }

    @Test
    void onlyTheAdaptersNeedADatabind() {
        noClasses()
                .that()
                .resideOutsideOfPackage(DATABIND_ADAPTERS)
                .and()
                .areNotAnnotations()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.fasterxml.jackson.databind..", "tools.jackson..")
                .because("users need only jackson-core")
                .check(CLASSES);
    }

    @Test
    void onlyTheClientUsesTheNetwork() {
        noClasses()
                .that()
                .resideOutsideOfPackages(CLIENT.packages(), FIXTURES.packages())
                .should()
                .dependOnClassesThat(NETWORK)
                .check(CLASSES);
    }

    @Test
    void theFixturesServeButNeverCall() {
        DescribedPredicate<JavaClass> server = resideInAnyPackage("com.sun.net.httpserver")
                .or(belongToAnyOf(
                        InetAddress.class,
                        InetSocketAddress.class,
                        javax.net.ssl.SSLContext.class,
                        javax.net.ssl.KeyManagerFactory.class));

        noClasses()
                .that()
                .resideInAPackage(FIXTURES.packages())
                .should()
                .dependOnClassesThat(NETWORK.and(not(server)))
                .check(CLASSES);
    }

    @ParameterizedTest
    @EnumSource
    void publicSignaturesHoldNoJacksonReactorInternalOrGeneratedType(PublishedModule module) {
        assertThat(module.api())
                .isNotEmpty()
                .allSatisfy(api -> assertThat(api.mentioned())
                        .as("the types in the signatures of %s", api.type.getName())
                        .filteredOn(ArchitectureTest::mustStayHidden)
                        .isEmpty());
    }

    @Test
    void generatedTypesAreNotPublic() {
        noClasses()
                .that()
                .haveNameMatching(".*\\.Immutable[A-Z].*")
                .should(be(describe("within users' reach", (JavaClass type) -> ApiType.isApi(type.reflect()))))
                .check(CLASSES);
    }

    /** Internal and generated types are those that are not API. */
    private static boolean mustStayHidden(Class<?> type) {
        return !ApiType.isApi(type)
                || type.getName().matches("(com\\.fasterxml|tools\\.jackson|reactor|org\\.reactivestreams)\\..*");
    }
}
