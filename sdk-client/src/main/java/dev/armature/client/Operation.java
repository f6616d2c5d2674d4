package dev.armature.client;

import dev.armature.core.Secret;
import dev.armature.core.ServiceException;
import java.time.Duration;
import java.util.Optional;

/**
 * A request that the service has taken, and may still be working on. Safe for use by many threads.
 *
 * <p>If the operation fails, polling and waiting throw {@link ServiceException}. If only the polling fails, or is
 * interrupted, they throw {@link OutcomeUnknownException}, and can be called again.
 *
 * <p>This is an interface so that tests can mock it. A method that a later release adds will have a default.
 *
 * @param <T> the result
 */
public interface Operation<T> {
    /** Asks the service once, unless the end is already known. Gives the result, or empty while the work goes on. */
    Optional<T> poll();

    /** Waits for the result, for as long as the client's {@linkplain ArmClientBuilder#timeout time-out}. */
    T await();

    /**
     * Waits for the result, polling as often as the service asks.
     *
     * @throws WaitTimeoutException if the time runs out; the operation itself goes on
     */
    T await(Duration timeout);

    /**
     * What {@link ArmClient#resume} needs, as one line of ASCII that later releases also read. It holds a signed URL, but
     * no credential and nothing from the request's body.
     */
    Secret resumeToken();
}
