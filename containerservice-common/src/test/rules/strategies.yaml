# A strategy, with its stages and groups.

- rule: fleet-name-format
  base: strategy
  field: fleetName
  trips: f-
  passes: f

- rule: strategy-name-format
  base: strategy
  field: updateStrategyName
  trips: <51 x>
  passes: <50 x>

- rule: strategy-stages-not-empty
  base: strategy
  field: strategy.stages
  trips: null
  passes: [{name: s, groups: [{name: g}]}]

- rule: stage-name-format
  base: strategy
  field: strategy.stages
  trips: [{name: <51 x>, groups: [{name: g}]}]
  passes: [{name: <50 x>, groups: [{name: g}]}]
  at: '[0].name'

- rule: stage-name-unique
  base: strategy
  field: strategy.stages
  trips: [{name: a, groups: [{name: a}]}, {name: a, groups: [{name: b}]}]
  passes: [{name: a, groups: [{name: a}]}, {name: b, groups: [{name: b}]}]
  at: '[1].name'

- rule: stage-wait-non-negative
  base: strategy
  field: strategy.stages
  trips: [{name: s, groups: [{name: g}], afterStageWaitInSeconds: -1}]
  passes: [{name: s, groups: [{name: g}], afterStageWaitInSeconds: 0}]
  at: '[0].afterStageWaitInSeconds'

- rule: stage-group-count
  base: strategy
  field: strategy.stages
  trips: [{name: s, groups: {times: 51, from: 0, item: {name: g#}}}]
  passes: [{name: s, groups: {times: 50, from: 0, item: {name: g#}}}]
  at: '[0].groups'

- rule: group-name-format
  base: strategy
  field: strategy.stages
  trips: [{name: s, groups: [{name: <51 x>}]}]
  passes: [{name: s, groups: [{name: <50 x>}]}]
  at: '[0].groups[0].name'

- rule: group-name-unique
  base: strategy
  field: strategy.stages
  trips: [{name: a, groups: [{name: a}]}, {name: b, groups: [{name: a}]}]
  passes: [{name: a, groups: [{name: a}]}, {name: b, groups: [{name: b}]}]
  at: '[1].groups[0].name'
