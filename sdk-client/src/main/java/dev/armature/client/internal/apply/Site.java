package dev.armature.client.internal.apply;

import dev.armature.client.ArmClient;
import dev.armature.client.internal.Pace;
import dev.armature.client.internal.SignIn;
import java.util.Optional;
import java.util.function.Consumer;

/** What plans are carried out with. */
public record Site(ArmClient arm, Pace pace, Optional<SignIn> signIn, Consumer<StepReport> listener) {
    /** The listener hears of one step at a time, although many are taken at once. */
    synchronized void tell(StepReport report) {
        listener.accept(report);
    }
}
