module m 'broken.bicep' = { name: 'm', params: { a: 'a' } }
