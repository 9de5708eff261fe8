extends: chess
check: {all-attacked: forbidden}
points: {worth: {Q: 9}}
end:
  nine: {in-line: 9, result: win}
#> warn-more-families.yaml:2:9: warning: `all-attacked` has no effect, since no royal man may be left attacked [too-few-royals]
#>     2 | check: {all-attacked: forbidden}
#>       |         ^~~~~~~~~~~~
#>   hint: add `royals: last` beside it
#> warn-more-families.yaml:3:1: warning: `points` has no effect, since no ending's result is `most-points` or `fewest-points` [unused-key]
#>     3 | points: {worth: {Q: 9}}
#>       | ^~~~~~
#> warn-more-families.yaml:5:3: warning: `nine` can never happen, since the board has no room for it [unused-ending]
#>     5 |   nine: {in-line: 9, result: win}
#>       |   ^~~~
