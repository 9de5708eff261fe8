extends: chess
pieces:
  Q: {moves: {steps: [{like: queen, only: capture}, {like: man, dirs: outward, only: move}]}}
#> warn-outward.yaml:3:71: warning: `outward`, `inward` and `across` are judged for each of this step's jumps apart, so `outward` is not only straight on [wide-direction]
#>     3 |   Q: {moves: {steps: [{like: queen, only: capture}, {like: man, dirs: outward, only: move}]}}
#>       |                                                                       ^~~~~~~
#>   hint: for one line, write `straight-on` or `straight-back`; to keep these moves, put `dirs` on each jump
