# What is set up on each node: the start task, containers, users, mounts, packages and certificates.

- rule: start-task-command-required
  base: linux
  field: startTask
  trips: {waitForSuccess: true}
  passes: {}
  at: .commandLine
  inPatches: false

- rule: start-task-needs-shell
  base: linux
  field: startTask.commandLine
  trips: ./a.sh && ./b.sh
  passes: /bin/sh -c ./a.sh && ./b.sh

- rule: start-task-needs-shell
  base: linux
  field: startTask.commandLine
  trips: echo $HOME
  passes: sudo bash -c "echo $HOME"

- rule: start-task-needs-shell
  base: linux
  field: startTask.commandLine
  trips: ls | wc
  passes: grep "a|b" file

- rule: start-task-needs-shell
  base: linux
  field: startTask.commandLine
  trips: dir %AZ_BATCH_NODE_ROOT_DIR%
  passes: CMD.exe /c dir %AZ_BATCH_NODE_ROOT_DIR%

- rule: start-task-retry-range
  base: linux
  given:
    startTask.commandLine: run
  field: startTask.maxTaskRetryCount
  trips: -2
  passes: -1

- rule: start-task-retry-unlimited
  base: linux
  given:
    startTask.commandLine: run
  field: startTask.maxTaskRetryCount
  trips: -1
  passes: 0

- rule: start-task-size
  base: linux
  field: startTask.commandLine
  trips: <32769 x>
  passes: <32768 x>
  at: startTask

- rule: environment-name-unique
  base: linux
  given:
    startTask: {commandLine: run, environmentSettings: [{name: A}, {name: a}]}
  field: startTask.environmentSettings[1].name
  trips: A
  passes: a

- rule: resource-file-count
  base: linux
  given:
    startTask.commandLine: run
  field: startTask.resourceFiles
  trips: {times: 101, item: {storageContainerUrl: u}}
  passes: {times: 100, item: {storageContainerUrl: u}}

- rule: resource-file-exactly-one-source
  base: linux
  given:
    startTask.commandLine: run
  field: startTask.resourceFiles
  trips: [{autoStorageContainerName: c, storageContainerUrl: u}]
  passes: [{autoStorageContainerName: c, httpUrl: ''}]
  at: '[0]'

- rule: resource-file-exactly-one-source
  base: linux
  given:
    startTask.commandLine: run
  field: startTask.resourceFiles
  trips: [{filePath: f}]
  passes: [{autoStorageContainerName: c, filePath: f}]
  at: '[0]'
  inPatches: false

- rule: resource-file-path-required
  base: linux
  given:
    startTask.commandLine: run
  field: startTask.resourceFiles
  trips: [{httpUrl: u}]
  passes: [{httpUrl: u, filePath: f}]
  at: '[0].filePath'
  inPatches: false

- rule: resource-file-path-escapes
  base: linux
  given:
    startTask: {commandLine: run, resourceFiles: [{autoStorageContainerName: c, filePath: a/../..b}]}
  field: startTask.resourceFiles[0].filePath
  trips: a/./../../b
  passes: a/../..b

- rule: resource-file-path-escapes
  base: windows
  given:
    startTask: {commandLine: run, resourceFiles: [{autoStorageContainerName: c, filePath: 'c:\b'}]}
  field: startTask.resourceFiles[0].filePath
  trips: ..\b
  passes: 'c:\b'

- rule: resource-file-blob-prefix
  base: linux
  given:
    startTask.commandLine: run
  field: startTask.resourceFiles
  trips: [{httpUrl: u, filePath: f, blobPrefix: b}]
  passes: [{autoStorageContainerName: c, blobPrefix: b}]
  at: '[0].blobPrefix'

- rule: resource-file-mode-format
  base: linux
  given:
    startTask: {commandLine: run, resourceFiles: [{autoStorageContainerName: c, fileMode: '777'}]}
  field: startTask.resourceFiles[0].fileMode
  trips: 0778
  passes: '777'

- rule: resource-file-mode-on-windows
  base: windows
  given:
    startTask: {commandLine: run, resourceFiles: [{autoStorageContainerName: c, fileMode: ''}]}
  field: startTask.resourceFiles[0].fileMode
  trips: '777'
  passes: ''

- rule: identity-id-format
  base: linux
  given:
    startTask.commandLine: run
  field: startTask.resourceFiles
  trips: [{autoStorageContainerName: c, identityReference: {resourceId: nodes}}]
  passes:
    - autoStorageContainerName: c
      identityReference:
        resourceId: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.ManagedIdentity/userAssignedIdentities/nodes
  at: '[0].identityReference.resourceId'

- rule: identity-reference-assigned
  base: linux
  given:
    startTask:
      commandLine: run
      resourceFiles:
        - autoStorageContainerName: c
          identityReference:
            resourceId: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.ManagedIdentity/userAssignedIdentities/nodes
  field: identity
  trips: null
  passes:
    type: UserAssigned
    userAssignedIdentities:
      - /SUBSCRIPTIONS/SUB/RESOURCEGROUPS/RG/PROVIDERS/MICROSOFT.MANAGEDIDENTITY/USERASSIGNEDIDENTITIES/NODES
  at: startTask.resourceFiles[0].identityReference.resourceId
  inPatches: false

- rule: container-task-needs-container-pool
  base: linux
  given:
    startTask: {commandLine: run, containerSettings: {imageName: i}}
  field: deploymentConfiguration.virtualMachineConfiguration.containerConfiguration
  trips: null
  passes: {type: DockerCompatible}
  at: startTask.containerSettings
  inPatches: false

- rule: registry-credentials-paired
  base: linux
  given:
    startTask: {commandLine: run, containerSettings: {imageName: i}}
  field: startTask.containerSettings.registry
  trips: {username: u}
  passes: {username: u, password: p}
  inPatches: false

- rule: registry-credentials-paired
  base: linux
  given:
    deploymentConfiguration.virtualMachineConfiguration.containerConfiguration.type: DockerCompatible
  field: deploymentConfiguration.virtualMachineConfiguration.containerConfiguration.containerRegistries
  trips:
    - username: u
      password: p
      identityReference:
        resourceId: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.ManagedIdentity/userAssignedIdentities/nodes
  passes:
    - username: ''
      password: ''
      identityReference:
        resourceId: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.ManagedIdentity/userAssignedIdentities/nodes
  at: '[0]'

- rule: user-identity-exactly-one
  base: linux
  given:
    startTask.commandLine: run
  field: startTask.userIdentity
  trips: {userName: u, autoUser: {}}
  passes: {userName: '', autoUser: {}}

- rule: user-identity-name-declared
  base: linux
  given:
    startTask.commandLine: run
    userAccounts: [{name: u, password: p}]
  field: startTask.userIdentity.userName
  trips: v
  passes: u
  inPatches: false

- rule: user-name-length
  base: linux
  field: userAccounts
  trips: [{password: p, name: <21 x>}]
  passes: [{password: p, name: <20 x>}]
  at: '[0].name'

- rule: user-name-unique
  base: linux
  field: userAccounts
  trips: [{password: p, name: u}, {password: p, name: u}]
  passes: [{password: p, name: u1}, {password: p, name: u2}]
  at: '[1].name'

- rule: user-uid-gid-together
  base: linux
  given:
    userAccounts: [{name: u, password: p, linuxUserConfiguration: {uid: 1, gid: 1}}]
  field: userAccounts[0].linuxUserConfiguration
  trips: {uid: 1}
  passes: {uid: 1, gid: 1}
  inPatches: false

- rule: windows-user-on-linux
  base: linux
  field: userAccounts
  trips: [{name: u, password: p, windowsUserConfiguration: {loginMode: Batch}}]
  passes: [{name: u, password: p, linuxUserConfiguration: {}}]
  at: '[0].windowsUserConfiguration'

- rule: linux-user-on-windows
  base: windows
  field: userAccounts
  trips: [{name: u, password: p, linuxUserConfiguration: {uid: 1}}]
  passes: [{name: u, password: p, windowsUserConfiguration: {}}]
  at: '[0].linuxUserConfiguration'

- rule: ssh-key-not-encrypted
  base: linux
  given:
    userAccounts: [{name: u, password: p, linuxUserConfiguration: {sshPrivateKey: MIIEow}}]
  field: userAccounts[0].linuxUserConfiguration.sshPrivateKey
  trips: 'Proc-Type: 4,ENCRYPTED'
  passes: MIIEow

- rule: ssh-key-not-encrypted
  base: linux
  given:
    userAccounts: [{name: u, password: p, linuxUserConfiguration: {sshPrivateKey: b3BlbnNzaC1rZXktdjEAAAAABG5vbmUAAAAE}}]
  field: userAccounts[0].linuxUserConfiguration.sshPrivateKey
  trips: b3BlbnNzaC1rZXktdjEAAAAACmFlczI1Ni1jdHI
  passes: b3BlbnNzaC1rZXktdjEAAAAABG5vbmUAAAAE

- rule: ssh-key-needs-inter-node
  base: linux
  given:
    userAccounts: [{name: u, password: p, linuxUserConfiguration: {sshPrivateKey: k}}]
  field: interNodeCommunication
  trips: null
  passes: Enabled
  at: userAccounts[0].linuxUserConfiguration.sshPrivateKey
  inPatches: false

- rule: mount-count
  base: linux
  field: mountConfiguration
  trips: {times: 11, item: {nfsMountConfiguration: {source: s, relativeMountPath: p#}}}
  passes: {times: 10, item: {nfsMountConfiguration: {source: s, relativeMountPath: p#}}}

- rule: mount-exactly-one-kind
  base: linux
  field: mountConfiguration
  trips: [{}]
  passes: [{nfsMountConfiguration: {source: s, relativeMountPath: p1}}]
  at: '[0]'
  inPatches: false

- rule: mount-path-unique
  base: linux
  field: mountConfiguration
  trips: [{nfsMountConfiguration: {source: s, relativeMountPath: p}}, {nfsMountConfiguration: {source: s, relativeMountPath: p}}]
  passes:
    - {nfsMountConfiguration: {source: s, relativeMountPath: p1}}
    - {nfsMountConfiguration: {source: s, relativeMountPath: p2}}
  at: '[1].nfsMountConfiguration.relativeMountPath'

- rule: blob-mount-exactly-one-credential
  base: linux
  field: mountConfiguration
  trips:
    - azureBlobFileSystemConfiguration:
        accountName: a
        containerName: c
        relativeMountPath: p
        sasKey: s
        identityReference:
          resourceId: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.ManagedIdentity/userAssignedIdentities/nodes
  passes:
    - azureBlobFileSystemConfiguration:
        accountName: a
        containerName: c
        relativeMountPath: p
        sasKey: s
        accountKey: ''
        identityReference: {}
  at: '[0].azureBlobFileSystemConfiguration'

- rule: blob-mount-on-windows
  base: windows
  field: mountConfiguration
  trips: [{azureBlobFileSystemConfiguration: {accountName: a, containerName: c, relativeMountPath: p, sasKey: s}}]
  passes:
    - {azureFileShareConfiguration: {accountName: a, accountKey: k, relativeMountPath: p, azureFileUrl: 'https://a.example/s'}}
  at: '[0].azureBlobFileSystemConfiguration'

- rule: file-share-url-format
  base: linux
  given:
    mountConfiguration:
      - {azureFileShareConfiguration: {accountName: a, accountKey: k, relativeMountPath: p, azureFileUrl: 'https://a.example/s'}}
  field: mountConfiguration[0].azureFileShareConfiguration.azureFileUrl
  trips: //a.example/s
  passes: 'https://a.example/s'

- rule: application-package-count
  base: linux
  field: applicationPackages
  trips:
    times: 11
    item: {id: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Batch/batchAccounts/account/applications/a#, version: '1'}
  passes:
    times: 10
    item: {id: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Batch/batchAccounts/account/applications/a#, version: '1'}

- rule: application-package-id-format
  base: linux
  field: applicationPackages
  trips: [{id: a, version: '1'}]
  passes:
    - {id: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Batch/batchAccounts/account/applications/a1, version: '1'}
  at: '[0].id'

- rule: application-package-same-account
  base: linux
  field: applicationPackages
  trips: [{id: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Batch/batchAccounts/other/applications/a1, version: '1'}]
  passes:
    - {id: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Batch/batchAccounts/ACCOUNT/applications/a1, version: '1'}
  at: '[0].id'
  inPatches: false

- rule: application-package-same-account
  base: linux
  field: applicationPackages
  trips:
    - {id: /subscriptions/other/resourceGroups/rg/providers/Microsoft.Batch/batchAccounts/account/applications/a1, version: '1'}
  passes:
    - {id: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Batch/batchAccounts/account/applications/a1, version: '1'}
  at: '[0].id'
  inPatches: false

- rule: application-package-no-version
  base: linux
  field: applicationPackages
  trips: [{id: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Batch/batchAccounts/account/applications/a}]
  passes: [{id: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Batch/batchAccounts/account/applications/a/versions/1}]
  at: '[0].version'
  inPatches: false

- rule: application-licenses-used
  base: linux
  field: applicationLicenses
  trips: [maya]
  passes: []
  only: v20240701

- rule: certificates-deprecated
  base: linux
  field: certificates
  trips: [{id: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Batch/batchAccounts/account/certificates/sha1-0a}]
  passes: []
  only: v20240701

- rule: certificate-same-account
  base: linux
  field: certificates
  trips: [{id: /subscriptions/sub/resourceGroups/other/providers/Microsoft.Batch/batchAccounts/account/certificates/sha1-0a}]
  passes: [{id: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Batch/batchAccounts/account/certificates/sha1-0a}]
  at: '[0].id'
  inPatches: false
  only: v20240701

- rule: certificate-same-account
  base: linux
  field: certificates
  trips: [{id: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Batch/batchAccounts/account/certificates/0a}]
  passes: [{id: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Batch/batchAccounts/account/certificates/sha1-0a}]
  at: '[0].id'
  only: v20240701

- rule: certificate-store-on-linux
  base: linux
  given:
    certificates:
      - id: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.Batch/batchAccounts/account/certificates/sha1-0a
        storeName: ''
  field: certificates[0].storeName
  trips: My
  passes: ''
  at: certificates[0]
  only: v20240701

- rule: start-task-needs-quotes
  base: linux
  field: startTask.commandLine
  trips: '/bin/bash -c apt-get update && apt-get install -y jq'
  passes: '/bin/bash -c "apt-get update && apt-get install -y jq"'

- rule: start-task-needs-quotes
  base: linux
  field: startTask.commandLine
  trips: sh -e -c echo ready
  passes: sh -e -c ./setup.sh

- rule: start-task-for-other-os
  base: windows
  field: startTask.commandLine
  trips: /bin/sh -c 'echo ready'
  passes: bash -c 'echo ready'

- rule: start-task-for-other-os
  base: linux
  field: startTask.commandLine
  trips: CMD.exe /c echo ready
  passes: cmdtool /c echo ready

- rule: start-task-for-other-os
  base: linux
  field: startTask.commandLine
  trips: powershell -File setup.ps1
  passes: pwsh -File setup.ps1

- rule: start-task-for-other-os
  base: linux
  field: startTask.commandLine
  trips: '"C:\Program Files\setup.exe" /quiet'
  passes: /opt/setup C:\data

- rule: start-task-needs-admin
  base: linux
  field: startTask.commandLine
  trips: '/bin/bash -c "sudo apt-get install -y jq"'
  passes: '/bin/bash -c "echo no sudo here"'

- rule: start-task-needs-admin
  base: linux
  given:
    startTask.commandLine: 'sh -c ''cd /opt && sudo make install'''
  field: startTask.userIdentity.autoUser.elevationLevel
  trips: NonAdmin
  passes: Admin
  at: startTask.commandLine

- rule: start-task-needs-admin
  base: linux
  given:
    startTask.commandLine: sudo make install
    startTask.userIdentity.userName: ops
  field: userAccounts
  trips: [{"name": "ops", "password": "p"}]
  passes: [{"name": "ops", "password": "p", "elevationLevel": "Admin"}]
  at: startTask.commandLine

- rule: mount-options-for-other-os
  base: linux
  field: mountConfiguration
  trips: [{"azureFileShareConfiguration": {"accountName": "a", "accountKey": "k", "azureFileUrl": "https://a.file.core.windows.net/s", "relativeMountPath": "s", "mountOptions": "/persistent:Yes"}}]
  passes: [{"azureFileShareConfiguration": {"accountName": "a", "accountKey": "k", "azureFileUrl": "https://a.file.core.windows.net/s", "relativeMountPath": "s", "mountOptions": "-o vers=3.0"}}]
  at: '[0].azureFileShareConfiguration.mountOptions'

- rule: mount-options-for-other-os
  base: windows
  field: mountConfiguration
  trips: [{"azureFileShareConfiguration": {"accountName": "a", "accountKey": "k", "azureFileUrl": "https://a.file.core.windows.net/s", "relativeMountPath": "s", "mountOptions": "-o vers=3.0"}}]
  passes: [{"azureFileShareConfiguration": {"accountName": "a", "accountKey": "k", "azureFileUrl": "https://a.file.core.windows.net/s", "relativeMountPath": "s", "mountOptions": "/persistent:Yes"}}]
  at: '[0].azureFileShareConfiguration.mountOptions'
