package dev.armature.client;

import static java.util.Objects.requireNonNull;

import com.azure.core.http.HttpPipeline;
import dev.armature.client.internal.Pace;
import dev.armature.client.internal.SignIn;
import dev.armature.client.internal.apply.SetExecution;
import dev.armature.client.internal.apply.Site;
import dev.armature.client.internal.http.Origin;
import dev.armature.client.internal.http.PipelineClient;
import dev.armature.core.Resource;
import dev.armature.core.ResourceType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The client that the builder makes. It applies plans with its own time-out, span, API versions and sign-in. */
final class RealClient extends PipelineClient {
    private final Pace pace;
    private final Optional<SignIn> signIn;

    RealClient(
            Origin origin,
            HttpPipeline pipeline,
            Pace pace,
            Map<ResourceType, String> apiVersions,
            Optional<SignIn> signIn) {
        super(origin, pipeline, pace, apiVersions);
        this.pace = pace;
        this.signIn = signIn;
    }

    @Override
    public List<Resource> apply(PlanSet plans, Consumer<? super ApplyStep> listener) {
        requireNonNull(listener, "listener");
        plans.whole().forEach(plan -> plan.requests().forEach(this::versioned));
        Site site = new Site(this, pace, signIn, report -> listener.accept(new ApplyStep(report)));
        return inSpan("apply", () -> SetExecution.run(site, plans.whole()));
    }
}
