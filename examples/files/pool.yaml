name: workers
properties:
  vmSize: Standard_D2s_v5
  deploymentConfiguration:
    virtualMachineConfiguration:
      imageReference: { publisher: canonical, offer: ubuntu-24_04-lts, sku: server }
      nodeAgentSkuId: batch.node.ubuntu 24.04
  scaleSettings:
    fixedScale:
      targetDedicatedNodes: 3
