extends: chess
tests:
  - {moves: f3 e5 g4 Qh4, reason: checkmat}
  - {moves: f3 e5 g4 Qh4, reason: resignation}
#> tests-reason.yaml:3:35: warning: this game has no ending called `checkmat` [unknown-reason]
#>     3 |   - {moves: f3 e5 g4 Qh4, reason: checkmat}
#>       |                                   ^~~~~~~~
#>   hint: did you mean `checkmate`?
#> tests-reason.yaml:4:35: warning: this game has no ending called `resignation` [unknown-reason]
#>     4 |   - {moves: f3 e5 g4 Qh4, reason: resignation}
#>       |                                   ^~~~~~~~~~~
#>   hint: it may be `checkmate`, `stalemate`, `repetition`, `no-progress` or `dead-position`
