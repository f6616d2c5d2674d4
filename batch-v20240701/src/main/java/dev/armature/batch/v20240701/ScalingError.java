package dev.armature.batch.v20240701;

import dev.armature.batch.v20240701.outputs.AutoScaleRunErrorResponse;
import dev.armature.batch.v20240701.outputs.ResizeErrorResponse;
import dev.armature.core.internal.Wording;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An error from a pool's last resize or last autoscale evaluation, with its age and whether it still matters. */
public final class ScalingError {
    /** What went wrong. */
    public enum Source {
        /** Nodes could not be added or removed. */
        RESIZE,
        /** The formula could not be evaluated. */
        AUTOSCALE
    }

    private record Report(Optional<String> code, Optional<String> message, List<Report> details) {
        static Report of(ResizeErrorResponse error) {
            return new Report(
                    error.code(),
                    error.message(),
                    error.details().stream().map(Report::of).toList());
        }

        static Report of(AutoScaleRunErrorResponse error) {
            return new Report(
                    error.code(),
                    error.message(),
                    error.details().stream().map(Report::of).toList());
        }

        /** This report's line, then those of all beneath it. */
        Stream<String> lines() {
            String line = Stream.concat(code.stream(), message.stream()).collect(Collectors.joining(": "));
            return Stream.concat(Stream.of(line), details.stream().flatMap(Report::lines));
        }
    }

    private final Source source;
    private final Report report;
    private final Optional<Instant> time;
    private final Instant now;
    private final boolean current;

    private ScalingError(Source source, Report report, Optional<Instant> time, Instant now, boolean current) {
        this.source = source;
        this.report = report;
        this.time = time;
        this.now = now;
        this.current = current;
    }

    static ScalingError of(ResizeErrorResponse error, Optional<Instant> time, Instant now, boolean current) {
        return new ScalingError(Source.RESIZE, Report.of(error), time, now, current);
    }

    static ScalingError of(AutoScaleRunErrorResponse error, Optional<Instant> time, Instant now, boolean current) {
        return new ScalingError(Source.AUTOSCALE, Report.of(error), time, now, current);
    }

    /** Whether a resize or an evaluation went wrong. */
    public Source source() {
        return source;
    }

    /** The service's code, such as {@code AccountCoreQuotaReached}. */
    public Optional<String> code() {
        return report.code();
    }

    /** The service's message. */
    public Optional<String> message() {
        return report.message();
    }

    /** The nested errors at every depth, outermost first, each as {@code code: message}. */
    public List<String> details() {
        return report.lines().skip(1).toList();
    }

    /** When the resize began or the formula was evaluated. The service does not date the error itself. */
    public Optional<Instant> time() {
        return time;
    }

    /** How long before the health was taken that was; never negative. */
    public Optional<Duration> age() {
        return time.map(then -> then.isAfter(now) ? Duration.ZERO : Duration.between(then, now));
    }

    /**
     * Whether the error still matters. A resize error does while the pool is off its target. An autoscale error does
     * while autoscale is on, for up to a week, which is the longest time between evaluations.
     */
    public boolean isCurrent() {
        return current;
    }

    /** The error, its age and its details on one line. */
    @Override
    public String toString() {
        String text = (source == Source.RESIZE ? "Resize error" : "Autoscale error")
                + age().map(age -> ", " + Wording.duration(age) + " ago").orElse("")
                + (current ? ": " : ", no longer current: ")
                + report.lines().collect(Collectors.joining("; "));
        return Wording.oneLine(text);
    }
}
