extends: chess
setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[NPnp]
pieces:
  K: {drop: {to: rank 1}}
  B: {drop: {to: ranks 1-4}}
  N: {drop: false}
#> warn-drops.yaml:2:8: warning: the inherited `pieces.P` does not fit this change: `P` can be dropped on a8, where it is stuck for good [stuck-drop]
#>     2 | setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[NPnp]
#>       |        ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
#> variants/chess.yaml:20:3: note: it is inherited from here
#>    20 |   P:
#>       |   ^
#>   hint: keep it from such cells with `drop: {to: ZONE}`; give your own with `pieces: {P: ...}`
#> warn-drops.yaml:4:13: warning: `drop` has no effect, since no `K` is ever in hand [unused-drop]
#>     4 |   K: {drop: {to: rank 1}}
#>       |             ^~~~~~~~~~~~
#>   hint: a royal man goes to no hand
#> warn-drops.yaml:5:13: warning: `drop` has no effect, since no `B` is ever in hand [unused-drop]
#>     5 |   B: {drop: {to: ranks 1-4}}
#>       |             ^~~~~~~~~~~~~~~
#>   hint: write `captures: {to-hand: true}`, or put men in hand at the end of `setup`, as in `[Nn]`
#> warn-drops.yaml:6:13: warning: `N` can be in hand, but can never be dropped [never-dropped]
#>     6 |   N: {drop: false}
#>       |             ^~~~~
#>   hint: its `drop` and `within` leave no cell
