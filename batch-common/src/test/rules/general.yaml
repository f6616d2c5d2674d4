# Names, size, scaling, labels, identity, and the rules that all requests share.

- rule: resource-group-name-format
  base: linux
  field: resourceGroupName
  trips: <91 x>
  passes: <90 x>
  inPatches: false

- rule: resource-group-name-format
  base: linux
  field: resourceGroupName
  trips: rg.
  passes: (r.g)-_
  inPatches: false

- rule: resource-group-name-format
  base: linux
  field: resourceGroupName
  trips: a/b
  passes: grün-資源-हिंदी
  inPatches: false

- rule: resource-group-name-format
  base: linux
  field: resourceGroupName
  trips: ''
  passes: r
  inPatches: false

- rule: account-name-format
  base: linux
  field: accountName
  trips: xx
  passes: xxx
  inPatches: false

- rule: account-name-format
  base: linux
  field: accountName
  trips: <25 x>
  passes: <24 x>
  inPatches: false

- rule: account-name-format
  base: linux
  field: accountName
  trips: my-account
  passes: MyAccount1
  inPatches: false

- rule: pool-name-format
  base: linux
  field: poolName
  trips: <65 x>
  passes: <64 x>
  inPatches: false

- rule: pool-name-format
  base: linux
  field: poolName
  trips: a.b
  passes: -A_1
  inPatches: false

- rule: pool-name-format
  base: linux
  field: poolName
  trips: null
  passes: p
  inPatches: false

- rule: display-name-length
  base: linux
  field: displayName
  trips: <1025 x>
  passes: <1024 x>

- rule: request-size
  base: linux
  field: metadata
  trips: [{name: n, value: <2097152 é>}]
  passes: [{name: n, value: <4190000 x>}]

- rule: required-property
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.nodeAgentSkuId
  trips: ''
  passes: x
  inPatches: false

- rule: enum-value-known
  base: linux
  field: interNodeCommunication
  trips: Enable
  passes: ENABLED

- rule: unknown-property
  base: linux
  field: startTask
  trips: {commandLin: x}
  passes: {command_line: x}
  at: .additionalProperties.commandLin

- rule: unknown-property
  base: linux
  field: properties
  trips: {a.b: 1}
  passes: {}
  at: 'additionalProperties.properties["a.b"]'

- rule: secret-not-supplied
  base: linux
  field: userAccounts
  trips: [{name: u}]
  passes: [{name: u, password: p}]
  at: '[0].password'

- rule: masked-value
  base: linux
  field: userAccounts
  trips: [{name: u, password: '***'}]
  passes: [{name: u, password: '****'}]
  at: '[0].password'

- rule: masked-value
  base: linux
  field: startTask.commandLine
  trips: '***'
  passes: echo ***

- rule: masked-value
  base: linux
  field: tags.source
  trips: 'https://files.example/f?sig=***&sp=r'
  passes: '***'

- rule: masked-value
  base: linux
  field: properties.later
  trips: '***'
  passes: '*'
  at: additionalProperties.properties

- rule: template-expression
  base: linux
  field: vmSize
  trips: '[parameters(''size'')]'
  passes: '[size]'

- rule: template-expression
  base: linux
  field: displayName
  trips: '[resourceGroup().name]'
  passes: '[prod(eu)] and [test (1)]'

- rule: template-expression
  base: linux
  field: startTask.commandLine
  trips: '[concat(variables(''a''), ''b'')]'
  passes: '[ -f x ] && run $(date) [1]'

- rule: empty-text
  base: linux
  field: displayName
  trips: ''
  passes: ' '

- rule: empty-text
  base: linux
  given:
    startTask: {commandLine: run, userIdentity: {autoUser: {}}}
  field: startTask.userIdentity.userName
  trips: ''
  passes: null

- rule: empty-text
  base: linux
  given:
    startTask.commandLine: run
  field: startTask.resourceFiles
  trips: [{storageContainerUrl: u, httpUrl: ''}]
  passes: [{storageContainerUrl: u}]
  at: '[0].httpUrl'

- rule: empty-text
  base: linux
  field: mountConfiguration
  trips: [{azureBlobFileSystemConfiguration: {accountName: a, containerName: c, relativeMountPath: p, accountKey: '', sasKey: s}}]
  passes: [{azureBlobFileSystemConfiguration: {accountName: a, containerName: c, relativeMountPath: p, sasKey: s}}]
  at: '[0].azureBlobFileSystemConfiguration.accountKey'

- rule: vm-size-required
  base: linux
  field: vmSize
  trips: ''
  passes: Standard_Z9zz_v42
  inPatches: false

- rule: vm-size-a0
  base: linux
  field: vmSize
  trips: STANDARD_A0
  passes: STANDARD_A1

- rule: vm-configuration-required
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration
  trips: null
  passes: {imageReference: {sharedGalleryImageId: i}, nodeAgentSkuId: a}
  inPatches: false

- rule: cloud-service-configuration-removed
  base: linux
  field: deploymentConfiguration.cloudServiceConfiguration
  trips: {osFamily: '5'}
  passes: null
  at: deploymentConfiguration.additionalProperties.cloudServiceConfiguration

- rule: task-slots-range
  base: linux
  field: taskSlotsPerNode
  trips: 0
  passes: 1

- rule: task-slots-range
  base: linux
  field: taskSlotsPerNode
  trips: 257
  passes: 256

- rule: task-slots-per-core
  base: linux
  given:
    vmSize: STANDARD_E2ADS_V5
  field: taskSlotsPerNode
  trips: 9
  passes: 8

- rule: task-slots-per-core
  base: linux
  given:
    taskSlotsPerNode: 16
  field: vmSize
  trips: Standard_D3_v3
  passes: Standard_D3_v2
  at: taskSlotsPerNode

- rule: scale-exactly-one
  base: linux
  field: scaleSettings
  trips: {}
  passes: null
  inPatches: false

- rule: scale-exactly-one
  base: linux
  given:
    scaleSettings.autoScale.formula: $TargetDedicatedNodes = 1;
  field: scaleSettings.fixedScale
  trips: {targetDedicatedNodes: 1}
  passes: null
  at: scaleSettings

- rule: fixed-scale-target-required
  base: linux
  field: scaleSettings.fixedScale
  trips: {}
  passes: {targetLowPriorityNodes: 0}
  inPatches: false

- rule: fixed-scale-target-non-negative
  base: linux
  field: scaleSettings.fixedScale.targetDedicatedNodes
  trips: -1
  passes: 0

- rule: fixed-scale-target-non-negative
  base: linux
  field: scaleSettings.fixedScale.targetLowPriorityNodes
  trips: -1
  passes: 0

- rule: resize-timeout-minimum
  base: linux
  given:
    scaleSettings.fixedScale.targetDedicatedNodes: 1
  field: scaleSettings.fixedScale.resizeTimeout
  trips: PT4M59S
  passes: PT5M

- rule: autoscale-interval-range
  base: linux
  given:
    scaleSettings.autoScale.formula: $TargetDedicatedNodes = 1;
  field: scaleSettings.autoScale.evaluationInterval
  trips: PT4M59S
  passes: PT5M

- rule: autoscale-interval-range
  base: linux
  given:
    scaleSettings.autoScale.formula: $TargetDedicatedNodes = 1;
  field: scaleSettings.autoScale.evaluationInterval
  trips: PT168H1S
  passes: PT168H

- rule: inter-node-pool-size
  base: linux
  given:
    interNodeCommunication: Enabled
    scaleSettings.fixedScale.targetLowPriorityNodes: 40
  field: scaleSettings.fixedScale.targetDedicatedNodes
  trips: 61
  passes: 60
  at: scaleSettings.fixedScale

- rule: managed-image-pool-size
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.imageReference:
      id: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Compute/images/i
  field: scaleSettings.fixedScale.targetDedicatedNodes
  trips: 2001
  passes: 2000

- rule: managed-image-pool-size
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.imageReference:
      id: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Compute/images/i
  field: scaleSettings.fixedScale.targetLowPriorityNodes
  trips: 1001
  passes: 1000

- rule: identity-type-value
  base: linux
  field: identity.type
  trips: SystemAssigned
  passes: None

- rule: identity-map-matches-type
  base: linux
  field: identity.type
  trips: UserAssigned
  passes: None
  at: identity.userAssignedIdentities
  inPatches: false

- rule: identity-map-matches-type
  base: linux
  given:
    identity.userAssignedIdentities:
      - /subscriptions/sub/resourceGroups/rg/providers/Microsoft.ManagedIdentity/userAssignedIdentities/nodes
  field: identity.type
  trips: None
  passes: UserAssigned
  at: identity.userAssignedIdentities

- rule: identity-id-format
  base: linux
  given:
    identity.type: UserAssigned
  field: identity.userAssignedIdentities
  trips: [nodes]
  passes: [/subscriptions/other/resourceGroups/rg/providers/Microsoft.ManagedIdentity/userAssignedIdentities/nodes]
  at: '[0]'

- rule: metadata-name-not-empty
  base: linux
  field: metadata
  trips: [{name: '', value: v}]
  passes: [{name: n, value: ''}]
  at: '[0].name'

- rule: tag-limits
  base: linux
  field: tags
  trips: {times: 51, entry: {t#: ''}}
  passes: {times: 50, entry: {t#: ''}}

- rule: tag-limits
  base: linux
  field: tags
  trips: {<513 x>: ''}
  passes: {<512 x>: ''}

- rule: tag-limits
  base: linux
  field: tags.team
  trips: <257 x>
  passes: <256 x>

- rule: tag-limits
  base: linux
  field: resourceTags
  trips: {a/b: ''}
  passes: {a.b: c/d}
  at: '["a/b"]'
  only: v20240701
