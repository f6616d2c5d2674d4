param stem string
output poolName string = '${stem}-pool'
output slots int = 2
