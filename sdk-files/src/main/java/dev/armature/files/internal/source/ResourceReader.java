package dev.armature.files.internal.source;

import dev.armature.core.ResourceId;
import dev.armature.core.internal.Addresses;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.Spelling;
import dev.armature.files.FileLine;
import dev.armature.files.internal.KnownType;
import dev.armature.files.internal.bind.BoundResource;
import dev.armature.files.internal.bind.DeclaredResource;
import dev.armature.files.internal.bind.DeclaredResource.Origin;
import dev.armature.files.internal.bind.ExposedSecrets;
import dev.armature.files.internal.template.TemplateContents;
import dev.armature.files.internal.template.TemplateReader;
import dev.armature.files.internal.template.TemplateResource;
import dev.armature.files.internal.terraform.TerraformReader;
import dev.armature.files.internal.terraform.TerraformResource;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.FileElements;
import dev.armature.files.internal.tree.InvalidValueException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;

/** Takes the resources out of a file, with one method for each {@link DocumentKind}. */
public final class ResourceReader {
    private static final long STACK_BYTES = 64 << 20;

    private final ReadOptions options;
    private final FileContents contents;
    private final AddressResolver addresses;

    private ResourceReader(Path file, ReadOptions options) {
        this.options = options;
        this.contents = new FileContents(file);
        this.addresses = new AddressResolver(options, contents);
    }

    /** It works on a thread of its own, since the deepest template that is allowed would overflow a usual stack. */
    public static FileContents read(Path file, ReadOptions options) {
        try {
            return CompletableFuture.supplyAsync(
                            new ResourceReader(file, options)::file,
                            task -> new Thread(null, task, "armature-files", STACK_BYTES).start())
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException thrown ? thrown : e;
        }
    }

    private FileContents file() {
        try {
            if (Bicep.takes(contents.file)) {
                bicep();
            } else {
                FileElements.documents(contents.file).forEach(this::document);
            }
            return contents;
        } catch (InvalidValueException e) {
            throw e.at(contents.start());
        }
    }

    private void document(Element document) {
        try {
            switch (DocumentKind.of(document)) {
                case LIST -> DocumentKind.itemsOf(document).forEach(this::document);
                case RESPONSE -> response(document);
                case TEMPLATE -> template(document, options, TemplateResource::body);
                case BATCH_TEMPLATE -> batchTemplate(document);
                case DATA_PLANE_POOL -> dataPlanePool(document);
                case STAGES -> stages(document);
                case TERRAFORM -> terraform(document);
                case REQUEST_BODY -> requestBody(document);
                case PARAMETERS ->
                    throw new InvalidValueException("this is a file of parameters; give it beside its template");
                case POOL_CHANGE ->
                    throw new InvalidValueException(
                            "this is a change to a pool, as az batch pool set takes it, and not a whole pool");
                case SERVICE_ERROR -> throw new InvalidValueException("this is an error from the service");
                case UNKNOWN -> {
                    KnownType.refuseNearMiss(document.get("type").typed());
                    throw new InvalidValueException(
                            "this is not a template, a pool, a fleet resource or a list of stages");
                }
            }
        } catch (InvalidValueException e) {
            throw e.at(contents.placeOf(document));
        }
    }

    private void bicep() {
        byte[] source = FileElements.bytes(contents.file);
        Bicep built = Bicep.compile(contents.file);
        if (built.template().isNull()) {
            throw new InvalidValueException(
                    "this file of parameters names no template that is at hand, as with using none; give it beside its template");
        }
        contents.bicepWarnings.addAll(built.warnings());
        BicepLines lines = new BicepLines(contents.file, source, built.template());
        ReadOptions withOwnValues = options.withParameters(ParameterFiles.values(built.parameters()))
                .withParameters(options.parameters());
        template(built.template(), withOwnValues, lines::placed);
    }

    private void template(Element document, ReadOptions inputs, Function<TemplateResource, Element> bodyWithLines) {
        TemplateContents template = TemplateReader.read(document, inputs.parameters(), inputs.target());
        contents.parameterNames.addAll(template.parameterNames());
        contents.secureDefaults.addAll(ExposedSecrets.secureDefaults(document));
        contents.otherResources += template.otherResources();
        template.unreadDeployments().forEach(entry -> contents.unreadTemplates.add(contents.placeOf(entry)));
        for (TemplateResource resource : template.resources()) {
            Element body = bodyWithLines.apply(resource);
            add(new DeclaredResource(
                    resource.type(),
                    resource.apiVersion(),
                    addresses.inTemplate(resource.type(), resource, contents.placeOf(body)),
                    body,
                    Origin.USER,
                    resource.onlyIfAbsent(),
                    resource.unresolvedConditions()));
        }
    }

    private void batchTemplate(Element document) {
        contents.parameterNames.addAll(TemplateReader.declaredParameters(document));
        contents.secureDefaults.addAll(ExposedSecrets.secureDefaults(document));
        dataPlanePool(TemplateReader.batchPool(document, options.parameters(), options.target()));
    }

    private void dataPlanePool(Element pool) {
        Origin origin = DataPlane.isPrinted(pool) ? Origin.DATA_PLANE : Origin.USER_FOR_DATA_PLANE;
        List<Element> names = List.of(Element.NULL, Element.NULL, Element.NULL, pool.get("id"));
        add(KnownType.POOL, Element.NULL, names, DataPlane.toArm(pool, options), origin);
    }

    private void terraform(Element document) {
        TerraformReader.Contents read = TerraformReader.read(document);
        contents.otherResources += read.otherResources();
        contents.hazards.addAll(read.hazards());
        for (TerraformResource resource : read.resources()) {
            FileLine place = contents.placeOf(resource.body());
            add(new DeclaredResource(
                    resource.type(),
                    resource.apiVersion(),
                    addresses.inTerraform(resource.type(), resource.names(), place),
                    resource.body().at(place),
                    Origin.TERRAFORM,
                    false,
                    Map.of(),
                    resource.source()));
        }
    }

    private void stages(Element document) {
        List<Element> names =
                Collections.nCopies(AddressPart.of(KnownType.STRATEGY).size(), Element.NULL);
        add(KnownType.STRATEGY, Element.NULL, names, document.replacedBy(Map.of("strategy", document)), Origin.USER);
    }

    private void requestBody(Element document) {
        KnownType type = DocumentKind.typeOfBody(document).orElseThrow();
        Element body = DocumentKind.bodyOf(document);
        Map<String, Element> fields = body.members();
        List<Element> names = new ArrayList<>(List.of(Element.NULL));
        // The flat form, which a mapper writes, has the address among its fields.
        type.addressFields().forEach(field -> names.add(take(fields, field)));
        int own = names.size() - 1;
        names.set(own, names.get(own).or(take(fields, "name")).or(document.get("name")));
        Element properties = body.get(Schema.WRAPPER);
        Element portalName = properties.get("id");
        // The portal's editor has a pool's name there.
        if (type == KnownType.POOL
                && portalName.isText()
                && names.get(own).or(portalName).equals(portalName)) {
            names.set(own, portalName);
            take(fields, Schema.WRAPPER);
            fields.put(Schema.WRAPPER, ObjectEdit.apply(properties, members -> members.take("id")));
        }
        take(fields, "type");
        add(type, take(fields, "apiVersion"), names, body.replacedBy(fields), Origin.USER);
    }

    /** Removes a member, however its key is spelt. */
    private static Element take(Map<String, Element> members, String name) {
        return members.keySet().stream()
                .filter(key -> Spelling.loose(key).equals(Spelling.loose(name)))
                .findFirst()
                .map(members::remove)
                .orElse(Element.NULL);
    }

    private void response(Element resource) {
        ResourceId id = DocumentKind.idOf(resource);
        Optional<KnownType> type = KnownType.named(id.armType());
        if (type.isEmpty()) {
            KnownType.refuseNearMiss(id.armType());
            contents.otherResources++;
            return;
        }
        List<Element> names = Addresses.levels(id).stream()
                .map(level -> resource.get("id").replacedBy(level.name()))
                .toList();
        if (names.size() != AddressPart.of(type.get()).size()) {
            throw new InvalidValueException("expected the id of a resource in a resource group");
        }
        add(type.get(), resource.get("apiVersion"), names, resource, Origin.ARM);
    }

    private void add(KnownType type, Element apiVersion, List<Element> statedNames, Element body, Origin origin) {
        List<Element> address = addresses.preferringOptions(type, statedNames);
        add(new DeclaredResource(type, apiVersion, address, body.at(contents.placeOf(body)), origin, false, Map.of()));
    }

    private void add(DeclaredResource declaration) {
        TemplateContents.requireFewEnough(contents.resources.size() + 1);
        contents.resources.add(BoundResource.of(declaration));
    }
}
