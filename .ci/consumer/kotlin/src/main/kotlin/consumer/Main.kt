package consumer

import dev.armature.batch.v20250601.Pool
import dev.armature.batch.v20250601.PoolArgs
import dev.armature.batch.v20250601.inputs.ScaleSettingsArgs
import dev.armature.batch.v20250601.inputs.StartTaskArgs
import dev.armature.batch.v20250601.inputs.UserIdentityArgs
import kotlin.jvm.optionals.getOrNull

/** Builds a pool from settings that may be null, and reads it back. */
fun main() {
    val displayName: String? = System.getProperty("pool.displayName")
    val retries: Int? = System.getProperty("pool.retries")?.toInt()

    val task = StartTaskArgs.builder()
        .commandLine("/bin/true")
        .userIdentity(UserIdentityArgs.admin())
        .maxTaskRetryCount(retries)
        .waitForSuccess(null)
        .build()
    val wanted = PoolArgs.builder()
        .resourceGroupName("render-rg")
        .accountName("renderfarm")
        .poolName("workers")
        .displayName(displayName)
        .vmSize("Standard_D2s_v5")
        .scaleSettings(ScaleSettingsArgs.fixed(3))
        .startTask(task)
        .build()

    val pool = Pool.fromJson(wanted.toJson())
    val nodes: Int = pool.get("scaleSettings.fixedScale.targetDedicatedNodes", Int::class.java).get()
    val sameTask = pool.startTask().get().toArgs() == task
    println("${pool.vmSize().get()} $nodes ${pool.displayName().getOrNull()} $sameTask")
}
