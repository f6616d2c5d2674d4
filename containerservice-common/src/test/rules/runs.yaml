# An update run, its gates and what is skipped in it.

- rule: fleet-name-format
  base: run
  field: fleetName
  trips: ''
  passes: f

- rule: stage-groups-not-empty
  base: run
  field: strategy.stages
  trips: [{name: s}]
  passes: [{name: s, groups: [{name: g0}]}]
  at: '[0].groups'

- rule: run-name-format
  base: run
  field: updateRunName
  trips: <51 x>
  passes: <50 x>

- rule: run-version-required
  base: run
  given:
    managedClusterUpdate.upgrade.kubernetesVersion: ''
  field: managedClusterUpdate.upgrade.type
  trips: Full
  passes: NodeImageOnly
  at: managedClusterUpdate.upgrade.kubernetesVersion
  stillWarns: [empty-text]

- rule: run-version-required
  base: run
  given:
    managedClusterUpdate.upgrade.kubernetesVersion: ''
  field: managedClusterUpdate.upgrade.type
  trips: ControlPlaneOnly
  passes: SomethingNew
  at: managedClusterUpdate.upgrade.kubernetesVersion
  stillWarns: [empty-text, enum-value-known]

- rule: run-version-forbidden
  base: run
  given:
    managedClusterUpdate.upgrade.type: NodeImageOnly
  field: managedClusterUpdate.upgrade.kubernetesVersion
  trips: 1.30.3
  passes: ''
  stillWarns: [empty-text]

- rule: run-version-format
  base: run
  field: managedClusterUpdate.upgrade.kubernetesVersion
  trips: '1.30'
  passes: 1.30.0

- rule: run-node-image-unused
  base: run
  given:
    managedClusterUpdate.nodeImageSelection.type: Latest
  field: managedClusterUpdate.upgrade.type
  trips: ControlPlaneOnly
  passes: Full
  at: managedClusterUpdate.nodeImageSelection

- rule: run-strategy-exclusive
  base: run
  given:
    strategy.stages: [{name: s, groups: [{name: g0}]}]
  field: updateStrategyId
  trips: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.ContainerService/fleets/fleet/updateStrategies/s
  passes: ''
  stillWarns: [empty-text]

- rule: run-strategy-id-format
  base: run
  field: updateStrategyId
  trips: s
  passes: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.ContainerService/fleets/fleet/updateStrategies/s

- rule: run-strategy-same-fleet
  base: run
  given:
    updateStrategyId: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.ContainerService/fleets/fleet/updateStrategies/s
  field: fleetName
  trips: fleet2
  passes: fleet
  at: updateStrategyId

- rule: run-status-not-sent
  base: run
  field: properties
  trips: {status: {}}
  passes: {statusPage: {}}
  at: additionalProperties.properties.status
  stillWarns: [unknown-property]

- rule: skip-target-complete
  base: skip-target
  field: name
  trips: ''
  passes: g

- rule: concurrency-format
  base: gated-run
  field: strategy.stages[0].maxConcurrency
  trips: '0'
  passes: '1'
  only: v20260601

- rule: concurrency-format
  base: gated-run
  field: strategy.stages[0].maxConcurrency
  trips: '3 '
  passes: 25%
  only: v20260601

- rule: concurrency-format
  base: gated-run
  field: strategy.stages[0].groups[0].maxConcurrency
  trips: 101%
  passes: 100%
  only: v20260601

- rule: concurrency-limit
  base: gated-run
  field: strategy.stages[0].maxConcurrency
  trips: '51'
  passes: '50'
  only: v20260601

- rule: concurrency-limit
  base: gated-run
  field: strategy.stages[0].groups[0].maxConcurrency
  trips: <30 9>
  passes: '50'
  only: v20260601

- rule: concurrency-limit
  base: gated-run
  given:
    strategy.stages[0].maxConcurrency: '3'
  field: strategy.stages[0].groups[0].maxConcurrency
  trips: '4'
  passes: '3'
  only: v20260601

- rule: gate-name-length
  base: gated-run
  field: strategy.stages[0].afterGates[0].displayName
  trips: <101 x>
  passes: <100 x>
  only: v20260601

- rule: run-custom-images
  base: gated-run
  given:
    managedClusterUpdate.nodeImageSelection: {type: Custom, customNodeImageVersions: [{version: Ubuntu-2204-1.0}]}
  field: managedClusterUpdate.nodeImageSelection.type
  trips: Latest
  passes: Custom
  at: managedClusterUpdate.nodeImageSelection.customNodeImageVersions
  only: v20260601

- rule: run-custom-images
  base: gated-run
  given:
    managedClusterUpdate.nodeImageSelection: {type: Custom, customNodeImageVersions: [{version: Ubuntu-2204-1.0}]}
  field: managedClusterUpdate.nodeImageSelection.customNodeImageVersions
  trips: []
  passes: [{version: a-1}]
  only: v20260601

- rule: run-image-family-unique
  base: gated-run
  given:
    managedClusterUpdate.nodeImageSelection: {type: Custom, customNodeImageVersions: [{version: Ubuntu-2204-1.0}]}
  field: managedClusterUpdate.nodeImageSelection.customNodeImageVersions[1].version
  trips: Ubuntu-2204-2.0
  passes: Ubuntu-2404-1.0
  only: v20260601
