var vmc = { virtualMachineConfiguration: { imageReference: { publisher: 'canonical', offer: 'ubuntu-24_04-lts', sku: 'server' }, nodeAgentSkuId: 'batch.node.ubuntu 24.04' } }
resource one 'Microsoft.Batch/batchAccounts/pools@2024-02-01' = {
  name: 'acct/one'
  properties: {
    vmSize: 'Standard_D2s_v5'
    deploymentConfiguration: vmc
    scaleSettings: {
      autoScale: {
        formula: '''
$TargetDedicatedNodes = 1;
'''
        evaluationInterval: 'PT1M'
      }
    }
    taskSlotsPerNode: 0
  }
}
