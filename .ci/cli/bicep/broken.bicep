param a string

resource p 'Microsoft.Batch/batchAccounts/pools@2024-02-01' = {
  name: 'a/b'
  properties: { vmSize: nosuch }
}
