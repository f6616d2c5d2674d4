param names array = ['a']
var vmc = { virtualMachineConfiguration: { imageReference: { publisher: 'canonical', offer: 'ubuntu-24_04-lts', sku: 'server' }, nodeAgentSkuId: 'batch.node.ubuntu 24.04' } }
resource many 'Microsoft.Batch/batchAccounts/pools@2024-02-01' = [
  for n in names: {
    name: 'acct/${n}'
    properties: {
      vmSize: 'Standard_D2s_v5'
      deploymentConfiguration: vmc
      taskSlotsPerNode: 0
    }
  }
]
