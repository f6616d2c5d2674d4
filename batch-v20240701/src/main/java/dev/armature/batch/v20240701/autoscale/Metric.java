package dev.armature.batch.v20240701.autoscale;

/** The read-only service variables, whose samples a {@link PoolMetrics} holds. More may be added. */
public enum Metric {
    /** {@code $ActiveTasks}: tasks that are ready to run and waiting for a node. */
    ACTIVE_TASKS("$ActiveTasks", Kind.SAMPLED),

    /** {@code $RunningTasks}: tasks that are running. */
    RUNNING_TASKS("$RunningTasks", Kind.SAMPLED),

    /** {@code $PendingTasks}: active and running tasks together. Their sum, unless given samples of its own. */
    PENDING_TASKS("$PendingTasks", Kind.SAMPLED),

    /** {@code $SucceededTasks}: tasks that ended well. */
    SUCCEEDED_TASKS("$SucceededTasks", Kind.SAMPLED),

    /** {@code $FailedTasks}: tasks that ended in failure. */
    FAILED_TASKS("$FailedTasks", Kind.SAMPLED),

    /** {@code $CPUPercent}: mean processor use. */
    CPU_PERCENT("$CPUPercent", Kind.SAMPLED),

    /** {@code $CurrentDedicatedNodes}: dedicated nodes in the pool. */
    CURRENT_DEDICATED_NODES("$CurrentDedicatedNodes", Kind.COUNT),

    /** {@code $CurrentLowPriorityNodes}: Spot nodes in the pool, pre-empted ones included. */
    CURRENT_LOW_PRIORITY_NODES("$CurrentLowPriorityNodes", Kind.COUNT),

    /** {@code $PreemptedNodeCount}: Spot nodes that Azure has taken back. */
    PREEMPTED_NODE_COUNT("$PreemptedNodeCount", Kind.SAMPLED),

    /** {@code $UsableNodeCount}: nodes that can run tasks. */
    USABLE_NODE_COUNT("$UsableNodeCount", Kind.COUNT),

    /** {@code $TaskSlotsPerNode}: task slots on each node. */
    TASK_SLOTS_PER_NODE("$TaskSlotsPerNode", Kind.COUNT),

    /** {@code $SampleNodeCount}: nodes. Batch may have retired it. */
    SAMPLE_NODE_COUNT("$SampleNodeCount", Kind.RETIRED),

    /** {@code $WallClockSeconds}: seconds used. Batch may have retired it. */
    WALL_CLOCK_SECONDS("$WallClockSeconds", Kind.RETIRED),

    /** {@code $MemoryBytes}: mean memory use, in megabytes. Batch may have retired it. */
    MEMORY_BYTES("$MemoryBytes", Kind.RETIRED),

    /** {@code $DiskBytes}: mean disk use, in gigabytes. Batch may have retired it. */
    DISK_BYTES("$DiskBytes", Kind.RETIRED),

    /** {@code $DiskReadBytes}: bytes read from disk. Batch may have retired it. */
    DISK_READ_BYTES("$DiskReadBytes", Kind.RETIRED),

    /** {@code $DiskWriteBytes}: bytes written to disk. Batch may have retired it. */
    DISK_WRITE_BYTES("$DiskWriteBytes", Kind.RETIRED),

    /** {@code $DiskReadOps}: reads from disk. Batch may have retired it. */
    DISK_READ_OPS("$DiskReadOps", Kind.RETIRED),

    /** {@code $DiskWriteOps}: writes to disk. Batch may have retired it. */
    DISK_WRITE_OPS("$DiskWriteOps", Kind.RETIRED),

    /** {@code $NetworkInBytes}: bytes received. Batch may have retired it. */
    NETWORK_IN_BYTES("$NetworkInBytes", Kind.RETIRED),

    /** {@code $NetworkOutBytes}: bytes sent. Batch may have retired it. */
    NETWORK_OUT_BYTES("$NetworkOutBytes", Kind.RETIRED);

    enum Kind {
        /** Read through {@code GetSample}. */
        SAMPLED,

        /** Also read as a plain number. */
        COUNT,

        /** Sampled, and missing from recent lists. */
        RETIRED
    }

    private final String variable;
    private final Kind kind;

    Metric(String variable, Kind kind) {
        this.variable = variable;
        this.kind = kind;
    }

    String variable() {
        return variable;
    }

    Kind kind() {
        return kind;
    }
}
