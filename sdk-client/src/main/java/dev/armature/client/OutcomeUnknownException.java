package dev.armature.client;

import dev.armature.core.ArmException;
import dev.armature.core.Secret;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A write may have taken effect: its answer was lost, a retry was refused in a way that the first attempt may have
 * caused, or its operation could not be followed to the end. Resume it if there is a token, and otherwise read the
 * resource. If the service refused the last attempt, the cause is that {@code ServiceException}.
 */
public final class OutcomeUnknownException extends ArmException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable Secret resumeToken;

    /** Makes one, as for a test. */
    public OutcomeUnknownException(String message, @Nullable Throwable cause, @Nullable Secret resumeToken) {
        super(message, cause);
        this.resumeToken = resumeToken;
    }

    /** The token for {@link ArmClient#resume}, if the service is known to have taken the write. It is not serialized. */
    public Optional<Secret> resumeToken() {
        return Optional.ofNullable(resumeToken);
    }
}
