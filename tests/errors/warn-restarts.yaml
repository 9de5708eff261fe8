extends: chess
pieces:
  P: {restarts-on: e2}
#> warn-restarts.yaml:3:20: warning: no piece promotes to this one, so `restarts-on` never applies [unused-key]
#>     3 |   P: {restarts-on: e2}
#>       |                    ^~
