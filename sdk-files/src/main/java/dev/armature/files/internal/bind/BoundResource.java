package dev.armature.files.internal.bind;

import static java.util.Objects.requireNonNull;

import dev.armature.core.ArmJson;
import dev.armature.core.JsonReadException;
import dev.armature.core.Model;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.Validation;
import dev.armature.core.Violation;
import dev.armature.core.internal.Addresses;
import dev.armature.core.internal.Audience;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Redaction;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType.Kind;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.json.JsonText;
import dev.armature.core.internal.partial.PartialValidation;
import dev.armature.core.internal.path.FieldPath;
import dev.armature.core.internal.path.PathEdit;
import dev.armature.core.internal.planning.DesiredResource;
import dev.armature.core.internal.planning.Name;
import dev.armature.core.internal.planning.SetRules.Item;
import dev.armature.core.internal.rules.Validator;
import dev.armature.files.DefinitionException;
import dev.armature.files.FileLine;
import dev.armature.files.internal.FileRules;
import dev.armature.files.internal.NewerFields;
import dev.armature.files.internal.bind.DeclaredResource.Origin;
import dev.armature.files.internal.export.BodyRewriter;
import dev.armature.files.internal.export.ExportedResource;
import dev.armature.files.internal.terraform.TerraformSource;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.Unresolved;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One resource of a file, bound to the arguments of one API version. */
public final class BoundResource {
    private static final Set<Kind> KINDS_THAT_A_TEXT_CAN_FILL = Set.of(Kind.TEXT, Kind.SECRET, Kind.OBJECT, Kind.ANY);
    private static final String EXPOSED =
            "This holds a secret that is written in the file, or comes by a parameter that is not secure."
                    + " Give it by a secure parameter, or use a managed identity.";
    private static final String SENSITIVE_BODY =
            " may have a sensitive_body, which Terraform does not print, so applying the rest could remove what that sets."
                    + " Give a plan in whose configuration it has none, or one that leaves it out by -target";

    private final DeclaredResource declaration;
    private final Binding binding;

    /** The class that it is handed out as, which may be of another version than it was read as. */
    private final Class<? extends Model> argsClass;

    /** What a Terraform plan starts from, if it has a secure value. That value is live, so a plan would show it as it goes. */
    private final Optional<Binding> before;

    private BoundResource(DeclaredResource declaration, Binding binding, Class<? extends Model> argsClass) {
        this.declaration = declaration;
        this.binding = binding;
        this.argsClass = argsClass;
        this.before = Optional.ofNullable(declaration.terraform())
                .map(TerraformSource::bodyBefore)
                .filter(Element::holdsSecure)
                .map(body -> new Binding(Schema.of(argsClass), body, List.of()));
    }

    /** Where the file names no API version, the newest one that knows the most of the body is taken. */
    public static BoundResource of(DeclaredResource declaration) {
        List<Element> address = declaration.address();
        Binding best = null;
        List<Schema<?>> newestFirst = new ArrayList<>(declaration.type().versionsFor(declaration.apiVersion()));
        Collections.reverse(newestFirst);
        for (Schema<?> schema : newestFirst) {
            Element body = declaration.origin() == Origin.ARM
                    ? WritablePart.of(declaration.body(), schema)
                    : declaration.body();
            Binding binding = new Binding(schema, body, address.subList(1, address.size()));
            if (best == null || binding.unknownProperties < best.unknownProperties) {
                best = binding;
            }
            if (best.unknownProperties == 0) {
                break;
            }
        }
        requireNonNull(best).unresolved.putAll(declaration.unresolvedConditions());
        // Arguments hold no subscription, so the caller would send them to the wrong one.
        if (address.get(0).value() instanceof Unresolved why && why.cause() != Unresolved.Cause.ADDRESS) {
            best.unresolved.put("subscriptionId", why);
        }
        return new BoundResource(declaration, best, best.schema.type());
    }

    public DeclaredResource declaration() {
        return declaration;
    }

    public Schema<?> schema() {
        return Schema.of(argsClass);
    }

    /** The same resource, handed out as the arguments of another version. */
    public BoundResource as(Class<? extends Model> other) {
        BoundResource moved = new BoundResource(declaration, binding, other);
        for (String path : securePaths()) {
            if (!moved.hasPlaceFor(path, withStandIns())) {
                throw new DefinitionException(
                        placeOf(path), path + " holds a secure value, and has no place in that version");
            }
        }
        return moved;
    }

    private boolean hasPlaceFor(String path, Model unmoved) {
        try {
            return withStandIns().get(path).isPresent() == unmoved.get(path).isPresent();
        } catch (IllegalArgumentException noSuchField) {
            return false;
        }
    }

    /** The reason for each unresolved path. A name in the id that nobody gave is left out, since a check needs none. */
    public Map<String, String> unresolved() {
        Map<String, String> reasons = new LinkedHashMap<>();
        binding.unresolved.forEach((path, why) -> {
            if (why.cause() != Unresolved.Cause.ADDRESS) {
                reasons.put(path, why.reason());
            }
        });
        return Collections.unmodifiableMap(reasons);
    }

    public List<String> securePaths() {
        return binding.securePaths.stream().map(FieldPath::toString).toList();
    }

    public Set<String> secureTexts() {
        return nowAndBefore().flatMap(bound -> bound.secureTexts.stream()).collect(Collectors.toSet());
    }

    private Stream<Binding> nowAndBefore() {
        return Stream.concat(Stream.of(binding), before.stream());
    }

    public String masked(String text) {
        return new TextMasker(secureTexts()).mask(text);
    }

    public List<Violation> validate(Validation validation) {
        boolean handWritten = declaration.origin().isHandWritten();
        Set<String> secure = Set.copyOf(securePaths());
        List<Violation> violations = new ArrayList<>(binding.faults);
        new PartialValidation(binding.flat, flat -> read(flat).validate(validation))
                .violations(binding.missing, binding.securePaths).stream()
                        .filter(violation -> handWritten || !Validator.comesOfReporting(violation))
                        .map(violation -> withoutSecureKeys(violation, secure))
                        .forEach(violations::add);
        if (handWritten) {
            String message = "No request takes this, so it is not sent. Remove it.";
            for (FieldPath path : binding.ignored) {
                FileRules.violation(FileRules.PROPERTY_IGNORED, path.toString(), message, validation)
                        .ifPresent(violations::add);
            }
            for (FieldPath path : binding.exposedSecrets) {
                FileRules.violation(FileRules.SECRET_IN_FILE, path.toString(), EXPOSED, validation)
                        .ifPresent(violations::add);
            }
        }
        return List.copyOf(violations);
    }

    /** As the rules across resources see it. A secure value is not known to them, so none of their messages shows one. */
    public Item asItem() {
        Map<String, ? extends @Nullable Object> flat = flatWithStandIns();
        Set<String> unknown = new HashSet<>(binding.unresolved.keySet());
        binding.missing.forEach(path -> unknown.add(path.toString()));
        for (FieldPath path : binding.missing) {
            Unresolved why = binding.unresolved.get(path.toString());
            if (why != null && why.sketch() != null && path.type().kind() == Kind.TEXT) {
                flat = new PathEdit(path, why.sketch()).applyTo(flat);
                unknown.remove(path.toString());
            }
        }
        unknown.addAll(securePaths());
        return new Item(
                read(flat),
                declaration.address().stream().map(BoundResource::inAddress).toList(),
                unknown);
    }

    private static Name inAddress(Element name) {
        if (name.value() instanceof Unresolved why) {
            return why.cause() == Unresolved.Cause.ADDRESS ? Name.NOT_GIVEN : new Name(why.reason(), false);
        }
        return new Name(name.typed(), !name.isSecure());
    }

    /** A path that leads into a secure value would show its keys. */
    private static Violation withoutSecureKeys(Violation violation, Set<String> secure) {
        return FieldPath.enclosing(violation.path()).stream()
                .filter(secure::contains)
                .reduce((inner, outer) -> outer)
                .map(path -> Violation.of(violation.rule(), path, violation.severity(), violation.message()))
                .orElse(violation);
    }

    /** The place of a path, or else of the nearest one that leads to it. */
    public FileLine placeOf(String path) {
        return FieldPath.enclosing(path).stream()
                .map(binding.places::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> requireNonNull(binding.places.get("")));
    }

    public Optional<String> terraformAddress(String path) {
        return terraform().map(source -> source.addressOf(path));
    }

    public boolean isLeftToTerraform() {
        return terraform().filter(source -> !source.exists()).isPresent();
    }

    private Optional<TerraformSource> terraform() {
        return Optional.ofNullable(declaration.terraform());
    }

    private String nameOf(String path) {
        return terraformAddress(path).orElse(path);
    }

    /** Arguments may lack their own name, which a request can still be given. */
    public ResourceArgs<?> args() {
        List<Property> names = binding.schema.address();
        String ownName = names.get(names.size() - 1).name();
        requireResolvedExcept((path, why) -> path.equals(ownName) && why.cause() == Unresolved.Cause.ADDRESS);
        return read(binding.flat);
    }

    /** The id, for which only its names must be known. */
    public ResourceId id() {
        Set<String> names = new HashSet<>(declaration.type().addressFields());
        names.add("subscriptionId");
        requireResolvedExcept((path, why) -> !names.contains(path));
        List<String> segments =
                declaration.address().stream().map(Element::typed).toList();
        try {
            return Addresses.id(subscription(), schema().resourceType(), segments.subList(1, segments.size()));
        } catch (IllegalArgumentException e) {
            throw new DefinitionException(placeOf(""), masked(String.valueOf(e.getMessage())));
        }
    }

    private String subscription() {
        Element subscription = declaration.address().get(0);
        if (!subscription.isKnown()) {
            throw new DefinitionException(placeOf(""), "it is not known which subscription this resource is in");
        }
        return subscription.typed();
    }

    /** A plan can be made without a secret. Where one is missing, the arguments hold {@code ***} in its place. */
    public DesiredResource desired() {
        if (terraform().filter(TerraformSource::mayHaveSensitiveBody).isPresent()) {
            throw new DefinitionException(placeOf(""), Wording.escaped(nameOf("")) + SENSITIVE_BODY);
        }
        Map<String, ? extends @Nullable Object> flat = binding.flat;
        List<String> unsupplied = new ArrayList<>();
        for (FieldPath path : Stream.concat(binding.missing.stream(), binding.securePaths.stream())
                .toList()) {
            if (isMissingSecret(path) && !unsupplied.contains(path.toString())) {
                Object mask = path.type().kind() == Kind.OBJECT ? Map.of(Redaction.MASK, "") : Redaction.MASK;
                flat = new PathEdit(path, mask).applyTo(flat);
                unsupplied.add(path.toString());
            }
        }
        Set<String> allowed = Set.copyOf(unsupplied);
        requireResolvedExcept((path, why) -> allowed.contains(path));
        ResourceArgs<?> args = read(flat);
        return new DesiredResource(
                id().subscriptionId(),
                args,
                nowAndBefore()
                        .flatMap(bound -> bound.securePaths.stream())
                        .map(FieldPath::toString)
                        .toList(),
                unsupplied,
                inexpressible(args),
                declaration.onlyIfAbsent());
    }

    /** The paths that the file has no way to set: for its API version, for Batch's own API, or for Terraform's provider. */
    private List<String> inexpressible(ResourceArgs<?> args) {
        List<String> paths = new ArrayList<>();
        Element apiVersion = declaration.apiVersion();
        if (!apiVersion.isNull() && apiVersion.isKnown()) {
            paths.addAll(NewerFields.unsetIn(args, declaration.type(), apiVersion.typed()));
        }
        if (declaration.origin().isDataPlane() && !binding.flat.containsKey("tags")) {
            paths.add("tags");
        }
        terraform().ifPresent(source -> paths.addAll(source.unmanagedIn(schema())));
        return paths;
    }

    private boolean isMissingSecret(FieldPath path) {
        // What Terraform does not know yet is a new value, and not the live one left out.
        if (terraform().isPresent()) {
            return false;
        }
        Unresolved why = binding.unresolved.get(path.toString());
        Property field = path.property();
        if (why == null || !KINDS_THAT_A_TEXT_CAN_FILL.contains(path.type().kind())) {
            return false;
        }
        boolean isName = field != null && field.place() == Property.Place.ADDRESS;
        return (why.cause() == Unresolved.Cause.SECRET && !isName) || (field != null && field.isSecret());
    }

    /** The parameter whose value a path lacks. */
    public Optional<String> missingParameter(String path) {
        return Optional.ofNullable(binding.unresolved.get(path)).map(Unresolved::missingParameter);
    }

    /** What only depends on a secret, or on where the resource is, can be left for whoever runs the export. */
    public ExportedResource exported() {
        Map<String, Unresolved> inputs = new HashMap<>();
        for (List<FieldPath> paths : List.of(binding.missing, binding.securePaths)) {
            for (FieldPath path : paths) {
                Unresolved why = binding.unresolved.get(path.toString());
                if (why != null
                        && why.cause() != Unresolved.Cause.OTHER
                        && KINDS_THAT_A_TEXT_CAN_FILL.contains(path.type().kind())) {
                    inputs.put(path.toString(), why);
                }
            }
        }
        requireResolvedExcept((path, why) -> inputs.containsKey(path));
        return new ExportedResource(
                withStandIns(), Set.copyOf(securePaths()), inputs, declaration.onlyIfAbsent(), false);
    }

    /** The request body as a log shows it, with secure values masked too, and without what is missing. */
    public Map<String, @Nullable Object> body() {
        Set<String> missing = binding.missing.stream().map(FieldPath::toString).collect(Collectors.toSet());
        Set<String> secure = Set.copyOf(securePaths());
        BodyRewriter rewriter = new BodyRewriter(UnaryOperator.identity(), (at, value) -> {
            if (missing.contains(at.toString())) {
                return BodyRewriter.LEFT_OUT;
            }
            return secure.contains(at.toString()) ? Redaction.MASK : null;
        });
        return rewriter.body(withStandIns(), JsonText.Option.REDACTED);
    }

    private ResourceArgs<?> withStandIns() {
        return read(flatWithStandIns());
    }

    private Map<String, ? extends @Nullable Object> flatWithStandIns() {
        return new PartialValidation(binding.flat, any -> List.of()).filled(binding.missing, 0);
    }

    private void requireResolvedExcept(BiPredicate<String, Unresolved> allowed) {
        List<String> lines = new ArrayList<>();
        boolean lacksParameter = false;
        for (Map.Entry<String, Unresolved> entry : binding.unresolved.entrySet()) {
            Unresolved why = entry.getValue();
            if (!allowed.test(entry.getKey(), why)) {
                lines.add(nameOf(entry.getKey()) + " is unresolved: " + why.reason());
                lacksParameter |= why.missingParameter() != null;
            }
        }
        binding.faults.forEach(fault -> lines.add(nameOf(fault.path()) + ": " + fault.message()));
        if (!lines.isEmpty()) {
            String reason = lines.stream()
                    .distinct()
                    .map(Wording::escaped)
                    .collect(Collectors.joining("\n  ", "this resource is not complete:\n  ", ""));
            String advice = lacksParameter ? Audience.choose("", "\nGive a parameter with -p NAME=VALUE.") : "";
            throw new DefinitionException(placeOf(""), reason + advice);
        }
    }

    private ResourceArgs<?> read(Map<String, ? extends @Nullable Object> flat) {
        try {
            Model args = ArmJson.fromMap(flat, binding.schema.type());
            return (ResourceArgs<?>) (argsClass.isInstance(args) ? args : ArmJson.convert(args, argsClass));
        } catch (JsonReadException | IllegalArgumentException e) {
            throw new DefinitionException(placeOf(""), masked(String.valueOf(e.getMessage())));
        }
    }
}
