package dev.armature.core.internal.http;

import dev.armature.core.AcceptedException;
import dev.armature.core.ArmJson;
import dev.armature.core.ArmRequest;
import dev.armature.core.JsonObject;
import dev.armature.core.JsonReadException;
import dev.armature.core.Model;
import dev.armature.core.NoContent;
import dev.armature.core.Page;
import dev.armature.core.ResourceId;
import dev.armature.core.ResourceType;
import dev.armature.core.internal.json.JsonText;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link ArmRequest}. {@link Requests} makes them. */
public final class Request<T> implements ArmRequest<T> {
    /**
     * The part of a request that its factory fixes.
     *
     * @param id the resource that is acted on; for a list, its parent
     * @param suffix what follows the id in the path: a collection, a verb or nothing
     * @param query encoded parameters, each after an ampersand
     * @param body a model, a map that holds models, or plain JSON
     * @param result the class of the answer or of a page's items; null if there is no content
     */
    public record Call(
            ResourceType type,
            String method,
            ResourceId id,
            String suffix,
            String query,
            @Nullable Object body,
            @Nullable Class<?> result) {}

    private final Call call;
    private final Consumer<String> check;
    private final String path;
    private final Map<String, String> condition;
    private final @Nullable String ownApiVersion;

    public Request(Call call) {
        this(call, version -> {});
    }

    /** @param check throws if the body breaks a rule at the API version that it is given */
    Request(Call call, Consumer<String> check) {
        this(call, check, Map.of(), null);
    }

    private Request(Call call, Consumer<String> check, Map<String, String> condition, @Nullable String ownApiVersion) {
        this.call = call;
        this.check = check;
        this.path = Urls.path(call.id()) + call.suffix();
        this.condition = condition;
        this.ownApiVersion = ownApiVersion;
    }

    public static <T> Request<T> of(ArmRequest<T> request) {
        return (Request<T>) Objects.requireNonNull(request, "request");
    }

    @Override
    public String method() {
        return call.method();
    }

    @Override
    public URI uri(URI endpoint) {
        return URI.create(Urls.base(endpoint) + pathAndQuery());
    }

    @Override
    public Map<String, String> headers() {
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        headers.putAll(condition);
        if (call.body() != null) {
            headers.put("Content-Type", "application/json");
        }
        return Collections.unmodifiableMap(headers);
    }

    @Override
    public Optional<String> body() {
        return Optional.ofNullable(call.body()).map(JsonText::of);
    }

    @Override
    public T decode(int status, Map<String, ?> headers, String body) {
        return decode(Answer.of(status, headers, body));
    }

    @SuppressWarnings("unchecked") // The factories choose T to match.
    public T decode(Answer answer) {
        if (answer.status() == 202) {
            throw new AcceptedException(
                    summary() + " was accepted and is still running: poll the URL in pollUri()", answer.headers());
        }
        if (!succeeds(answer)) {
            throw Failures.of(this, answer);
        }
        Class<?> result = call.result();
        if (result == null) {
            return (T) NoContent.INSTANCE;
        }
        boolean list = method().equals("GET") && !call.suffix().isEmpty();
        if (result == JsonObject.class) {
            JsonObject json = JsonObject.parse(answer.body().isBlank() ? "{}" : answer.body());
            return (T) (list ? untypedPage(json) : json);
        }
        Class<? extends Model> model = result.asSubclass(Model.class);
        return (T) (list ? ArmJson.readPage(answer.body(), model) : ArmJson.read(answer.body(), model));
    }

    private static Page<JsonObject> untypedPage(JsonObject page) {
        if (!(page.get("value") instanceof List<?> items) || !items.stream().allMatch(JsonObject.class::isInstance)) {
            throw new JsonReadException("a page", "expected a list of objects", "value", 0, 0);
        }
        String link = page.get("nextLink") instanceof String text ? text : null;
        return Page.of(items.stream().map(JsonObject.class::cast).toList(), link);
    }

    public boolean succeeds(Answer answer) {
        return answer.isSuccess() || (isDelete() && Failures.meansAbsent(answer));
    }

    @Override
    public Request<T> ifMatch(String etag) {
        if (method().equals("GET")) {
            throw new IllegalStateException("ifMatch is for writes, not for " + summary());
        }
        // ARM takes an empty If-Match for no condition at all.
        if (etag.isBlank() || !etag.chars().allMatch(c -> c >= ' ' && c <= '~')) {
            throw new IllegalArgumentException("An ETag is printable ASCII, and is not blank");
        }
        return new Request<>(call, check, Map.of("If-Match", etag), ownApiVersion);
    }

    @Override
    public Request<T> ifAbsent() {
        if (!method().equals("PUT")) {
            throw new IllegalStateException("ifAbsent is for createOrUpdate, not for " + summary());
        }
        return new Request<>(call, check, Map.of("If-None-Match", "*"), ownApiVersion);
    }

    @Override
    public Request<T> withApiVersion(String apiVersion) {
        check.accept(Urls.requireApiVersion(apiVersion));
        return new Request<>(call, check, condition, apiVersion);
    }

    /** This request at a client's version for its type, unless it has been given one of its own. */
    public Request<T> withDefaultApiVersion(String apiVersion) {
        return ownApiVersion == null ? withApiVersion(apiVersion) : this;
    }

    public String apiVersion() {
        return ownApiVersion == null ? call.type().apiVersion() : ownApiVersion;
    }

    public boolean isDelete() {
        return method().equals("DELETE");
    }

    public Call call() {
        return call;
    }

    /** A GET of the resource that this write acts on, at the same version. */
    public Request<T> readBack() {
        return new Request<>(
                new Call(call.type(), "GET", call.id(), "", "", null, call.result()), check, Map.of(), ownApiVersion);
    }

    /** The method and the path, for messages. */
    public String summary() {
        return method() + " " + path;
    }

    /** Masks this request's secrets, and any signature, in text from elsewhere. */
    public String mask(String text) {
        return new Echoes(call.body()).mask(text);
    }

    private String pathAndQuery() {
        return path + "?api-version=" + apiVersion() + call.query();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Request<?> that
                && call.equals(that.call)
                && condition.equals(that.condition)
                && apiVersion().equals(that.apiVersion());
    }

    @Override
    public int hashCode() {
        return Objects.hash(call, condition, apiVersion());
    }

    /** The request line, then any condition and the masked body, each on a line of its own. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(method()).append(' ').append(pathAndQuery());
        condition.forEach(
                (header, value) -> text.append('\n').append(header).append(": ").append(value));
        return call.body() == null ? text.toString() : text + "\n" + Echoes.shown(call.body());
    }
}
