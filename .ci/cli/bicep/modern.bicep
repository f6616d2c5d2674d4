import { size, image, label, extras } from 'lib.bicep'
param vm size = 'Standard_D2s_v5'
param more extras
param note string?
param zones array = ['a', 'b']
param flag bool = true
var base = { vmSize: vm, deploymentConfiguration: { virtualMachineConfiguration: { imageReference: image, nodeAgentSkuId: 'batch.node.ubuntu 24.04' } } }
resource acct 'Microsoft.Batch/batchAccounts@2024-02-01' existing = { name: 'acct' }
resource net 'Microsoft.Network/virtualNetworks@2023-04-01' existing = {
  name: 'net'
  scope: resourceGroup('shared')
  resource sub 'subnets' existing = { name: 'nodes' }
}
resource own 'Microsoft.Network/virtualNetworks@2023-04-01' = {
  name: 'own'
  location: 'westeurope'
  properties: { subnets: [{ name: 's', properties: { addressPrefix: '10.0.0.0/24' } }] }
}
resource mi 'Microsoft.ManagedIdentity/userAssignedIdentities@2023-01-31' = { name: 'mi', location: 'westeurope' }
module n 'names.bicep' = { name: 'n', params: { stem: 'x' } }
resource spread 'Microsoft.Batch/batchAccounts/pools@2024-02-01' = {
  parent: acct
  name: 'spread'
  identity: { type: 'UserAssigned', userAssignedIdentities: { '${mi.id}': {} } }
  properties: {
    ...base
    displayName: note ?? label('r', 2)
    networkConfiguration: { subnetId: net::sub.id }
    metadata: [...map(zones, (z, i) => { name: 'z${i}', value: z }), { name: 'list', value: '${zones}' }, { name: 'flag', value: '${flag}' }, { name: 'eq', value: string('A' =~ 'a') }, { name: 'n', value: '${mi.name} ${mi.type} ${mi.apiVersion} ${acct.name}' }]
  }
}
resource each 'Microsoft.Batch/batchAccounts/pools@2024-02-01' = {
  parent: acct
  name: 'unres'
  properties: {
    ...base
    taskSlotsPerNode: n.outputs.slots
    networkConfiguration: { subnetId: own.properties.subnets[0].id }
    metadata: [
      { name: 'nullable', value: more.?note ?? 'none' }
      { name: 'env', value: 'https://s.blob.${environment().suffixes.storage}' }
      { name: 'loc', value: mi.location }
      { name: 'client', value: mi.properties.clientId }
      { name: 'sib', value: spread.properties.vmSize }
      { name: 'dep', value: deployment().name }
    ]
  }
}
module m 'poolmod.bicep' = [for (z, i) in zones: if (i == 0) { name: 'm${z}', scope: resourceGroup('other'), params: { name: 'mod${z}', slots: 0, note: flag ? note : 'n' } }]
