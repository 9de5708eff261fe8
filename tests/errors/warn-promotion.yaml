extends: chess
zones: {last-rank: rank 1}
#> warn-promotion.yaml:2:20: warning: piece `P` can never reach its promotion zone [unused-promotion]
#>     2 | zones: {last-rank: rank 1}
#>       |                    ^~~~~~
#>   hint: zones are written from White's side, and mirrored for Black
