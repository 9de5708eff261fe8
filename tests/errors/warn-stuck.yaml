extends: chess
pieces:
  P: {promotion: {must: a8-g8}}
#> warn-stuck.yaml:3:25: warning: piece `P` is stuck for good on h8, where it does not promote [stuck]
#>     3 |   P: {promotion: {must: a8-g8}}
#>       |                         ^~~~~
#>   hint: add such cells to the promotion's `must`
