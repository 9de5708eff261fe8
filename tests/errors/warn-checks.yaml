extends: three-check
check: {giving: forbidden, royals: last}
#> warn-checks.yaml:2:1: warning: the inherited `end.third-check` does not fit this change: `third-check` can never happen, since giving check is forbidden [unused-ending]
#>     2 | check: {giving: forbidden, royals: last}
#>       | ^~~~~
#> variants/three-check.yaml:10:3: note: it is inherited from here
#>    10 |   third-check: {checks: 3, result: win}
#>       |   ^~~~~~~~~~~
#>   hint: give your own with `end: {third-check: ...}`, or drop it with `end: {third-check: null}`
#> warn-checks.yaml:2:28: warning: `royals: last` has no effect, since no side has two royal men [too-few-royals]
#>     2 | check: {giving: forbidden, royals: last}
#>       |                            ^~~~~~
#>   hint: put another in the set-up, or give a second piece `royal: true`
