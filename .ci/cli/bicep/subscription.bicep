targetScope = 'subscription'
resource rg 'Microsoft.Resources/resourceGroups@2022-09-01' = { name: 'made', location: 'westeurope' }
module m 'poolmod.bicep' = { name: 'm', scope: rg, params: { name: 'p${uniqueString(rg.id)}' } }
