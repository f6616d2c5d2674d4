package dev.armature.files.internal.source;

import dev.armature.core.ArmJson;
import dev.armature.core.JsonReadException;
import dev.armature.core.Resource;
import dev.armature.files.FileLine;
import dev.armature.files.internal.KnownType;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.FileElements;
import dev.armature.files.internal.tree.InvalidValueException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads saved responses whole, where {@link ResourceReader} takes only what a request can have. */
public final class ResponseReader {
    private ResponseReader() {}

    /** Whether all that a file holds is what a service printed, as opposed to definitions. */
    public static boolean holdsOnlyResponses(Path file) {
        return !Bicep.takes(file) && documents(file).allMatch(ResponseReader::isPrinted);
    }

    private static boolean isPrinted(Element document) {
        return switch (DocumentKind.of(document)) {
            case RESPONSE -> true;
            case DATA_PLANE_POOL -> DataPlane.isPrinted(document);
            default -> false;
        };
    }

    public static List<Resource> read(Path file) {
        List<Resource> resources = new ArrayList<>();
        documents(file).forEach(document -> {
            try {
                typeOf(document).ifPresent(type -> resources.add(resource(document, type)));
            } catch (InvalidValueException e) {
                throw e.at(Objects.requireNonNullElse(document.place(), new FileLine(file, 1)));
            }
        });
        return List.copyOf(resources);
    }

    private static Stream<Element> documents(Path file) {
        return FileElements.documents(file).stream().flatMap(ResponseReader::unlisted);
    }

    private static Stream<Element> unlisted(Element document) {
        return DocumentKind.of(document) == DocumentKind.LIST
                ? DocumentKind.itemsOf(document).stream().flatMap(ResponseReader::unlisted)
                : Stream.of(document);
    }

    private static Optional<KnownType> typeOf(Element document) {
        return switch (DocumentKind.of(document)) {
            case RESPONSE -> KnownType.named(DocumentKind.idOf(document).armType());
            case REQUEST_BODY -> DocumentKind.typeOfBody(document);
            case DATA_PLANE_POOL ->
                throw new InvalidValueException("this is a pool in the form of az batch pool, whose state is not read."
                        + " Save Resource Manager's form, with: az rest --url \"$ACCOUNT_ID/pools?api-version="
                        + KnownType.POOL.newest().resourceType().apiVersion() + "\"");
            case SERVICE_ERROR -> throw new InvalidValueException("this is an error from the service");
            default -> throw new InvalidValueException("this is not a saved pool or fleet resource");
        };
    }

    private static Resource resource(Element document, KnownType type) {
        try {
            return ArmJson.fromMap(document.plainMembers(), type.newest().resourceClass());
        } catch (JsonReadException e) {
            throw new InvalidValueException(String.valueOf(e.getMessage()));
        }
    }
}
