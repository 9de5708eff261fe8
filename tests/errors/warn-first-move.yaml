extends: chess
zones: {pawn-home: rank 1}
#> warn-first-move.yaml:2:20: warning: piece `P` never stands where one of its moves starts [unused-move]
#>     2 | zones: {pawn-home: rank 1}
#>       |                    ^~~~~~
#>   hint: the set-up puts it past those cells, or out of their reach
