extends: chess
drops: {endless: [K], only: {resting: sideways}}
#$ drops.yaml
#$ chess --set "drops={compulsory: true}"
#$ crazyhouse --set "drops={either-face: true}"
#$ chess --set "drops={endless: [N]}" --set "setup=4k3/8/8/8/8/8/8/4K3[N]" --set castling=null
#$ chess --set drops=true
#> drops.yaml:2:19: error: there cannot be an endless supply of royal men
#>     2 | drops: {endless: [K], only: {resting: sideways}}
#>       |                   ^
#> drops.yaml:2:39: error: a way must be `down`, `up`, `left` or `right`, not `sideways`
#>     2 | drops: {endless: [K], only: {resting: sideways}}
#>       |                                       ^~~~~~~~
#> --set:1:8: warning: `compulsory` has no effect, since this game has no men in hand [no-hands]
#>     1 | drops={compulsory: true}
#>       |        ^~~~~~~~~~
#> --set:1:8: warning: `either-face` has no effect, since no piece has a second face such as `+P` [unused-key]
#>     1 | drops={either-face: true}
#>       |        ^~~~~~~~~~~
#> --set:1:27: error: there is no end of `N`, so no hand lists it
#>     1 | setup=4k3/8/8/8/8/8/8/4K3[N]
#>       |                           ^
#> --set:1:7: error: `drops` must be a map of keys and values, not `true`
#>     1 | drops=true
#>       |       ^~~~
#>   hint: for drops, write `captures: {to-hand: true}`; a piece's `drop` narrows them
