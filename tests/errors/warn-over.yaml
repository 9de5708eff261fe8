extends: chess
end:
  race: {reach: rank 1, by: K, result: win}
#> warn-over.yaml:3:3: warning: the game is over before it starts, by `race` [over-at-start]
#>     3 |   race: {reach: rank 1, by: K, result: win}
#>       |   ^~~~
#>   hint: zones are written from White's side, and mirrored for Black
