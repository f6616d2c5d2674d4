@export()
type size = 'Standard_D2s_v5' | 'Standard_D4s_v5'
@export()
var image = { publisher: 'canonical', offer: 'ubuntu-24_04-lts', sku: 'server' }
@export()
func label(a string, b int) string => '${a}-${b}'
@export()
type extras = { note: string? }?
