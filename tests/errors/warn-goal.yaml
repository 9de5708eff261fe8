extends: chess
end:
  home: {reach: rank 1, by: P, result: win}
#> warn-goal.yaml:3:3: warning: no man can ever reach the goal of `home` [unused-ending]
#>     3 |   home: {reach: rank 1, by: P, result: win}
#>       |   ^~~~
#>   hint: no moves lead there from the set-up; zones are written from White's side
