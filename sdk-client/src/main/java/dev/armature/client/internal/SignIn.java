package dev.armature.client.internal;

import com.azure.core.credential.AccessToken;
import com.azure.core.credential.TokenCredential;
import com.azure.core.credential.TokenRequestContext;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** A credential that knows when its last token ends, so that a drain can be undone while the token is still good. */
public final class SignIn implements TokenCredential {
    // Credentials renew a token in its last five minutes, and what is left must do for stopping a resize.
    private static final Duration LAST_CHANCE = Duration.ofMinutes(4);

    private record Grant(TokenRequestContext request, Instant end) {}

    private final TokenCredential credential;
    private final Ticker ticker;
    private volatile @Nullable Grant last;

    public SignIn(TokenCredential credential, Ticker ticker) {
        this.credential = credential;
        this.ticker = ticker;
    }

    @Override
    public Mono<AccessToken> getToken(TokenRequestContext request) {
        return credential.getToken(request).doOnNext(token -> noted(request, token));
    }

    @Override
    public AccessToken getTokenSync(TokenRequestContext request) {
        return noted(request, credential.getTokenSync(request));
    }

    private AccessToken noted(TokenRequestContext request, AccessToken token) {
        last = new Grant(request, token.getExpiresAt().toInstant());
        return token;
    }

    /** How long until the token must have been renewed; zero if that is now. */
    public Duration untilRenewal() {
        Grant grant = last;
        Duration left = grant == null
                ? Duration.ZERO
                : Duration.between(ticker.now(), grant.end()).minus(LAST_CHANCE);
        return left.isNegative() ? Duration.ZERO : left;
    }

    /** Whether the token is about to end, and the credential gives no later one. */
    public boolean isRunningOut() {
        Grant grant = last;
        if (grant == null || !untilRenewal().isZero()) {
            return false;
        }
        try {
            return !getTokenSync(grant.request()).getExpiresAt().toInstant().isAfter(grant.end());
        } catch (RuntimeException cannotRenew) {
            return true;
        }
    }
}
