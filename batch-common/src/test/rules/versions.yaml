# What 2025-06-01 adds and removes, and the checks against catalogues.

- rule: property-removed
  base: linux
  field: certificates
  trips: [{id: a}]
  passes: null
  at: additionalProperties.properties.certificates
  only: v20250601

- rule: customer-key-needs-os-disk
  base: customer-key
  field: deploymentConfiguration.virtualMachineConfiguration.diskEncryptionConfiguration.targets
  trips: [TemporaryDisk]
  passes: [OsDisk]
  inPatches: false
  only: v20250601

- rule: customer-key-needs-identity
  base: customer-key
  field: identity
  trips: {type: None}
  passes:
    type: UserAssigned
    userAssignedIdentities: [/subscriptions/sub/resourceGroups/rg/providers/Microsoft.ManagedIdentity/userAssignedIdentities/i]
  at: deploymentConfiguration.virtualMachineConfiguration.diskEncryptionConfiguration.customerManagedKey
  inPatches: false
  only: v20250601

- rule: customer-key-url-format
  base: customer-key
  field: deploymentConfiguration.virtualMachineConfiguration.diskEncryptionConfiguration.customerManagedKey.keyUrl
  trips: 'https://vault.example/keys/disk'
  passes: 'https://vault.example/keys/disk/1'
  only: v20250601

- rule: disk-encryption-set-id-format
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.osDisk.managedDisk.diskEncryptionSet.id
  trips: s
  passes: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Compute/diskEncryptionSets/s
  only: v20250601

- rule: disk-encryption-set-id-format
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.dataDisks
  trips: [{lun: 0, diskSizeGB: 1, managedDisk: {diskEncryptionSet: {id: s}}}]
  passes:
    - lun: 0
      diskSizeGB: 1
      managedDisk:
        diskEncryptionSet: {id: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Compute/diskEncryptionSets/s}
  at: '[0].managedDisk.diskEncryptionSet.id'
  only: v20250601

- rule: access-control-profile-id-format
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.securityProfile.proxyAgentSettings.imds.inVMAccessControlProfileReferenceId
  trips: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Compute/diskEncryptionSets/s
  passes: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Compute/galleries/g/inVMAccessControlProfiles/p/versions/1
  only: v20250601

- rule: ipv6-needs-ipv4
  base: linux
  field: networkConfiguration.publicIPAddressConfiguration.ipFamilies
  trips: [IPv6]
  passes: [IPv6, IPv4]
  only: v20250601

- rule: property-renamed
  base: linux
  field: properties
  trips: {maxTasksPerNode: 4}
  passes: {taskSlotsPerNode: 4}
  at: additionalProperties.properties.maxTasksPerNode

- rule: vm-size-format
  base: linux
  field: vmSize
  trips: Small
  passes: STANDARD_A1_V2

- rule: vm-size-format
  base: linux
  field: vmSize
  trips: D2s_v3
  passes: Standard_E8-2ds_v5

- rule: vm-size-format
  base: linux
  field: vmSize
  trips: Standard D2s v3
  passes: Basic_A1

- rule: node-agent-matches-image
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.imageReference.sku: 22_04-lts
  field: deploymentConfiguration.virtualMachineConfiguration.nodeAgentSkuId
  trips: batch.node.ubuntu 24.04
  passes: batch.node.ubuntu 22.04

- rule: node-agent-matches-image
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.imageReference.publisher: almalinux
    deploymentConfiguration.virtualMachineConfiguration.imageReference.offer: almalinux
    deploymentConfiguration.virtualMachineConfiguration.imageReference.sku: 9-gen2
  field: deploymentConfiguration.virtualMachineConfiguration.nodeAgentSkuId
  trips: batch.node.ubuntu 22.04
  passes: batch.node.el 9

- rule: node-agent-retired
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.nodeAgentSkuId
  trips: batch.node.ubuntu 20.04
  passes: batch.node.ubuntu 24.04

- rule: autoscale-ignores-slots
  base: linux
  given:
    taskSlotsPerNode: 16
  field: scaleSettings.autoScale.formula
  trips: '$TargetDedicatedNodes = min(40, max(0, $ActiveTasks.GetSample(1)));'
  passes: '$TargetDedicatedNodes = min(40, max(0, $ActiveTasks.GetSample(1)) / $TaskSlotsPerNode);'

- rule: autoscale-ignores-slots
  base: linux
  given:
    taskSlotsPerNode: 2
  field: scaleSettings.autoScale.formula
  trips: '$TargetDedicatedNodes = min(40, max(5, $ActiveTasks.GetSample(1)));'
  passes: $TargetDedicatedNodes = 3;
