# A fleet: its name, tags, identity and hub.

- rule: fleet-name-format
  base: fleet
  field: fleetName
  trips: <64 x>
  passes: <63 x>

- rule: fleet-location-required
  base: fleet
  field: location
  trips: ''
  passes: East US

- rule: fleet-tag-limits
  base: fleet
  field: tags.a
  trips: <257 x>
  passes: <256 x>

- rule: fleet-tag-limits
  base: fleet-patch
  field: tags
  trips: {a%: ''}
  passes: {a$: ''}
  at: '["a%"]'

- rule: fleet-identity-type
  base: fleet
  given:
    identity.userAssignedIdentities:
      - /subscriptions/sub/resourceGroups/rg/providers/Microsoft.ManagedIdentity/userAssignedIdentities/i
  field: identity.type
  trips: System
  passes: 'SystemAssigned,UserAssigned'
  stillWarns: [enum-value-known]

- rule: fleet-identity-id-format
  base: fleet-patch
  given:
    identity.type: UserAssigned
  field: identity.userAssignedIdentities
  trips: [/subscriptions/sub/resourceGroups/rg/providers/Microsoft.ContainerService/managedClusters/c]
  passes: [/subscriptions/sub/resourceGroups/rg/providers/Microsoft.ManagedIdentity/userAssignedIdentities/i]
  at: '[0]'

- rule: fleet-identity-map-matches-type
  base: fleet
  given:
    identity.userAssignedIdentities:
      - /subscriptions/sub/resourceGroups/rg/providers/Microsoft.ManagedIdentity/userAssignedIdentities/i
  field: identity.type
  trips: SystemAssigned
  passes: 'SystemAssigned, UserAssigned'
  at: identity.userAssignedIdentities

- rule: fleet-identity-map-matches-type
  base: fleet
  field: identity
  trips: {type: UserAssigned}
  passes: {type: UserAssigned}
  at: .userAssignedIdentities
  passesOn: fleet-patch

- rule: hub-dns-prefix-format
  base: fleet
  field: hubProfile.dnsPrefix
  trips: <55 X>
  passes: <54 X>

- rule: hub-dns-prefix-format
  base: fleet
  field: hubProfile.dnsPrefix
  trips: -x
  passes: ''
  stillWarns: [empty-text]

- rule: hub-subnet-id-format
  base: fleet
  given:
    hubProfile: {agentProfile: {}, apiServerAccessProfile: {enablePrivateCluster: false, enableVnetIntegration: false}}
  field: hubProfile.agentProfile.subnetId
  trips: s
  passes: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/v/subnets/s

- rule: hub-subnet-id-format
  base: fleet
  given:
    hubProfile: {agentProfile: {}, apiServerAccessProfile: {enablePrivateCluster: false, enableVnetIntegration: true}}
  field: hubProfile.apiServerAccessProfile.subnetId
  trips: s
  passes: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/v/subnets/s

- rule: hub-api-subnet-required
  base: fleet
  given:
    hubProfile: {agentProfile: {}, apiServerAccessProfile: {enablePrivateCluster: false, enableVnetIntegration: true}}
  field: hubProfile.agentProfile.subnetId
  trips: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/v/subnets/s
  passes: null
  at: hubProfile.apiServerAccessProfile.subnetId

- rule: hub-api-subnet-unused
  base: fleet
  given:
    hubProfile:
      agentProfile: {subnetId: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/v/subnets/s}
      apiServerAccessProfile:
        enablePrivateCluster: false
        subnetId: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/v/subnets/s
  field: hubProfile.apiServerAccessProfile.enableVnetIntegration
  trips: false
  passes: true
  at: hubProfile.apiServerAccessProfile.subnetId

- rule: hub-private-needs-agent-subnet
  base: fleet
  given:
    hubProfile: {agentProfile: {}, apiServerAccessProfile: {enablePrivateCluster: true, enableVnetIntegration: false}}
  field: hubProfile.agentProfile.subnetId
  trips: null
  passes: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/v/subnets/s
