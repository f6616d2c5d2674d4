package dev.armature.batch.common.internal.simulation;

import dev.armature.batch.common.Simulation;
import dev.armature.core.internal.DurationText;
import dev.armature.core.internal.Wording;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Says what is wrong with the way that a simulated pool behaved. */
public final class Symptoms {
    private static final long QUICK_RETURN = Duration.ofHours(1).toMillis();
    private static final int SWINGS_WORTH_A_WORD = 3;

    private Symptoms() {}

    public static List<String> of(
            Simulation result, Trace trace, Settings settings, boolean neverFinishes, boolean poolsDiffer) {
        List<String> notes = new ArrayList<>();
        if (poolsDiffer) {
            notes.add("The pools' settings differ. This one: " + settings.poolInWords() + ".");
        }
        if (trace.left() > 0) {
            boolean tooLarge =
                    settings.load().tasks().stream().anyMatch(task -> task.slots() > settings.slotsPerNode());
            notes.add((neverFinishes ? "It never finishes: " : "It does not finish in the time given: ")
                    + (trace.left() == 1 ? "1 task is" : trace.left() + " tasks are") + " left after "
                    + DurationText.of(result.duration()) + "."
                    + (tooLarge ? " Some need more slots than a node has." : ""));
        }
        if (trace.terminated() > 0) {
            notes.add("Shrinking terminates " + Wording.counted(trace.terminated(), "running task")
                    + (trace.terminated() == 1 ? ", which is" : ", which are") + " not run again.");
        }
        int idle = trace.idleNodes().orElse(0);
        if (idle > 0) {
            notes.add((result.neverShrinks() ? "It never shrinks: it keeps " : "It keeps ")
                    + Wording.counted(idle, "node")
                    + " with nothing to do, and that cost goes on after the time counted here.");
        }
        if (swings(trace, settings)) {
            notes.add("It swings back and forth: it often sheds half its nodes, and soon asks for them again.");
        }
        if (result.failedEvaluations() > 0) {
            notes.add((result.failedEvaluations() == 1
                            ? "1 evaluation fails: "
                            : result.failedEvaluations() + " evaluations fail. The first: ")
                    + Wording.oneLine(trace.firstFailure().orElseThrow()));
        }
        if (trace.moments().stream().anyMatch(moment -> moment.target() > Math.max(moment.nodes(), settings.quota()))) {
            notes.add("It asks for more nodes than the quota of " + settings.quota() + ".");
        }
        if (result.lowPriorityNodeHours() > 0 && settings.preemptionPercent().isEmpty()) {
            notes.add(
                    "It uses spot nodes, and no rate of pre-emption was given. None was taken back, so this is the best case.");
        }
        if (settings.load().guessedLengths() > 0) {
            notes.add(settings.load().guessedLengths()
                    + " of the recorded tasks had not ended, and were given the median length.");
        }
        return List.copyOf(notes);
    }

    /** A swing is a fall in the target to half its last peak or less, and then within an hour or so a return to near that peak. */
    public static boolean swings(Trace trace, Settings settings) {
        long window = Math.max(QUICK_RETURN, 2 * settings.interval().toMillis());
        int swings = 0;
        long peak = 0;
        Moment fall = null;
        for (Moment moment : trace.moments()) {
            if (fall == null && peak > 0 && moment.target() <= peak / 2) {
                fall = moment;
            } else if (fall != null && moment.time() - fall.time() > window) {
                fall = null;
                peak = 0;
            } else if (fall != null && moment.target() > peak * 3 / 4) {
                swings++;
                fall = null;
                peak = 0;
            }
            peak = Math.max(peak, moment.target());
        }
        return swings >= SWINGS_WORTH_A_WORD;
    }
}
