# Images, disks, extensions and upgrades.

- rule: image-exactly-one-source
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.imageReference.id
  trips: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Compute/galleries/g/images/i
  passes: ''
  at: deploymentConfiguration.virtualMachineConfiguration.imageReference

- rule: image-exactly-one-source
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.imageReference
  trips: {version: latest}
  passes: {version: latest, communityGalleryImageId: i}
  inPatches: false

- rule: image-marketplace-complete
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.imageReference.offer
  trips: ''
  passes: o
  inPatches: false

- rule: image-id-format
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.imageReference: {}
  field: deploymentConfiguration.virtualMachineConfiguration.imageReference.id
  trips: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Compute/galleries/g
  passes: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Compute/galleries/g/images/i

- rule: image-id-format
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.imageReference: {}
  field: deploymentConfiguration.virtualMachineConfiguration.imageReference.id
  trips: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Compute/galleries/g/images/i/versions
  passes: /subscriptions/sub/resourceGroups/rg/providers/microsoft.compute/GALLERIES/g/images/i/versions/1.0.0

- rule: managed-image-retired
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.imageReference: {}
  field: deploymentConfiguration.virtualMachineConfiguration.imageReference.id
  trips: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Compute/images/i
  passes: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Compute/galleries/g/images/i

- rule: node-agent-matches-image
  base: windows
  field: deploymentConfiguration.virtualMachineConfiguration.nodeAgentSkuId
  trips: batch.node.ubuntu 22.04
  passes: some.other.agent

- rule: node-agent-matches-image
  base: windows
  field: deploymentConfiguration.virtualMachineConfiguration.imageReference.publisher
  trips: Canonical
  passes: microsoft-dsvm
  at: deploymentConfiguration.virtualMachineConfiguration.nodeAgentSkuId

- rule: windows-configuration-on-linux
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.windowsConfiguration.enableAutomaticUpdates: false
  field: deploymentConfiguration.virtualMachineConfiguration.nodeAgentSkuId
  trips: batch.node.el 9
  passes: batch.node.windows amd64
  at: deploymentConfiguration.virtualMachineConfiguration.windowsConfiguration

- rule: license-type-value
  base: windows
  field: deploymentConfiguration.virtualMachineConfiguration.licenseType
  trips: Windows
  passes: Windows_Client

- rule: license-type-on-linux
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.licenseType
  trips: Windows_Server
  passes: ''

- rule: service-artifact-id-format
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.serviceArtifactReference.id
  trips: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Compute/galleries/g/images/i
  passes: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Compute/galleries/g/serviceArtifacts/a/vmArtifactsProfiles/p

- rule: service-artifact-needs-latest
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.serviceArtifactReference.id: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Compute/galleries/g/serviceArtifacts/a/vmArtifactsProfiles/p
  field: deploymentConfiguration.virtualMachineConfiguration.imageReference.version
  trips: '1.0'
  passes: Latest

- rule: data-disk-lun-range
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.dataDisks
  trips: [{lun: 64, diskSizeGB: 1}]
  passes: [{lun: 63, diskSizeGB: 1}]
  at: '[0].lun'

- rule: data-disk-lun-range
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.dataDisks
  trips: [{lun: -1, diskSizeGB: 1}]
  passes: [{lun: 0, diskSizeGB: 1}]
  at: '[0].lun'

- rule: data-disk-lun-unique
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.dataDisks
  trips: [{lun: 1, diskSizeGB: 1}, {lun: 1, diskSizeGB: 1}]
  passes: [{lun: 1, diskSizeGB: 1}, {lun: 2, diskSizeGB: 1}]
  at: '[1].lun'

- rule: disk-size-positive
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.dataDisks
  trips: [{lun: 0, diskSizeGB: 0}]
  passes: [{lun: 0, diskSizeGB: 1}]
  at: '[0].diskSizeGB'

- rule: disk-size-positive
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.osDisk.diskSizeGB
  trips: 0
  passes: 1

- rule: ephemeral-os-disk-caching
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.osDisk.ephemeralOSDiskSettings: {}
  field: deploymentConfiguration.virtualMachineConfiguration.osDisk.caching
  trips: ReadWrite
  passes: ReadOnly

- rule: disk-encryption-linux-targets
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.diskEncryptionConfiguration.targets
  trips: [OsDisk, TemporaryDisk]
  passes: [TemporaryDisk]

- rule: disk-encryption-windows-targets
  base: windows
  field: deploymentConfiguration.virtualMachineConfiguration.diskEncryptionConfiguration.targets
  trips: [OsDisk]
  passes: [TemporaryDisk, OsDisk]

- rule: disk-encryption-windows-targets
  base: windows
  field: deploymentConfiguration.virtualMachineConfiguration.diskEncryptionConfiguration.targets
  trips: [TemporaryDisk]
  passes: []

- rule: disk-encryption-linux-gallery
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.imageReference:
      id: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Compute/galleries/g/images/i
  field: deploymentConfiguration.virtualMachineConfiguration.diskEncryptionConfiguration.targets
  trips: [TemporaryDisk]
  passes: []
  at: deploymentConfiguration.virtualMachineConfiguration.diskEncryptionConfiguration

- rule: uefi-needs-security-type
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.securityProfile.uefiSettings.vTpmEnabled: true
  field: deploymentConfiguration.virtualMachineConfiguration.securityProfile.securityType
  trips: null
  passes: trustedLaunch
  at: deploymentConfiguration.virtualMachineConfiguration.securityProfile.uefiSettings
  inPatches: false

- rule: uefi-needs-security-type
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.securityProfile.uefiSettings
  trips: {secureBootEnabled: true}
  passes: {secureBootEnabled: false}
  inPatches: false

- rule: confidential-vm-needs-disk-security
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.securityProfile.securityType: confidentialVM
  field: deploymentConfiguration.virtualMachineConfiguration.osDisk.managedDisk.securityProfile.securityEncryptionType
  trips: null
  passes: NonPersistedTPM
  inPatches: false

- rule: disk-security-needs-confidential-vm
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.securityProfile.securityType: trustedLaunch
  field: deploymentConfiguration.virtualMachineConfiguration.osDisk.managedDisk.securityProfile.securityEncryptionType
  trips: NonPersistedTPM
  passes: null
  inPatches: false

- rule: extension-name-unique
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.extensions:
      - {name: a, publisher: p, type: t, provisionAfterExtensions: []}
      - {name: b, publisher: p, type: t, provisionAfterExtensions: []}
  field: deploymentConfiguration.virtualMachineConfiguration.extensions[1].name
  trips: a
  passes: b

- rule: extension-order-resolves
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.extensions:
      - {name: a, publisher: p, type: t, provisionAfterExtensions: [b]}
      - {name: b, publisher: p, type: t, provisionAfterExtensions: []}
  field: deploymentConfiguration.virtualMachineConfiguration.extensions[0].provisionAfterExtensions
  trips: [c]
  passes: [b]
  at: '[0]'

- rule: extension-order-resolves
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.extensions
  trips: [{name: a, publisher: p, type: t, provisionAfterExtensions: [a]}]
  passes: [{name: a, publisher: p, type: t, provisionAfterExtensions: []}]
  at: '[0].provisionAfterExtensions'

- rule: extension-order-resolves
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.extensions:
      - {name: a, publisher: p, type: t, provisionAfterExtensions: [b, c]}
      - {name: b, publisher: p, type: t, provisionAfterExtensions: [c]}
      - {name: c, publisher: p, type: t, provisionAfterExtensions: []}
  field: deploymentConfiguration.virtualMachineConfiguration.extensions[2].provisionAfterExtensions
  trips: [a]
  passes: []

- rule: os-upgrade-vs-windows-updates
  base: windows
  given:
    upgradePolicy: {mode: automatic, automaticOSUpgradePolicy: {enableAutomaticOSUpgrade: true}}
  field: deploymentConfiguration.virtualMachineConfiguration.windowsConfiguration.enableAutomaticUpdates
  trips: true
  passes: false

- rule: os-upgrade-vs-windows-updates
  base: windows
  given:
    deploymentConfiguration.virtualMachineConfiguration.windowsConfiguration.enableAutomaticUpdates: true
    upgradePolicy: {mode: automatic, automaticOSUpgradePolicy: {enableAutomaticOSUpgrade: true}}
  field: upgradePolicy.automaticOSUpgradePolicy.enableAutomaticOSUpgrade
  trips: true
  passes: false
  at: deploymentConfiguration.virtualMachineConfiguration.windowsConfiguration.enableAutomaticUpdates

- rule: os-upgrade-windows-updates-default
  base: windows
  given:
    upgradePolicy: {mode: automatic, automaticOSUpgradePolicy: {enableAutomaticOSUpgrade: true}}
  field: deploymentConfiguration.virtualMachineConfiguration.windowsConfiguration.enableAutomaticUpdates
  trips: null
  passes: false
  inPatches: false

- rule: os-upgrade-needs-latest-image
  base: windows
  given:
    upgradePolicy: {mode: automatic, automaticOSUpgradePolicy: {enableAutomaticOSUpgrade: true}}
  field: deploymentConfiguration.virtualMachineConfiguration.imageReference.version
  trips: '1.0'
  passes: latest

- rule: os-upgrade-without-deferral
  base: windows
  given:
    upgradePolicy: {mode: automatic, automaticOSUpgradePolicy: {enableAutomaticOSUpgrade: true}}
  field: upgradePolicy.automaticOSUpgradePolicy.osRollingUpgradeDeferral
  trips: null
  passes: true
  inPatches: false

- rule: rolling-batch-percent-range
  base: linux
  given:
    upgradePolicy.mode: rolling
  field: upgradePolicy.rollingUpgradePolicy.maxBatchInstancePercent
  trips: 4
  passes: 5

- rule: rolling-batch-percent-range
  base: linux
  given:
    upgradePolicy.mode: rolling
  field: upgradePolicy.rollingUpgradePolicy.maxBatchInstancePercent
  trips: 101
  passes: 100

- rule: rolling-unhealthy-percent-range
  base: linux
  given:
    upgradePolicy.mode: rolling
  field: upgradePolicy.rollingUpgradePolicy.maxUnhealthyInstancePercent
  trips: 4
  passes: 5

- rule: rolling-unhealthy-percent-range
  base: linux
  given:
    upgradePolicy.mode: rolling
  field: upgradePolicy.rollingUpgradePolicy.maxUnhealthyInstancePercent
  trips: 101
  passes: 100

- rule: rolling-unhealthy-upgraded-percent-range
  base: linux
  given:
    upgradePolicy.mode: rolling
  field: upgradePolicy.rollingUpgradePolicy.maxUnhealthyUpgradedInstancePercent
  trips: -1
  passes: 0

- rule: rolling-unhealthy-upgraded-percent-range
  base: linux
  given:
    upgradePolicy.mode: rolling
  field: upgradePolicy.rollingUpgradePolicy.maxUnhealthyUpgradedInstancePercent
  trips: 101
  passes: 100

- rule: rolling-batch-within-unhealthy
  base: linux
  given:
    upgradePolicy: {mode: rolling, rollingUpgradePolicy: {maxUnhealthyInstancePercent: 20}}
  field: upgradePolicy.rollingUpgradePolicy.maxBatchInstancePercent
  trips: 21
  passes: 20

- rule: cross-zone-upgrade-needs-zonal
  base: linux
  given:
    upgradePolicy: {mode: rolling, rollingUpgradePolicy: {enableCrossZoneUpgrade: false}}
  field: deploymentConfiguration.virtualMachineConfiguration.nodePlacementConfiguration.policy
  trips: Regional
  passes: Zonal
  at: upgradePolicy.rollingUpgradePolicy.enableCrossZoneUpgrade
  inPatches: false

- rule: ephemeral-os-disk-with-spot
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.osDisk.ephemeralOSDiskSettings.placement: CacheDisk
  field: scaleSettings.fixedScale.targetLowPriorityNodes
  trips: 1
  passes: 0
  at: deploymentConfiguration.virtualMachineConfiguration.osDisk.ephemeralOSDiskSettings
