using none
param text = 'shared'
