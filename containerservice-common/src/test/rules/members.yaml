# A member and its labels.

- rule: fleet-name-format
  base: member
  field: fleetName
  trips: Fleet
  passes: 0-f

- rule: member-name-format
  base: member
  field: fleetMemberName
  trips: <51 x>
  passes: <50 x>

- rule: member-cluster-required
  base: member
  field: clusterResourceId
  trips: ''
  passes: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.ContainerService/managedClusters/c

- rule: member-cluster-id-format
  base: member
  field: clusterResourceId
  trips: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.ContainerService/managedClusters/c/agentPools/a
  passes: /subscriptions/sub/resourcegroups/rg/providers/microsoft.containerservice/managedclusters/c

- rule: member-group-format
  base: member
  field: group
  trips: <51 x>
  passes: <50 x>

- rule: member-group-format
  base: member-patch
  field: group
  trips: a_b
  passes: ''
  stillWarns: [empty-text]

- rule: member-label-format
  base: member
  given:
    clusterResourceId: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.ContainerService/managedClusters/fleet
  field: labels
  trips: {example.com/env: 'prod '}
  passes: {example.com/env: ''}
  at: '["example.com/env"]'
  only: v20260601

- rule: member-label-format
  base: member
  given:
    clusterResourceId: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.ContainerService/managedClusters/fleet
  field: labels
  trips: {-a: b}
  passes: {fleet.azure.com/location: East US}
  at: .-a
  only: v20260601

- rule: member-cluster-id-format
  base: member
  field: clusterResourceId
  trips: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Kubernetes/clusters/shop
  passes: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Kubernetes/connectedClusters/shop
