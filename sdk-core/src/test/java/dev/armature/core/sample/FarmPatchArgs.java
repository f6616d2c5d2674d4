package dev.armature.core.sample;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.WireMarks.Enveloped;
import dev.armature.core.sample.Parts.ItemArgs;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

@Enveloped
@Value.Immutable
public abstract class FarmPatchArgs extends InputArgs {
    public abstract Optional<Map<String, String>> tags();

    public abstract Optional<List<ItemArgs>> metadata();
}
