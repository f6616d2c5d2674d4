# An auto-upgrade profile.

- rule: profile-name-format
  base: profile
  field: autoUpgradeProfileName
  trips: P
  passes: p
  only: v20260601

- rule: profile-target-version
  base: profile
  field: channel
  trips: TargetKubernetesVersion
  passes: Rapid
  at: targetKubernetesVersion
  only: v20260601

- rule: profile-target-version
  base: profile
  given:
    channel: TargetKubernetesVersion
    targetKubernetesVersion: '1.30'
  field: channel
  trips: Rapid
  passes: SecurityPatch
  at: targetKubernetesVersion
  only: v20260601
  stillWarns: [enum-value-known]

- rule: profile-target-version-format
  base: profile
  given:
    channel: TargetKubernetesVersion
  field: targetKubernetesVersion
  trips: 1.30.2
  passes: '1.30'
  only: v20260601

- rule: profile-long-term-support
  base: profile
  field: longTermSupport
  trips: true
  passes: false
  only: v20260601

- rule: run-strategy-id-format
  base: profile
  field: updateStrategyId
  trips: s
  passes: /subscriptions/sub/resourceGroups/rg/providers/Microsoft.ContainerService/fleets/fleet/updateStrategies/s
  only: v20260601
