package dev.armature.core.internal.json;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Parses durations: ISO 8601, .NET's {@code 1.02:03:04.5} and Python's {@code 1 day, 2:03:04.5}. */
final class Durations {
    private static final String DATE_UNITS = "YMWD";
    private static final String TIME_UNITS = "HMS";

    /** Years and months have no fixed length, so an amount of them must be zero. */
    private static final int[] DATE_SECONDS = {0, 0, 604_800, 86_400};

    private static final int[] TIME_SECONDS = {3_600, 60, 1};

    private Durations() {}

    /** Null if the text is no duration, or has no fixed length. */
    static @Nullable Duration parse(TimeCursor text) {
        try {
            int sign = text.sign();
            Duration duration = text.skipLetter('P') ? signed(sign, iso(text)) : clock(sign, text);
            return text.matched() ? duration : null;
        } catch (ArithmeticException e) {
            return null;
        }
    }

    private static Duration iso(TimeCursor text) {
        Duration date = text.skipLetter('T') ? null : parts(text, DATE_UNITS, DATE_SECONDS);
        if (date != null && !text.skipLetter('T')) {
            return date;
        }
        Duration time = parts(text, TIME_UNITS, TIME_SECONDS);
        return date == null ? time : date.plus(time);
    }

    /** One or more amounts, with their units in order. Java writes a sign on each amount. */
    private static Duration parts(TimeCursor text, String units, int[] secondsOfUnit) {
        Duration sum = Duration.ZERO;
        int unit = 0;
        do {
            int sign = text.sign();
            long whole = text.number();
            long billionths = text.fraction();
            while (unit < units.length() && !text.skipLetter(units.charAt(unit))) {
                unit++;
            }
            if (unit == units.length()) {
                text.require(false);
                return sum;
            }
            int seconds = sign * secondsOfUnit[unit++];
            text.require(seconds != 0 || (whole == 0 && billionths == 0));
            sum = sum.plusSeconds(Math.multiplyExact(whole, seconds)).plusNanos(billionths * seconds);
        } while (text.atDigit() || text.at('-'));
        return sum;
    }

    private static Duration clock(int sign, TimeCursor text) {
        long first = text.number();
        if (text.skip(' ')) {
            text.expect("day");
            text.skip('s');
            text.expect(", ");
            // Python's sign belongs to the days alone.
            return Duration.ofDays(sign * first).plus(timeOfDay(text.number(), text));
        }
        if (text.skip('.')) {
            return signed(sign, Duration.ofDays(first).plus(timeOfDay(text.number(), text)));
        }
        return signed(sign, timeOfDay(first, text));
    }

    private static Duration timeOfDay(long hours, TimeCursor text) {
        text.expect(':');
        int minutes = text.digits(2);
        text.expect(':');
        int seconds = text.digits(2);
        text.require(minutes < 60 && seconds < 60);
        return Duration.ofHours(hours).plusSeconds(60L * minutes + seconds).plusNanos(text.fraction());
    }

    private static Duration signed(int sign, Duration duration) {
        return sign < 0 ? duration.negated() : duration;
    }
}
