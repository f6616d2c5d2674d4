package dev.armature.containerservice.common.internal.progress;

import static dev.armature.core.internal.Wording.oneLine;

import dev.armature.containerservice.common.GateProgress;
import dev.armature.containerservice.common.MemberProgress;
import dev.armature.containerservice.common.Progress;
import dev.armature.containerservice.common.RunOutcome;
import dev.armature.containerservice.common.RunProgress;
import dev.armature.containerservice.common.UpdatePhase;
import dev.armature.containerservice.common.WaitProgress;
import dev.armature.core.common.ErrorDetailResponse;
import dev.armature.core.internal.DurationText;
import dev.armature.core.internal.Wording;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/** The wording that the text and the picture share. Whatever came from the service leaves here as one clean line. */
public final class Words {
    private static final int MOST_NAMED = 10;

    private Words() {}

    public static String label(Progress part) {
        if (part instanceof WaitProgress wait) {
            return "wait " + DurationText.of(wait.duration());
        }
        String name = oneLine(part.name());
        if (part instanceof GateProgress) {
            return gate(name);
        }
        if (name.isEmpty()) {
            return part instanceof RunProgress ? "Update run" : "(unnamed)";
        }
        return name;
    }

    private static String gate(String name) {
        return name.isEmpty() ? "gate" : "gate \"" + name + "\"";
    }

    /** The title of a gate in a strategy. The place is such as {@code stage test}. */
    public static String gate(String name, GateProgress.Timing side, String place) {
        return gate(oneLine(name)) + " " + side.name().toLowerCase(Locale.ROOT) + " " + place;
    }

    /** Such as {@code member}. */
    public static String kind(Progress part) {
        return part.getClass().getSimpleName().replace("Progress", "").toLowerCase(Locale.ROOT);
    }

    /** What the part is and which, for a line that stands alone. */
    public static String title(Progress part) {
        if (part instanceof GateProgress gate) {
            return label(gate) + " " + place(gate, Wording::oneLine);
        }
        return part instanceof WaitProgress
                ? label(part) + " after " + oneLine(part.name())
                : kind(part) + " " + label(part);
    }

    /** Such as {@code before group canary}. */
    static String place(GateProgress gate, UnaryOperator<String> name) {
        return gate.timing().name().toLowerCase(Locale.ROOT)
                + gate.group()
                        .map(group -> " group " + name.apply(group))
                        .orElseGet(() -> " stage " + name.apply(gate.stage()));
    }

    public static Optional<String> waitingAt(List<GateProgress> gates) {
        String others = gates.size() > 1 ? " and at " + (gates.size() - 1) + " more" : "";
        return gates.stream().findFirst().map(first -> "waiting at the " + title(first) + others);
    }

    /** The state, unless that would hide failures. */
    static String verdict(RunProgress run) {
        return hidesFailures(run) ? "Completed with failures" : state(run);
    }

    static boolean hidesFailures(RunProgress run) {
        return run.phase() == UpdatePhase.COMPLETED && run.outcome() == RunOutcome.FAILED;
    }

    /** The first few of some names, as one clean line. */
    public static String some(List<String> names) {
        return oneLine(Wording.some(names, MOST_NAMED));
    }

    public static String minute(Instant time) {
        return time.truncatedTo(ChronoUnit.MINUTES).toString().replace('T', ' ').replace(":00Z", " UTC");
    }

    public static String state(Progress part) {
        return part.phase() == UpdatePhase.NOT_STARTED ? "Not started" : oneLine(part.state());
    }

    /** The reason, after the code of its cause. */
    public static Optional<String> why(Progress part) {
        String code = part.cause().flatMap(ErrorDetailResponse::code).orElse("").strip();
        return part.reason()
                .map(reason -> oneLine(code.isEmpty() || code.equals(reason) ? reason : code + ": " + reason));
    }

    /** Such as {@code 2 of 6 upgraded, 1 failed, 58m 47s}. */
    public static String summary(RunProgress run) {
        StringJoiner words = new StringJoiner(", ").add(counts(run.members()));
        run.elapsed()
                .ifPresent(elapsed -> words.add(DurationText.of(elapsed) + (run.isFinished() ? " in all" : " so far")));
        run.currentWait()
                .ifPresent(wait -> words.add(
                        "waiting " + DurationText.of(wait.remaining()) + " more after " + oneLine(wait.name())));
        waitingAt(run.pendingGates()).filter(gates -> !run.isFinished()).ifPresent(words::add);
        return words.toString();
    }

    static String counts(List<MemberProgress> members) {
        Tally tally = new Tally(members);
        StringJoiner words = new StringJoiner(", ");
        words.add(tally.count(UpdatePhase.COMPLETED) + " of " + tally.total() + " upgraded");
        for (UpdatePhase phase : tally.phases()) {
            if (phase != UpdatePhase.COMPLETED && phase != UpdatePhase.NOT_STARTED) {
                words.add(tally.describe(phase));
            }
        }
        return words.toString();
    }
}
