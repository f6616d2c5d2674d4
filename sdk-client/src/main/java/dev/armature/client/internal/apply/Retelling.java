package dev.armature.client.internal.apply;

import dev.armature.client.OutcomeUnknownException;
import dev.armature.client.PlanRefusedException;
import dev.armature.client.TransportException;
import dev.armature.client.WaitTimeoutException;
import dev.armature.core.ArmException;
import dev.armature.core.ServiceException;
import dev.armature.core.ValidationException;
import java.util.HashMap;
import java.util.Map;

/** Adds to a failure's message. Those who catch it get its own type or, if that has no free message, the nearest. */
final class Retelling {
    private Retelling() {}

    static ArmException of(ArmException failure, String addition) {
        ArmException retold = withMessage(failure, failure.getMessage() + "\n" + addition);
        retold.setStackTrace(failure.getStackTrace());
        return retold;
    }

    private static ArmException withMessage(ArmException failure, String message) {
        Throwable cause = failure.getCause();
        if (failure instanceof ServiceException e) {
            Map<String, Object> headers = new HashMap<>(e.rateLimits());
            e.requestId().ifPresent(id -> headers.put("x-ms-request-id", id));
            e.retryAfter().ifPresent(delay -> headers.put("Retry-After", delay.toSeconds()));
            return new ServiceException(message, e.status(), headers, e.error().orElse(null));
        } else if (failure instanceof OutcomeUnknownException e) {
            return new OutcomeUnknownException(message, cause, e.resumeToken().orElse(null));
        } else if (failure instanceof WaitTimeoutException e) {
            return new WaitTimeoutException(message, cause, e.resumeToken().orElse(null));
        } else if (failure instanceof PlanRefusedException || failure instanceof ValidationException) {
            return new PlanRefusedException(message);
        }
        return new TransportException(message, failure instanceof TransportException ? cause : failure);
    }
}
