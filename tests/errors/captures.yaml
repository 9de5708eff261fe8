extends: chess
drops: true
to-hand: true
captures: {forced: true, explode: true, demote: false}
check: {royals: all, giving: illegal}
#> captures.yaml:2:8: error: `drops` must be a map of keys and values, not `true`
#>     2 | drops: true
#>       |        ^~~~
#>   hint: for drops, write `captures: {to-hand: true}`; a piece's `drop` narrows them
#> captures.yaml:3:1: error: unknown key `to-hand` in the file
#>     3 | to-hand: true
#>       | ^~~~~~~
#>   hint: `to-hand` belongs under `captures`; is it indented?
#> captures.yaml:4:12: error: unknown key `forced` in `captures`
#>     4 | captures: {forced: true, explode: true, demote: false}
#>       |            ^~~~~~
#>   hint: did you mean `compulsory`?
#> captures.yaml:4:35: error: `explode` must be a map of keys and values, not `true`
#>     4 | captures: {forced: true, explode: true, demote: false}
#>       |                                   ^~~~
#>   hint: write it like `{around: king, spare: [P]}`
#> captures.yaml:4:41: warning: `demote` has no effect without `to-hand: true` [no-hands]
#>     4 | captures: {forced: true, explode: true, demote: false}
#>       |                                         ^~~~~~
#> captures.yaml:5:17: error: `royals` must be `each` or `last`, not `all`
#>     5 | check: {royals: all, giving: illegal}
#>       |                 ^~~
#> captures.yaml:5:30: error: `giving` must be `allowed` or `forbidden`, not `illegal`
#>     5 | check: {royals: all, giving: illegal}
#>       |                              ^~~~~~~
