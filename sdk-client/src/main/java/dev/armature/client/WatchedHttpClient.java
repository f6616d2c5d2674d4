package dev.armature.client;

import com.azure.core.http.HttpClient;
import com.azure.core.http.HttpHeaderName;
import com.azure.core.http.HttpRequest;
import com.azure.core.http.HttpResponse;
import com.azure.core.util.Context;
import reactor.core.publisher.Mono;

/** Sits beneath every policy, to record each attempt and to stop a token that a policy has sent astray. */
final class WatchedHttpClient implements HttpClient {
    private final HttpClient transport;
    private final Origin origin;

    WatchedHttpClient(HttpClient transport, Origin origin) {
        this.transport = transport;
        this.origin = origin;
    }

    @Override
    public HttpResponse sendSync(HttpRequest request, Context context) {
        check(request);
        Attempts attempts = Attempts.in(context);
        try {
            HttpResponse response = transport.sendSync(request, attempts.begin(context));
            attempts.answered(response.getStatusCode());
            return response;
        } catch (RuntimeException e) {
            attempts.failed(e);
            Causes.restoreInterrupt(e);
            throw e;
        }
    }

    /** Taken when a user's policy has no synchronous form. */
    @Override
    public Mono<HttpResponse> send(HttpRequest request, Context context) {
        return Mono.defer(() -> {
            check(request);
            Attempts attempts = Attempts.in(context);
            return transport
                    .send(request, attempts.begin(context))
                    .doOnNext(response -> attempts.answered(response.getStatusCode()))
                    .doOnError(attempts::failed);
        });
    }

    @Override
    public Mono<HttpResponse> send(HttpRequest request) {
        return Mono.error(new IllegalStateException("A pipeline always passes its context"));
    }

    private void check(HttpRequest request) {
        if (Thread.currentThread().isInterrupted()) {
            throw new IllegalStateException("Not sent", new InterruptedException());
        }
        String url = request.getUrl().toString();
        if (request.getHeaders().get(HttpHeaderName.AUTHORIZATION) != null
                && origin.admit(url).isEmpty()) {
            throw new IllegalStateException("A policy changed the URL. It " + origin.objection(url));
        }
    }
}
