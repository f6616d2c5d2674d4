# What a formula does when it is run.

- rule: autoscale-strands-task
  base: linux
  given:
    taskSlotsPerNode: 4
  field: scaleSettings.autoScale.formula
  trips: '$TargetDedicatedNodes = min(12, max(0, $PendingTasks.GetSample(1)) / 4);'
  passes: '$TargetDedicatedNodes = min(12, ceil(max(0, $PendingTasks.GetSample(1)) / 4));'

- rule: autoscale-strands-task
  base: linux
  field: scaleSettings.autoScale.formula
  trips: '$TargetDedicatedNodes = floor(max(0, $PendingTasks.GetSample(1)) * 0.9);'
  passes: '$TargetDedicatedNodes = time().hour < 6 ? 5 : 0;'

- rule: autoscale-kills-tasks
  base: linux
  field: scaleSettings.autoScale.formula
  trips: '$TargetDedicatedNodes = min(8, max(0, $ActiveTasks.GetSample(1)));'
  passes: '$TargetDedicatedNodes = min(8, max(0, $ActiveTasks.GetSample(1))); $NodeDeallocationOption = taskcompletion;'
  inPatches: false

- rule: autoscale-kills-tasks
  base: linux
  field: scaleSettings.autoScale.formula
  trips: '$TargetLowPriorityNodes = min(8, max(0, $ActiveTasks.GetSample(1))); $NodeDeallocationOption = terminate;'
  passes: '$TargetLowPriorityNodes = min(8, max(0, $PendingTasks.GetSample(1))); $NodeDeallocationOption = terminate;'
  inPatches: false

- rule: autoscale-ignores-slots
  base: linux
  given:
    taskSlotsPerNode: 2
  field: scaleSettings.autoScale.formula
  trips: '$TargetDedicatedNodes = min(100, max(0, $PendingTasks.GetSample(1)));'
  passes: '$TargetDedicatedNodes = 2; $TargetLowPriorityNodes = min(100, ceil(max(0, $PendingTasks.GetSample(1)) / $TaskSlotsPerNode));'

- rule: inter-node-pool-size
  base: linux
  given:
    interNodeCommunication: Enabled
  field: scaleSettings.autoScale.formula
  trips: '$TargetDedicatedNodes = min(101, max(0, $PendingTasks.GetSample(1)));'
  passes: '$TargetDedicatedNodes = min(100, max(0, $PendingTasks.GetSample(1)));'

- rule: inter-node-pool-size
  base: linux
  given:
    interNodeCommunication: Enabled
  field: scaleSettings.autoScale.formula
  trips: '$TargetDedicatedNodes = min(400, $CurrentDedicatedNodes + 25);'
  passes: '$TargetDedicatedNodes = min(100, $CurrentDedicatedNodes + 25);'

- rule: ephemeral-os-disk-with-spot
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.osDisk.ephemeralOSDiskSettings.placement: CacheDisk
  field: scaleSettings.autoScale.formula
  trips: '$TargetLowPriorityNodes = max(0, $PendingTasks.GetSample(1));'
  passes: '$TargetDedicatedNodes = max(0, $PendingTasks.GetSample(1));'
  at: deploymentConfiguration.virtualMachineConfiguration.osDisk.ephemeralOSDiskSettings
