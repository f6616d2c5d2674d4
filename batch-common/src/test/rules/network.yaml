# Subnets, public addresses, NAT pools and their security rules.

- rule: subnet-id-format
  base: linux
  field: networkConfiguration.subnetId
  trips: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/v
  passes: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/v/subnets/s

- rule: subnet-id-format
  base: linux
  field: networkConfiguration.subnetId
  trips: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks//subnets/s
  passes: ''

- rule: subnet-id-format
  base: linux
  field: networkConfiguration.subnetId
  trips: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/v/subnets/s/x
  passes: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/v/subnets/s/

- rule: subnet-same-subscription
  base: linux
  field: networkConfiguration.subnetId
  trips: /subscriptions/sub2/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/v/subnets/s
  passes: /SUBSCRIPTIONS/SUB/RESOURCEGROUPS/RG/PROVIDERS/MICROSOFT.NETWORK/VIRTUALNETWORKS/V/SUBNETS/S
  inPatches: false

- rule: dynamic-vnet-needs-subnet
  base: linux
  given:
    networkConfiguration.dynamicVnetAssignmentScope: job
  field: networkConfiguration.subnetId
  trips: null
  passes: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/v/subnets/s
  at: networkConfiguration.dynamicVnetAssignmentScope
  inPatches: false

- rule: public-ip-id-format
  base: own-addresses
  field: networkConfiguration.publicIPAddressConfiguration.ipAddressIds
  trips: [203.0.113.7]
  passes: [/subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/publicIPAddresses/ip]
  at: '[0]'

- rule: public-ip-same-subscription
  base: own-addresses
  field: networkConfiguration.publicIPAddressConfiguration.ipAddressIds
  trips: [/subscriptions/other/resourceGroups/rg/providers/Microsoft.Network/publicIPAddresses/ip]
  passes: [/subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/publicIPAddresses/ip]
  at: '[0]'
  inPatches: false

- rule: public-ip-capacity
  base: own-addresses
  field: scaleSettings.fixedScale.targetDedicatedNodes
  trips: 101
  passes: 100
  at: networkConfiguration.publicIPAddressConfiguration.ipAddressIds

- rule: public-ip-ids-need-user-managed
  base: own-addresses
  field: networkConfiguration.publicIPAddressConfiguration.provision
  trips: null
  passes: UserManaged
  at: networkConfiguration.publicIPAddressConfiguration.ipAddressIds
  inPatches: false

- rule: user-managed-needs-public-ip-ids
  base: own-addresses
  field: networkConfiguration.publicIPAddressConfiguration.ipAddressIds
  trips: []
  passes: [/subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/publicIPAddresses/ip]
  inPatches: false

- rule: user-managed-needs-subnet
  base: own-addresses
  field: networkConfiguration.subnetId
  trips: ''
  passes: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/v/subnets/s
  inPatches: false

- rule: public-ip-ids-with-no-public-ip
  base: linux
  given:
    networkConfiguration.publicIPAddressConfiguration.provision: NoPublicIPAddresses
  field: networkConfiguration.publicIPAddressConfiguration.ipAddressIds
  trips: [/subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/publicIPAddresses/ip]
  passes: []

- rule: nat-pool-needs-public-ip
  base: nat
  field: networkConfiguration.publicIPAddressConfiguration.provision
  trips: NoPublicIPAddresses
  passes: BatchManaged
  at: networkConfiguration.endpointConfiguration.inboundNatPools

- rule: no-public-ip-needs-subnet
  base: linux
  given:
    networkConfiguration.publicIPAddressConfiguration.provision: NoPublicIPAddresses
  field: networkConfiguration.subnetId
  trips: null
  passes: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/v/subnets/s
  inPatches: false

- rule: no-public-ip-needs-simplified
  base: linux
  given:
    networkConfiguration.publicIPAddressConfiguration.provision: NoPublicIPAddresses
  field: targetNodeCommunicationMode
  trips: Classic
  passes: Default
  only: v20240701

- rule: classic-communication-retired
  base: linux
  field: targetNodeCommunicationMode
  trips: Classic
  passes: Simplified
  only: v20240701

- rule: required-property
  base: linux
  field: networkConfiguration.endpointConfiguration.inboundNatPools
  trips: []
  passes: [{name: n, protocol: TCP, backendPort: 80, frontendPortRangeStart: 1000, frontendPortRangeEnd: 1099}]
  inPatches: false

- rule: nat-pool-count
  base: linux
  field: networkConfiguration.endpointConfiguration.inboundNatPools
  trips:
    - {name: n1, protocol: TCP, backendPort: 1, frontendPortRangeStart: 1000, frontendPortRangeEnd: 1099}
    - {name: n2, protocol: TCP, backendPort: 2, frontendPortRangeStart: 2000, frontendPortRangeEnd: 2099}
    - {name: n3, protocol: TCP, backendPort: 3, frontendPortRangeStart: 3000, frontendPortRangeEnd: 3099}
    - {name: n4, protocol: TCP, backendPort: 4, frontendPortRangeStart: 4000, frontendPortRangeEnd: 4099}
    - {name: n5, protocol: TCP, backendPort: 5, frontendPortRangeStart: 5000, frontendPortRangeEnd: 5099}
    - {name: n6, protocol: TCP, backendPort: 6, frontendPortRangeStart: 6000, frontendPortRangeEnd: 6099}
  passes:
    - {name: n1, protocol: TCP, backendPort: 1, frontendPortRangeStart: 1000, frontendPortRangeEnd: 1099}
    - {name: n2, protocol: TCP, backendPort: 2, frontendPortRangeStart: 2000, frontendPortRangeEnd: 2099}
    - {name: n3, protocol: TCP, backendPort: 3, frontendPortRangeStart: 3000, frontendPortRangeEnd: 3099}
    - {name: n4, protocol: TCP, backendPort: 4, frontendPortRangeStart: 4000, frontendPortRangeEnd: 4099}
    - {name: n5, protocol: TCP, backendPort: 5, frontendPortRangeStart: 5000, frontendPortRangeEnd: 5099}

- rule: nat-name-format
  base: nat
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].name
  trips: <78 x>
  passes: <77 x>

- rule: nat-name-format
  base: nat
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].name
  trips: _a
  passes: 0.-_

- rule: nat-name-format
  base: nat
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].name
  trips: a.
  passes: A

- rule: nat-name-unique
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools:
      - {name: n, protocol: TCP, backendPort: 80, frontendPortRangeStart: 1000, frontendPortRangeEnd: 1099}
      - {name: m, protocol: TCP, backendPort: 81, frontendPortRangeStart: 1100, frontendPortRangeEnd: 1199}
  field: networkConfiguration.endpointConfiguration.inboundNatPools[1].name
  trips: n
  passes: m

- rule: nat-backend-port-range
  base: nat
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort
  trips: 0
  passes: 1

- rule: nat-backend-port-range
  base: nat
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort
  trips: 65536
  passes: 65535

- rule: nat-backend-port-reserved
  base: nat
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort
  trips: 29876
  passes: 29875

- rule: nat-backend-port-reserved
  base: nat
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort
  trips: 29877
  passes: 29878

- rule: nat-backend-port-unique
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools:
      - {name: n, protocol: TCP, backendPort: 80, frontendPortRangeStart: 1000, frontendPortRangeEnd: 1099}
      - {name: m, protocol: TCP, backendPort: 81, frontendPortRangeStart: 1100, frontendPortRangeEnd: 1199}
  field: networkConfiguration.endpointConfiguration.inboundNatPools[1].backendPort
  trips: 80
  passes: 81

- rule: nat-backend-port-remote-access
  base: nat
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort
  trips: 3389
  passes: 3390

- rule: nat-backend-port-remote-access
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort: 22
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].networkSecurityGroupRules
  trips: [{priority: 300, access: Deny, sourceAddressPrefix: '*'}, {priority: 200, access: Allow, sourceAddressPrefix: Internet}]
  passes: [{priority: 300, access: Allow, sourceAddressPrefix: '*'}, {priority: 200, access: Deny, sourceAddressPrefix: '*'}]
  at: networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort

- rule: nat-frontend-port-range
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].frontendPortRangeEnd: 99
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].frontendPortRangeStart
  trips: 0
  passes: 1

- rule: nat-frontend-port-range
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].frontendPortRangeStart: 65000
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].frontendPortRangeEnd
  trips: 65535
  passes: 65534

- rule: nat-frontend-port-reserved
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].frontendPortRangeStart: 49000
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].frontendPortRangeEnd
  trips: 50000
  passes: 49999
  at: networkConfiguration.endpointConfiguration.inboundNatPools[0].frontendPortRangeStart

- rule: nat-frontend-port-reserved
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].frontendPortRangeEnd: 56000
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].frontendPortRangeStart
  trips: 55000
  passes: 55001

- rule: nat-frontend-port-reserved
  base: linux
  field: networkConfiguration.endpointConfiguration.inboundNatPools
  trips: [{name: n, protocol: TCP, backendPort: 80, frontendPortRangeStart: 49000, frontendPortRangeEnd: 56000}]
  passes: [{name: n, protocol: TCP, backendPort: 80, frontendPortRangeStart: 1, frontendPortRangeEnd: 49999}]
  at: '[0].frontendPortRangeStart'

- rule: nat-frontend-port-order
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].frontendPortRangeStart: 100
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].frontendPortRangeEnd
  trips: 99
  passes: 100

- rule: nat-frontend-range-overlap
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools:
      - {name: n, protocol: TCP, backendPort: 80, frontendPortRangeStart: 1000, frontendPortRangeEnd: 1099}
      - {name: m, protocol: TCP, backendPort: 81, frontendPortRangeStart: 1100, frontendPortRangeEnd: 1199}
  field: networkConfiguration.endpointConfiguration.inboundNatPools[1].frontendPortRangeStart
  trips: 1099
  passes: 1100

- rule: nat-frontend-range-size
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].frontendPortRangeStart: 1
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].frontendPortRangeEnd
  trips: 39
  passes: 40

- rule: nat-open-to-all
  base: linux
  field: networkConfiguration.endpointConfiguration.inboundNatPools
  trips: [{name: n, protocol: TCP, backendPort: 80, frontendPortRangeStart: 1000, frontendPortRangeEnd: 1099}]
  passes:
    - name: n
      protocol: TCP
      backendPort: 22
      frontendPortRangeStart: 1000
      frontendPortRangeEnd: 1099
      networkSecurityGroupRules: [{priority: 200, access: Deny, sourceAddressPrefix: 10.0.0.1}]
  at: '[0].networkSecurityGroupRules'

- rule: nsg-rule-count
  base: linux
  field: networkConfiguration.endpointConfiguration.inboundNatPools
  trips:
    - name: n1
      protocol: TCP
      backendPort: 1
      frontendPortRangeStart: 1000
      frontendPortRangeEnd: 1099
      networkSecurityGroupRules: {times: 13, from: 201, item: {priority: '#', access: Deny, sourceAddressPrefix: '*'}}
    - name: n2
      protocol: TCP
      backendPort: 2
      frontendPortRangeStart: 2000
      frontendPortRangeEnd: 2099
      networkSecurityGroupRules: {times: 13, from: 401, item: {priority: '#', access: Deny, sourceAddressPrefix: '*'}}
  passes:
    - name: n1
      protocol: TCP
      backendPort: 1
      frontendPortRangeStart: 1000
      frontendPortRangeEnd: 1099
      networkSecurityGroupRules:
        - {priority: 201, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 202, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 203, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 204, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 205, access: Deny, sourceAddressPrefix: '*'}
    - name: n2
      protocol: TCP
      backendPort: 2
      frontendPortRangeStart: 2000
      frontendPortRangeEnd: 2099
      networkSecurityGroupRules:
        - {priority: 401, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 402, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 403, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 404, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 405, access: Deny, sourceAddressPrefix: '*'}
    - name: n3
      protocol: TCP
      backendPort: 3
      frontendPortRangeStart: 3000
      frontendPortRangeEnd: 3099
      networkSecurityGroupRules:
        - {priority: 601, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 602, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 603, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 604, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 605, access: Deny, sourceAddressPrefix: '*'}
    - name: n4
      protocol: TCP
      backendPort: 4
      frontendPortRangeStart: 4000
      frontendPortRangeEnd: 4099
      networkSecurityGroupRules:
        - {priority: 801, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 802, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 803, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 804, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 805, access: Deny, sourceAddressPrefix: '*'}
    - name: n5
      protocol: TCP
      backendPort: 5
      frontendPortRangeStart: 5000
      frontendPortRangeEnd: 5099
      networkSecurityGroupRules:
        - {priority: 1001, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 1002, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 1003, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 1004, access: Deny, sourceAddressPrefix: '*'}
        - {priority: 1005, access: Deny, sourceAddressPrefix: '*'}

- rule: nsg-priority-range
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort: 22
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].networkSecurityGroupRules
  trips: [{priority: 149, access: Deny, sourceAddressPrefix: '*'}]
  passes: [{priority: 150, access: Deny, sourceAddressPrefix: '*'}]
  at: '[0].priority'

- rule: nsg-priority-range
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort: 22
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].networkSecurityGroupRules
  trips: [{priority: 4097, access: Deny, sourceAddressPrefix: '*'}]
  passes: [{priority: 4096, access: Deny, sourceAddressPrefix: '*'}]
  at: '[0].priority'

- rule: nsg-priority-unique
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools:
      - name: n1
        protocol: TCP
        backendPort: 1
        frontendPortRangeStart: 1000
        frontendPortRangeEnd: 1099
        networkSecurityGroupRules: [{priority: 201, access: Deny, sourceAddressPrefix: '*'}]
      - name: n2
        protocol: TCP
        backendPort: 2
        frontendPortRangeStart: 2000
        frontendPortRangeEnd: 2099
        networkSecurityGroupRules: [{priority: 401, access: Deny, sourceAddressPrefix: '*'}]
  field: networkConfiguration.endpointConfiguration.inboundNatPools[1].networkSecurityGroupRules[0].priority
  trips: 201
  passes: 401

- rule: nsg-source-address-format
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort: 22
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].networkSecurityGroupRules
  trips: [{priority: 200, access: Deny, sourceAddressPrefix: 10.0.0.256}]
  passes: [{priority: 200, access: Deny, sourceAddressPrefix: 10.0.0.255}]
  at: '[0].sourceAddressPrefix'

- rule: nsg-source-address-format
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort: 22
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].networkSecurityGroupRules
  trips: [{priority: 200, access: Deny, sourceAddressPrefix: 10.0.0.0/33}]
  passes: [{priority: 200, access: Deny, sourceAddressPrefix: 10.0.0.0/32}]
  at: '[0].sourceAddressPrefix'

- rule: nsg-source-address-format
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort: 22
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].networkSecurityGroupRules
  trips: [{priority: 200, access: Deny, sourceAddressPrefix: 10.0.0}]
  passes: [{priority: 200, access: Deny, sourceAddressPrefix: Storage.WestEurope}]
  at: '[0].sourceAddressPrefix'

- rule: nsg-source-address-format
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort: 22
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].networkSecurityGroupRules
  trips: [{priority: 200, access: Deny, sourceAddressPrefix: '10.0.0.1,10.0.0.2'}]
  passes: [{priority: 200, access: Deny, sourceAddressPrefix: '2001:db8::/32'}]
  at: '[0].sourceAddressPrefix'

- rule: nsg-source-address-format
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort: 22
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].networkSecurityGroupRules
  trips: [{priority: 200, access: Deny, sourceAddressPrefix: ''}]
  passes: [{priority: 200, access: Deny, sourceAddressPrefix: '*'}]
  at: '[0].sourceAddressPrefix'

- rule: nsg-source-port-format
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort: 22
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].networkSecurityGroupRules
  trips: [{priority: 200, access: Deny, sourceAddressPrefix: '*', sourcePortRanges: ['65536']}]
  passes: [{priority: 200, access: Deny, sourceAddressPrefix: '*', sourcePortRanges: ['65535']}]
  at: '[0].sourcePortRanges[0]'

- rule: nsg-source-port-format
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort: 22
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].networkSecurityGroupRules
  trips: [{priority: 200, access: Deny, sourceAddressPrefix: '*', sourcePortRanges: [9-8]}]
  passes: [{priority: 200, access: Deny, sourceAddressPrefix: '*', sourcePortRanges: [0-0]}]
  at: '[0].sourcePortRanges[0]'

- rule: nsg-source-port-format
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort: 22
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].networkSecurityGroupRules
  trips: [{priority: 200, access: Deny, sourceAddressPrefix: '*', sourcePortRanges: ['-1']}]
  passes: [{priority: 200, access: Deny, sourceAddressPrefix: '*', sourcePortRanges: ['*']}]
  at: '[0].sourcePortRanges[0]'

- rule: nsg-source-port-overlap
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort: 22
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].networkSecurityGroupRules
  trips: [{priority: 200, access: Deny, sourceAddressPrefix: '*', sourcePortRanges: ['9', '3', 1-9]}]
  passes: [{priority: 200, access: Deny, sourceAddressPrefix: '*', sourcePortRanges: ['10', '0', 1-9]}]
  at: '[0].sourcePortRanges[0]'

- rule: nsg-source-port-overlap
  base: nat
  given:
    networkConfiguration.endpointConfiguration.inboundNatPools[0].backendPort: 22
  field: networkConfiguration.endpointConfiguration.inboundNatPools[0].networkSecurityGroupRules
  trips: [{priority: 200, access: Deny, sourceAddressPrefix: '*', sourcePortRanges: ['*', '80']}]
  passes: [{priority: 200, access: Deny, sourceAddressPrefix: '*', sourcePortRanges: ['*']}]
  at: '[0].sourcePortRanges[1]'
