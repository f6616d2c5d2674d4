# What is on the table of ends of life, each beside a value that is not.

- rule: node-agent-retired
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.nodeAgentSkuId
  trips: batch.node.ubuntu 22.04
  passes: batch.node.ubuntu 24.04

- rule: node-agent-retired
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.nodeAgentSkuId
  trips: batch.node.ubuntu 18.04
  passes: batch.node.ubuntu 24.04

- rule: node-agent-retired
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.nodeAgentSkuId
  trips: batch.node.centos 7
  passes: batch.node.ubuntu 24.04

- rule: node-agent-retired
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.nodeAgentSkuId
  trips: batch.node.debian 10
  passes: batch.node.debian 12

- rule: node-agent-retired
  base: linux
  field: deploymentConfiguration.virtualMachineConfiguration.nodeAgentSkuId
  trips: batch.node.mariner 2.0
  passes: batch.node.ubuntu 24.04

- rule: image-retired
  base: windows
  given:
    deploymentConfiguration.virtualMachineConfiguration.imageReference.offer: WindowsServer
  field: deploymentConfiguration.virtualMachineConfiguration.imageReference.sku
  trips: '2016-datacenter'
  passes: '2022-datacenter'

- rule: image-retired
  base: windows
  given:
    deploymentConfiguration.virtualMachineConfiguration.imageReference.offer: WindowsServer
  field: deploymentConfiguration.virtualMachineConfiguration.imageReference.sku
  trips: '2012-R2-Datacenter'
  passes: '2022-datacenter'

- rule: image-retired
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.imageReference.publisher: almalinux
    deploymentConfiguration.virtualMachineConfiguration.imageReference.sku: '8-gen1'
    deploymentConfiguration.virtualMachineConfiguration.nodeAgentSkuId: batch.node.el 8
  field: deploymentConfiguration.virtualMachineConfiguration.imageReference.offer
  trips: almalinux
  passes: almalinux-x86_64
  at: deploymentConfiguration.virtualMachineConfiguration.imageReference.sku

- rule: vm-size-retired
  base: linux
  field: vmSize
  trips: Standard_A1
  passes: Standard_A1_v2

- rule: vm-size-retired
  base: linux
  field: vmSize
  trips: Basic_A2
  passes: Standard_A2m_v2

- rule: vm-size-retired
  base: linux
  field: vmSize
  trips: Standard_NC6s_v3
  passes: Standard_NC8as_T4_v3

- rule: vm-size-retired
  base: linux
  field: vmSize
  trips: STANDARD_D4
  passes: Standard_D4_v3

- rule: vm-size-retired
  base: linux
  field: vmSize
  trips: Standard_DS13-4_v2
  passes: Standard_DC2s_v2

- rule: vm-size-retired
  base: linux
  field: vmSize
  trips: Standard_L8s
  passes: Standard_L8s_v3

- rule: vm-size-retired
  base: linux
  field: vmSize
  trips: Standard_HB120rs_v2
  passes: Standard_HB120rs_v3

- rule: vm-size-retired
  base: linux
  field: vmSize
  trips: Standard_HC44rs
  passes: Standard_HX176rs

- rule: deallocation-option-retired
  base: linux
  given:
    scaleSettings.fixedScale.targetDedicatedNodes: 1
  field: scaleSettings.fixedScale.nodeDeallocationOption
  trips: RetainedData
  passes: TaskCompletion
