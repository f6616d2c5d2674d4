package dev.armature.client.internal.compare;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a comparison comes across, in order. It can take back the latest, to report a block whole instead. */
public final class ComparisonNotes {
    public enum Remark {
        CHANGE,
        /** A PATCH cannot make the change here. */
        NEEDS_PUT,
        /** A value stays because the plan leaves it alone. */
        KEPT,
        /** A value stays because the arguments leave it to the service. */
        CARRIED,
        /** A value stays because it is someone else's to choose, or this version does not know it. */
        UNMANAGED,
        /** A property that this version does not know is not sent back. */
        LOST_UNKNOWN,
        /** The arguments add a property that this version does not know. */
        NEW_UNKNOWN,
        UNCOMPARED_SECRET,
        /** The arguments' secret stands in for the service's, which the plan leaves alone but cannot read. */
        IGNORED_SECRET,
        RESENT_SECRET,
        /** The resource may hold a secret here, and the arguments have none. */
        LACKING_SECRET,
        /** A request needs a value here, and neither the resource nor the arguments have one. */
        GAP,
        /** Identities are listed beside a type that rules them out. */
        STRAY_IDENTITIES,
        /** One alternative would come or go, while an ignored one does not give way or take its place. */
        HALF_SWITCHED
    }

    private record Note(
            Remark remark, ComparedPlace at, @Nullable FieldChange change) {}

    private final List<Note> all = new ArrayList<>();

    void note(Remark remark, ComparedPlace at) {
        all.add(new Note(remark, at, null));
    }

    void change(ComparedPlace at, @Nullable Object before, @Nullable Object after) {
        all.add(new Note(Remark.CHANGE, at, FieldChange.of(at, before, after)));
        if (after == null) {
            UnknownProperties.noteAll(Remark.LOST_UNKNOWN, at, before, this);
        } else if (before == null) {
            UnknownProperties.noteAll(Remark.NEW_UNKNOWN, at, after, this);
        }
    }

    /** Notes that the resource's last write failed, so that all of it is to be sent again. */
    void unfinished(ComparedPlace root, String state) {
        all.add(new Note(Remark.CHANGE, root, FieldChange.ofState(state)));
        note(Remark.NEEDS_PUT, root);
    }

    /** Whether the resource's value is to stay, uncompared, because the arguments only stand in for theirs. */
    boolean keepsForLackOfSecret(ComparedPlace at, @Nullable Object before, @Nullable Object after) {
        boolean keeps = before != null && Unsupplied.isIn(after);
        if (keeps) {
            note(Remark.UNCOMPARED_SECRET, at);
        }
        return keeps;
    }

    /** Notes a removal that merging cannot make. A list is replaced whole, so a PATCH can remove anything in one. */
    void beyondMerging(ComparedPlace at) {
        if (!at.inList()) {
            note(Remark.NEEDS_PUT, at);
        }
    }

    /** Notes a value that stays because it is left alone, and returns it. */
    @Nullable
    Object kept(ComparedPlace at, @Nullable Object value) {
        if (value != null) {
            note(Remark.KEPT, at);
        }
        return value;
    }

    int mark() {
        return all.size();
    }

    boolean hasSince(int mark, Remark remark) {
        return all.subList(mark, all.size()).stream().anyMatch(note -> note.remark() == remark);
    }

    void takeBackTo(int mark) {
        all.subList(mark, all.size()).clear();
    }

    public List<ComparedPlace> places(Remark remark) {
        return all.stream()
                .filter(note -> note.remark() == remark)
                .map(Note::at)
                .toList();
    }

    public List<FieldChange> changes() {
        return all.stream().flatMap(note -> Stream.ofNullable(note.change())).toList();
    }

    public List<String> uncomparedSecrets() {
        return places(Remark.UNCOMPARED_SECRET).stream()
                .map(ComparedPlace::path)
                .toList();
    }

    public List<String> unmanaged() {
        return all.stream()
                .filter(note -> note.remark() == Remark.CARRIED || note.remark() == Remark.UNMANAGED)
                .map(note -> note.at().path())
                .toList();
    }

    /** The resource's own fields that have a change in them. */
    public Set<Property> changedFields() {
        return places(Remark.CHANGE).stream()
                .flatMap(place -> Stream.ofNullable(place.top()))
                .collect(Collectors.toSet());
    }

    /** The body of the PATCH that makes all these changes, or null if it takes a PUT. */
    public @Nullable Schema<? extends InputArgs> patch(Lifecycle lifecycle) {
        return hasSince(0, Remark.NEEDS_PUT) ? null : lifecycle.patchFor(changedFields());
    }

    /** The paths of the notes that lie in what is sent: the changed fields of a PATCH, or all of a PUT. */
    public List<String> pathsSent(Remark remark, boolean patching) {
        Set<Property> changed = changedFields();
        return places(remark).stream()
                .filter(place -> !patching || changed.contains(place.top()))
                .map(ComparedPlace::path)
                .toList();
    }
}
