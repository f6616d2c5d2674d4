resource old 'Microsoft.Batch/batchAccounts/pools@2024-02-01' existing = { name: 'acct/old' }
resource mine 'Microsoft.Batch/batchAccounts/pools@2024-02-01' = {
  name: 'acct/mine'
  properties: {
    vmSize: 'Standard_D2s_v5'
    taskSlotsPerNode: 1
    deploymentConfiguration: { virtualMachineConfiguration: { imageReference: { publisher: 'canonical', offer: 'ubuntu-24_04-lts', sku: 'server' }, nodeAgentSkuId: 'batch.node.ubuntu 24.04' } }
  }
}
module m 'poolmod.bicep' = { name: 'm', params: { name: 'theirs', slots: 0 } }
