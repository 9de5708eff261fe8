extends: chess
pieces:
  A: {moves: {betza: "fKD"}}
  C: {moves: {betza: "rlbK"}}
  D: {moves: {betza: "fhW"}}
  E: {moves: {betza: "f[F?R]"}}
  F: {moves: {betza: "[D?fsR]"}}
  G: {moves: {betza: "cyafmQ"}}
  H: {moves: {betza: "ppR"}}
  I: {moves: {betza: "fWfceFifmnD"}}
setup: k7/pp6/8/8/8/8/ACDEFGHI/4K3
castling: null
#> warn-betza.yaml:3:23: warning: programs differ on `fK`: Ferz, like XBoard, reads it as `fW` [betza-dialect]
#>     3 |   A: {moves: {betza: "fKD"}}
#>       |                       ^~
#>   hint: write that, or `fWfF` if each letter is to add its steps
#> warn-betza.yaml:4:23: warning: programs differ on `rlbK`: Ferz, like XBoard, reads it as `rWblF` [betza-dialect]
#>     4 |   C: {moves: {betza: "rlbK"}}
#>       |                       ^~~~
#>   hint: write that, or `bsWbF` if each letter is to add its steps
#> warn-betza.yaml:5:24: warning: `h` adds nothing to `f` here, though Fairy-Stockfish adds the two directions across it [betza-dialect]
#>     5 |   D: {moves: {betza: "fhW"}}
#>       |                        ^
#>   hint: leave it out, or for those write `s` in its place
#> warn-betza.yaml:6:23: warning: programs differ on these directions: Ferz gives them to the first leg, and others to the bent path as a whole [betza-dialect]
#>     6 |   E: {moves: {betza: "f[F?R]"}}
#>       |                       ^
#>   hint: for the first, put them inside the brackets, as in `[fF?R]`; for single paths, give the next leg a side too, as in `[frF?flR]`
#> warn-betza.yaml:7:28: warning: this leg's turn takes `R` off its own lines, so it goes diagonally [betza-turn]
#>     7 |   F: {moves: {betza: "[D?fsR]"}}
#>       |                            ^
#>   hint: if that is meant, write the other atom, as in `[D?B]`; straight on or at a right angle is `ffs`
#> warn-betza.yaml:8:24: warning: `y` counts as `m` too, so this leg need not capture [betza-dialect]
#>     8 |   G: {moves: {betza: "cyafmQ"}}
#>       |                        ^
#>   hint: if that is meant, write `mcy`; a leg that must capture is written in brackets, as in `[cQ-mK]`
#> warn-betza.yaml:9:24: warning: `p` is written twice in one leg, and counts once [betza-repeat]
#>     9 |   H: {moves: {betza: "ppR"}}
#>       |                        ^
#>   hint: leave one out; to hop two men, write `over: 2` beside `betza`
#> warn-betza.yaml:10:23: warning: this capture has no `e`, but takes en passant like the other [betza-en-passant]
#>    10 |   I: {moves: {betza: "fWfceFifmnD"}}
#>       |                       ^
#>   hint: a piece does so with all of its captures or with none, so write `ce` here too, or `mce` if it also moves
