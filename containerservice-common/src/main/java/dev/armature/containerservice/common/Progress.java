package dev.armature.containerservice.common;

import dev.armature.containerservice.common.internal.progress.Outline;
import dev.armature.containerservice.common.internal.progress.Words;
import dev.armature.core.JsonReport;
import dev.armature.core.common.ErrorDetailResponse;
import dev.armature.core.internal.json.ReportJson;
import dev.armature.core.internal.rules.View;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How far a run has got, or one of its stages, groups, members, waits or gates. Immutable. More kinds may be added. */
public abstract class Progress implements JsonReport {
    private final String name;
    private final View status;
    private final UpdatePhase phase;
    private final Instant now;

    Progress(String name, View status, Instant now) {
        this.name = name;
        this.status = status;
        this.phase = UpdatePhase.of(status.field("state").text());
        this.now = now;
    }

    /** The name, or {@code ""} if the service gave none. A wait has the name of its stage. */
    public final String name() {
        return name;
    }

    /** The state in the service's words, such as {@code NotStarted}. If it gave none, this is {@code Unknown}. */
    public final String state() {
        View state = status.field("state");
        return state.isPresent() ? state.text() : "Unknown";
    }

    /** The state, to switch on. */
    public final UpdatePhase phase() {
        return phase;
    }

    /** Whether it has completed, failed, stopped or been skipped. An unknown state is never finished. */
    public final boolean isFinished() {
        return switch (phase) {
            case COMPLETED, FAILED, STOPPED, SKIPPED -> true;
            case NOT_STARTED, RUNNING, PENDING, STOPPING, UNKNOWN -> false;
        };
    }

    /** When it began. */
    public final Optional<Instant> startTime() {
        return LaterFields.read(status.field("startTime"), Instant.class);
    }

    /** When it ended. Empty while it is under way, even if an earlier attempt left a time behind. */
    public final Optional<Instant> completedTime() {
        return LaterFields.read(status.field("completedTime"), Instant.class)
                .filter(time -> isFinished() || phase == UpdatePhase.UNKNOWN);
    }

    /**
     * How long it took, or has taken so far; never negative. If the service gave no end, the last end of a part beneath
     * it stands in. Empty if it has not begun or no end is known, as for much that is skipped.
     */
    public final Optional<Duration> elapsed() {
        Optional<Instant> end = isUnderWay() ? Optional.of(now) : lastEnd();
        return startTime()
                .flatMap(from -> end.map(to -> to.isBefore(from) ? Duration.ZERO : Duration.between(from, to)));
    }

    /** The error, whole. A pending member may have one too. */
    public final Optional<ErrorDetailResponse> error() {
        return LaterFields.read(status.field("error"), ErrorDetailResponse.class);
    }

    /** The innermost cause of the error: the first of its most deeply nested details, or else the error itself. */
    public final Optional<ErrorDetailResponse> cause() {
        Optional<ErrorDetailResponse> innermost = error();
        List<ErrorDetailResponse> level = innermost.stream().toList();
        while (!level.isEmpty()) {
            Optional<ErrorDetailResponse> first =
                    level.stream().filter(Progress::saysSomething).findFirst();
            innermost = first.isPresent() ? first : innermost;
            level = level.stream().flatMap(error -> error.details().stream()).toList();
        }
        return innermost;
    }

    /**
     * Why it failed, is pending or was skipped: the cause's message, or else a member's own, or else the cause's code, or
     * else the gates that hold it.
     */
    public final Optional<String> reason() {
        Optional<ErrorDetailResponse> cause = cause();
        return stated(cause.flatMap(ErrorDetailResponse::message))
                .or(() -> this instanceof MemberProgress member ? stated(member.message()) : Optional.empty())
                .or(() -> stated(cause.flatMap(ErrorDetailResponse::code)))
                .or(() -> phase == UpdatePhase.PENDING && !(this instanceof GateProgress)
                        ? Words.waitingAt(pendingGatesWithin())
                        : Optional.empty());
    }

    @Override
    public final String toJson() {
        return details(new ReportJson()
                        .put("name", name)
                        .put("state", state())
                        .put("startTime", startTime())
                        .put("completedTime", completedTime())
                        .put("elapsedSeconds", elapsed().map(Duration::toSeconds))
                        .put("errorCode", cause().flatMap(ErrorDetailResponse::code))
                        .put("reason", reason()))
                .text();
    }

    /** The name, the state and any reason, on one line. */
    @Override
    public String toString() {
        return Words.label(this) + ": " + Words.state(this)
                + Words.why(this).map(why -> " (" + why + ")").orElse("");
    }

    /** Adds what this kind of part has to its JSON. */
    abstract ReportJson details(ReportJson json);

    final List<GateProgress> pendingGatesWithin() {
        return Outline.tree(this)
                .filter(part -> part instanceof GateProgress && part.phase == UpdatePhase.PENDING)
                .map(GateProgress.class::cast)
                .toList();
    }

    final Instant now() {
        return now;
    }

    final boolean isUnderWay() {
        return phase == UpdatePhase.UNKNOWN
                ? startTime().isPresent() && completedTime().isEmpty()
                : phase != UpdatePhase.NOT_STARTED && !isFinished();
    }

    private Optional<Instant> lastEnd() {
        return completedTime()
                .or(() -> Outline.workOf(this).stream()
                        .map(Progress::lastEnd)
                        .flatMap(Optional::stream)
                        .max(Comparator.naturalOrder()));
    }

    private static boolean saysSomething(ErrorDetailResponse error) {
        return stated(error.message()).isPresent() || stated(error.code()).isPresent();
    }

    private static Optional<String> stated(Optional<String> text) {
        return text.map(String::strip).filter(stripped -> !stripped.isEmpty());
    }
}
