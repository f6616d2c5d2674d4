param names array = ['a', 'b']
var vmc = { virtualMachineConfiguration: { imageReference: { publisher: 'canonical', offer: 'ubuntu-24_04-lts', sku: 'server' }, nodeAgentSkuId: 'batch.node.ubuntu 24.04' } }
param first string = 'one'
resource one 'Microsoft.Batch/batchAccounts/pools@2024-02-01' = {
  name: 'acct/${first}'
  properties: {
    vmSize: 'Standard_D2s_v5'
    deploymentConfiguration: vmc
    taskSlotsPerNode: 0
  }
}
resource two 'Microsoft.Batch/batchAccounts/pools@2024-02-01' = {
  name: 'acct/two'
  properties: {
    vmSize: 'Standard_D2s_v5'
    deploymentConfiguration: vmc
    taskSlotsPerNode: 0
  }
}
