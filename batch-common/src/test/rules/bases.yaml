# The arguments that the cases start from. docs/architecture.md describes a case.

linux:
  type: PoolArgs
  json:
    resourceGroupName: rg
    accountName: account
    poolName: pool
    vmSize: Standard_D64s_v5
    deploymentConfiguration:
      virtualMachineConfiguration:
        imageReference: {publisher: canonical, offer: ubuntu, sku: '24'}
        nodeAgentSkuId: batch.node.ubuntu 24.04

windows:
  type: PoolArgs
  json:
    resourceGroupName: rg
    accountName: account
    poolName: pool
    vmSize: Standard_D64s_v5
    deploymentConfiguration:
      virtualMachineConfiguration:
        imageReference: {publisher: MicrosoftWindowsServer, offer: ubuntu, sku: '24'}
        nodeAgentSkuId: batch.node.windows amd64

own-addresses:
  type: PoolArgs
  json:
    resourceGroupName: rg
    accountName: account
    poolName: pool
    vmSize: Standard_D64s_v5
    deploymentConfiguration:
      virtualMachineConfiguration:
        imageReference: {publisher: canonical, offer: ubuntu, sku: '24'}
        nodeAgentSkuId: batch.node.ubuntu 24.04
    networkConfiguration:
      publicIPAddressConfiguration:
        provision: UserManaged
        ipAddressIds: [/subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/publicIPAddresses/ip]
      subnetId: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/v/subnets/s

nat:
  type: PoolArgs
  json:
    resourceGroupName: rg
    accountName: account
    poolName: pool
    vmSize: Standard_D64s_v5
    deploymentConfiguration:
      virtualMachineConfiguration:
        imageReference: {publisher: canonical, offer: ubuntu, sku: '24'}
        nodeAgentSkuId: batch.node.ubuntu 24.04
    networkConfiguration:
      endpointConfiguration:
        inboundNatPools: [{name: n, protocol: TCP, backendPort: 80, frontendPortRangeStart: 1000, frontendPortRangeEnd: 1099}]

customer-key:
  type: PoolArgs
  json:
    resourceGroupName: rg
    accountName: account
    poolName: pool
    vmSize: Standard_D64s_v5
    deploymentConfiguration:
      virtualMachineConfiguration:
        imageReference: {publisher: MicrosoftWindowsServer, offer: ubuntu, sku: '24'}
        nodeAgentSkuId: batch.node.windows amd64
        diskEncryptionConfiguration: {targets: [OsDisk], customerManagedKey: {keyUrl: 'https://vault.example/keys/disk/1'}}
    identity:
      type: UserAssigned
      userAssignedIdentities: [/subscriptions/sub/resourceGroups/rg/providers/Microsoft.ManagedIdentity/userAssignedIdentities/i]
