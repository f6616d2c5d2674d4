package dev.armature.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.azure.core.credential.AccessToken;
import com.azure.core.http.HttpClient;
import com.azure.core.http.jdk.httpclient.JdkHttpClientBuilder;
import com.azure.core.util.Configuration;
import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Mono;

class CalledOffDrainTest extends WithBusyPool {
    private static final PoolArgs AUTOMATIC = SMALL.with("scaleSettings", AUTO);

    @Test
    void anInterruptPutsTheOldScaleBack() {
        Plan<Pool> plan = Plan.between(busy(AUTOMATIC, SIX_HOURS), LARGE).draining(SIX_HOURS);

        Throwable failure = catchThrowable(() -> arm.apply(plan, step -> {
            if (step.targetNodes().orElseThrow() == 0) {
                Thread.currentThread().interrupt();
            }
        }));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(failure).hasMessageContainingAll("interrupted", "old scale was put back");
        assertReadyAs(AUTOMATIC);
    }

    @Test
    void anErrorInTheListenerPutsTheOldScaleBack() {
        Plan<Pool> plan =
                Plan.between(busy(AUTOMATIC, Duration.ofMinutes(5)), LARGE).draining(SIX_HOURS);

        assertThatThrownBy(() -> arm.apply(plan, step -> {
                    if (step.description().startsWith("Change")) {
                        throw new NoClassDefFoundError();
                    }
                }))
                .isInstanceOf(NoClassDefFoundError.class);

        assertReadyAs(AUTOMATIC);
    }

    @Test
    void aSignInThatIsRunningOutPutsTheOldScaleBackWhileItIsGood() {
        Plan<Pool> plan =
                Plan.between(busy(AUTOMATIC, Duration.ofHours(3)), LARGE).draining(SIX_HOURS);
        Instant end = azure.now().plus(Duration.ofHours(1));

        assertThatThrownBy(() -> signedIn(() -> end).apply(plan))
                .hasMessageContainingAll("sign-in is about to end", "old scale was put back");

        assertThat(azure.now()).isBetween(end.minus(Duration.ofMinutes(5)), end);
        assertReadyAs(AUTOMATIC);
    }

    @Test
    void noDrainIsBegunOnASignInThatIsAllButOver() {
        Plan<Pool> plan = Plan.between(busy(SMALL, SIX_HOURS), LARGE).draining(SIX_HOURS);
        Instant end = azure.now().plus(Duration.ofMinutes(2));

        assertThatThrownBy(() -> signedIn(() -> end).apply(plan)).hasMessageContaining("sign-in is about to end");
        assertThat(writes()).isEmpty();
    }

    @Test
    void aSignInThatRenewsOutlastsTheDrain() {
        Plan<Pool> plan = Plan.between(busy(SMALL, Duration.ofHours(3)), LARGE).draining(SIX_HOURS);

        signedIn(() -> azure.now().plus(Duration.ofHours(1))).apply(plan);

        assertReadyAs(LARGE);
    }

    /** A credential needs HTTPS, so this client is told of that, and its transport goes to the fake's plain port. */
    private ArmClient signedIn(Supplier<Instant> endOfToken) {
        HttpClient plain =
                new JdkHttpClientBuilder().configuration(Configuration.NONE).build();
        return time.client()
                .endpoint(URI.create(azure.endpoint().toString().replace("http:", "https:")))
                .credential(request ->
                        Mono.just(new AccessToken("dummy", endOfToken.get().atOffset(ZoneOffset.UTC))))
                .httpClient(request -> plain.send(
                        request.copy().setUrl(request.getUrl().toString().replace("https:", "http:"))))
                .build();
    }
}
