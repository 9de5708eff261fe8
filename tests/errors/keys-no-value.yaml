extends: chess
pieces:
  X: null
zones:
  last-rnak: null
claims:
#> keys-no-value.yaml:3:3: warning: there is no `X` for this null to remove [nothing-to-remove]
#>     3 |   X: null
#>       |   ^
#> keys-no-value.yaml:5:3: warning: there is no `last-rnak` for this null to remove [nothing-to-remove]
#>     5 |   last-rnak: null
#>       |   ^~~~~~~~~
#>   hint: did you mean `last-rank`?
#> keys-no-value.yaml:6:1: warning: `claims` has no value [no-value]
#>     6 | claims:
#>       | ^~~~~~
#>   hint: give it one, or indent the lines that belong to it
