# The arguments that the cases start from. docs/architecture.md describes a case.

fleet:
  type: FleetArgs
  json: {resourceGroupName: rg, fleetName: fleet, location: westeurope}

fleet-patch:
  type: FleetPatchArgs
  json: {}

member:
  type: FleetMemberArgs
  json:
    resourceGroupName: rg
    fleetName: fleet
    fleetMemberName: m
    clusterResourceId: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.ContainerService/managedClusters/c

member-patch:
  type: FleetMemberPatchArgs
  json: {}

strategy:
  type: FleetUpdateStrategyArgs
  json: {resourceGroupName: rg, fleetName: fleet, updateStrategyName: s, strategy: {stages: [{name: s, groups: [{name: g0}]}]}}

run:
  type: UpdateRunArgs
  json:
    resourceGroupName: rg
    fleetName: fleet
    updateRunName: r
    managedClusterUpdate: {upgrade: {type: Full, kubernetesVersion: 1.30.3}}

gated-run:
  type: UpdateRunArgs
  json:
    resourceGroupName: rg
    fleetName: fleet
    updateRunName: r
    managedClusterUpdate: {upgrade: {type: NodeImageOnly}}
    strategy: {stages: [{name: s, groups: [{name: g}], afterGates: [{type: Approval}]}]}

skip-target:
  type: SkipTargetArgs
  json: {type: Group, name: g}

profile:
  type: AutoUpgradeProfileArgs
  json: {resourceGroupName: rg, fleetName: fleet, autoUpgradeProfileName: p, channel: Stable}
