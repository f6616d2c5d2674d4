package dev.armature.batch.common.internal.simulation;

/** One task of a load. */
public record Task(long submitted, long length, int slots) {
    public Task after(long millis) {
        return new Task(submitted + millis, length, slots);
    }
}
