package dev.armature.client.internal.http;

import dev.armature.client.Operation;
import dev.armature.client.OutcomeUnknownException;
import dev.armature.client.TransportException;
import dev.armature.client.WaitTimeoutException;
import dev.armature.client.internal.Deadline;
import dev.armature.client.internal.Pace;
import dev.armature.client.internal.http.PollTarget.Style;
import dev.armature.client.internal.http.Results.State;
import dev.armature.core.ArmException;
import dev.armature.core.JsonReadException;
import dev.armature.core.Secret;
import dev.armature.core.ServiceException;
import dev.armature.core.internal.http.Answer;
import dev.armature.core.internal.http.Failures;
import dev.armature.core.internal.http.Request;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows an operation in whichever of ARM's styles its first answer asks for. */
final class PolledOperation<T> implements Operation<T> {
    // Keeps an endless "Retry-After: 0" from becoming a busy loop.
    private static final Duration SHORTEST_PAUSE = Duration.ofMillis(50);

    // From a Location, any other error is the operation's own.
    private static final Set<Integer> FAULTS_OF_THE_POLL = Set.of(401, 403, 408, 429, 502, 503, 504);

    private final Transport transport;
    private final Pace pace;
    private final Request<T> request;

    // No lock is held over a call. Threads that poll at once each learn something true, and the last one's stays.
    private volatile PollTarget target;
    private volatile Duration pause = Duration.ZERO;
    private volatile @Nullable T result;
    private volatile @Nullable ServiceException failure;

    PolledOperation(Transport transport, Pace pace, Request<T> request, PollTarget target) {
        this.transport = transport;
        this.pace = pace;
        this.request = request;
        this.target = target;
    }

    static <T> PolledOperation<T> begin(Transport transport, Pace pace, Request<T> request, Deadline deadline) {
        PolledOperation<T> operation = new PolledOperation<>(transport, pace, request, PollTarget.of(Style.RESULT));
        operation.readFirst(transport.send(request, deadline));
        return operation;
    }

    @Override
    public Optional<T> poll() {
        return poll(pace.deadline());
    }

    @Override
    public T await() {
        return await(pace.timeout());
    }

    @Override
    public T await(Duration timeout) {
        return transport.inSpan("await", () -> await(pace.deadline(timeout)));
    }

    T await(Deadline deadline) {
        for (Duration wait = pause; ; wait = pause.isZero() ? SHORTEST_PAUSE : pause) {
            try {
                if (result == null && failure == null) {
                    deadline.sleep(wait);
                }
                Optional<T> done = poll(deadline);
                if (done.isPresent()) {
                    return done.get();
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw lostTrack("the thread was interrupted", e);
            } catch (OutcomeUnknownException e) {
                throw deadline.hasPassed() ? timedOut(deadline, e) : e;
            }
            if (deadline.hasPassed()) {
                throw timedOut(deadline, null);
            }
        }
    }

    @Override
    public Secret resumeToken() {
        return target.toToken(request);
    }

    private void readFirst(Answer answer) {
        if (!request.succeeds(answer)) {
            throw Failures.of(request, answer);
        }
        boolean accepted = answer.status() == 202;
        boolean givesResource = Verbs.isWrite(request) && !Verbs.isAction(request) && !request.isDelete();
        State state = givesResource ? Results.provisioningState(answer) : State.UNSTATED;
        boolean unsettled = state == State.UNSTATED ? answer.status() == 201 : state != State.SUCCEEDED;
        if ((accepted || unsettled) && answer.header(Answer.ASYNC_OPERATION).isPresent()) {
            goOn(PollTarget.of(Style.STATUS), answer);
        } else if (accepted) {
            goOn(PollTarget.of(Style.LOCATION), answer);
        } else if (givesResource && unsettled && state != State.UNSTATED) {
            target = PollTarget.of(Style.RESOURCE);
            readResource(answer);
        } else if (!Verbs.isWrite(request)) {
            result = request.decode(answer);
        } else if (request.isDelete() || !answer.body().isBlank()) {
            finish(answer);
        }
    }

    private Optional<T> poll(Deadline deadline) {
        // A change of style means that the work is over, and that the next call fetches its result.
        for (Style polled = null; result == null && failure == null && polled != target.style(); ) {
            PollTarget at = target;
            polled = at.style();
            try {
                switch (polled) {
                    case STATUS -> readStatus(at, follow(at.statusUrl(), deadline));
                    case LOCATION -> readLocation(at, follow(at.locationUrl(), deadline));
                    case RESOURCE -> readResource(transport.send(request.readBack(), deadline));
                    case RESULT -> fetchResult(deadline);
                }
            } catch (TransportException | JsonReadException e) {
                throw lostTrack(e);
            }
        }
        ServiceException known = failure;
        if (known != null) {
            throw known;
        }
        return Optional.ofNullable(result);
    }

    private Answer follow(String url, Deadline deadline) {
        return transport.follow(request, transport.origin().admit(url).orElseThrow(), deadline);
    }

    private void readStatus(PollTarget at, Answer answer) {
        State state = Results.status(answer);
        if (!request.succeeds(answer) || (state == State.UNSTATED && answer.status() == 200)) {
            throw pollFailed(answer);
        } else if (state == State.FAILED) {
            fail(answer);
        } else if (state == State.RUNNING || (state == State.UNSTATED && answer.status() == 202)) {
            goOn(at, answer);
        } else if (state == State.UNSTATED && !request.isDelete()) {
            throw pollFailed(answer);
        } else {
            boolean resultIsAtLocation =
                    Verbs.isAction(request) && !at.locationUrl().isEmpty();
            target = resultIsAtLocation
                    ? new PollTarget(Style.LOCATION, "", at.locationUrl())
                    : PollTarget.of(Style.RESULT);
        }
    }

    /** A Location should answer as the request itself would have, but some answer with a status document. */
    private void readLocation(PollTarget at, Answer answer) {
        State state = Results.status(answer);
        if (FAULTS_OF_THE_POLL.contains(answer.status())) {
            throw pollFailed(answer);
        } else if (!request.succeeds(answer) || state == State.FAILED) {
            fail(answer);
        } else if (answer.status() == 202 || (state == State.RUNNING && answer.isSuccess())) {
            goOn(at, answer);
        } else if (request.isDelete()
                || state == State.SUCCEEDED
                || answer.body().isBlank()) {
            target = PollTarget.of(Style.RESULT);
        } else if (!Verbs.isAction(request) && Results.provisioningState(answer) == State.FAILED) {
            fail(answer);
        } else {
            finish(answer);
        }
    }

    private void readResource(Answer answer) {
        State state = Results.provisioningState(answer);
        if (Failures.meansAbsent(answer) || state == State.FAILED) {
            fail(answer);
        } else if (!answer.isSuccess()) {
            throw pollFailed(answer);
        } else if (state == State.RUNNING || answer.status() == 202) {
            pause = answer.retryAfter().orElse(pace.pollInterval());
        } else {
            finish(answer);
        }
    }

    private void fetchResult(Deadline deadline) {
        Answer answer = Verbs.isWrite(request) && !Verbs.canBeReadBack(request)
                ? Answer.of(204, Map.of(), "")
                : transport.send(Verbs.isWrite(request) ? request.readBack() : request, deadline);
        if (!answer.isSuccess() || answer.status() == 202) {
            throw pollFailed(answer);
        }
        finish(answer);
    }

    /** Takes up the newest URLs, since each answer may sign them anew. */
    private void goOn(PollTarget at, Answer answer) {
        boolean needsLocation = at.style() == Style.LOCATION || Verbs.isAction(request);
        PollTarget next = new PollTarget(
                at.style(),
                at.style() == Style.STATUS
                        ? answer.header(Answer.ASYNC_OPERATION).orElse(at.statusUrl())
                        : "",
                needsLocation ? answer.header(Answer.LOCATION).orElse(at.locationUrl()) : "");
        for (String url : next.urls()) {
            if (transport.origin().admit(url).isEmpty()) {
                String fault = url.isEmpty() ? "is missing" : transport.origin().objection(url);
                throw new OutcomeUnknownException(
                        request.summary() + " was accepted, but the URL to poll " + fault
                                + ". Read the resource to find out how it ends",
                        null,
                        null);
            }
        }
        target = next;
        pause = answer.retryAfter().orElse(pace.pollInterval());
    }

    private void finish(Answer answer) {
        try {
            result = request.decode(answer);
        } catch (JsonReadException e) {
            throw lostTrack(e);
        }
    }

    private void fail(Answer answer) {
        failure = answer.isSuccess()
                ? Failures.of(request, Results.ending(answer), answer)
                : Failures.of(request, answer);
    }

    private ArmException pollFailed(Answer answer) {
        return lostTrack(Failures.of(request, "was polled, and the answer was " + answer.status(), answer));
    }

    private ArmException lostTrack(ArmException cause) {
        return lostTrack(String.valueOf(cause.getMessage()), cause);
    }

    private ArmException lostTrack(String reason, Throwable cause) {
        return new OutcomeUnknownException(
                request.summary() + " was accepted, but its result is not known: " + reason, cause, resumeToken());
    }

    private ArmException timedOut(Deadline deadline, @Nullable Throwable cause) {
        return new WaitTimeoutException(
                request.summary() + " did not end within " + deadline.timeout() + ". It goes on in Azure",
                cause,
                resumeToken());
    }

    @Override
    public String toString() {
        return "Operation " + request.summary();
    }
}
