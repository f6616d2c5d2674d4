package dev.armature.files.internal.bind;

import dev.armature.files.internal.KnownType;
import dev.armature.files.internal.terraform.TerraformSource;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.Unresolved;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One resource as a file has it, whatever the kind of file.
 *
 * @param apiVersion a null element if the file names none
 * @param address the subscription, and then the names in the arguments
 * @param body in ARM's form
 * @param unresolvedConditions the {@code condition} and the {@code copy}, if it is not known whether or how often the
 *     resource is made
 */
public record DeclaredResource(
        KnownType type,
        Element apiVersion,
        List<Element> address,
        Element body,
        Origin origin,
        boolean onlyIfAbsent,
        Map<String, Unresolved> unresolvedConditions,
        @Nullable TerraformSource terraform) {

    /** For a resource that does not come from Terraform. */
    public DeclaredResource(
            KnownType type,
            Element apiVersion,
            List<Element> address,
            Element body,
            Origin origin,
            boolean onlyIfAbsent,
            Map<String, Unresolved> unresolvedConditions) {
        this(type, apiVersion, address, body, origin, onlyIfAbsent, unresolvedConditions, null);
    }

    /** Who wrote the body. A service withholds secrets, and adds fields that no request has. */
    public enum Origin {
        USER,
        /** A user, for Batch's own API, which has no tags. */
        USER_FOR_DATA_PLANE,
        ARM,
        DATA_PLANE,
        /** Terraform, which prints secrets in clear into a file that nobody keeps as source. */
        TERRAFORM;

        public boolean isHandWritten() {
            return this == USER || this == USER_FOR_DATA_PLANE;
        }

        boolean isDataPlane() {
            return this == DATA_PLANE || this == USER_FOR_DATA_PLANE;
        }
    }
}
