param name string
param slots int = 1
param note string?
resource p 'Microsoft.Batch/batchAccounts/pools@2024-02-01' = {
  name: 'acct/${name}'
  properties: {
    vmSize: 'Standard_D2s_v5'
    taskSlotsPerNode: slots
    displayName: note ?? resourceGroup().name
    deploymentConfiguration: { virtualMachineConfiguration: { imageReference: { publisher: 'canonical', offer: 'ubuntu-24_04-lts', sku: 'server' }, nodeAgentSkuId: 'batch.node.ubuntu 24.04' } }
  }
}
