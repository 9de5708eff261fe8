extends: antichess
check: {giving: forbidden}
captures: {to-hand: true}
pieces:
  K: [man, {like: rook, only: check}]
  P: {drop: {to: ranks 2-7, mate: forbidden}}
end:
  third-check: {checks: 3, result: win}
  perpetual-check: {count: 3}
#> warn-no-royal.yaml:2:9: warning: `giving: forbidden` has no effect, since there is no royal man to check [too-few-royals]
#>     2 | check: {giving: forbidden}
#>       |         ^~~~~~
#> warn-no-royal.yaml:5:3: warning: `only: check` has no effect, since there is no royal man to check [too-few-royals]
#>     5 |   K: [man, {like: rook, only: check}]
#>       |   ^
#> warn-no-royal.yaml:6:3: warning: `mate: forbidden` has no effect, since there is no royal man to check [too-few-royals]
#>     6 |   P: {drop: {to: ranks 2-7, mate: forbidden}}
#>       |   ^
#> warn-no-royal.yaml:8:3: warning: `third-check` can never happen, since there is no royal man to check [unused-ending]
#>     8 |   third-check: {checks: 3, result: win}
#>       |   ^~~~~~~~~~~
#> warn-no-royal.yaml:9:3: warning: `perpetual-check` can never happen, since there is no royal man to check [unused-ending]
#>     9 |   perpetual-check: {count: 3}
#>       |   ^~~~~~~~~~~~~~~
