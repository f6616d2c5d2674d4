package dev.armature.containerservice.v20260601.outputs;

import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.Optional;
import org.immutables.value.Value;

/** How far one cluster's upgrade has got. */
@Value.Immutable
public abstract class MemberUpdateStatusResponse extends OutputType {
    MemberUpdateStatusResponse() {}

    /** The member's name. */
    @ItemKey
    public abstract Optional<String> name();

    /** The upgrade's state. */
    public abstract Optional<UpdateStatusResponse> status();

    /** The service's remark, such as why the member is pending or was skipped. */
    public abstract Optional<String> message();

    /** The cluster's resource id. */
    public abstract Optional<String> clusterResourceId();

    /** The id of the latest AKS operation that the run began on the cluster. */
    public abstract Optional<String> operationId();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableMemberUpdateStatusResponse.Builder {
        Builder() {}
    }
}
