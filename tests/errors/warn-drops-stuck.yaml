extends: chess
captures: {to-hand: true}
#> warn-drops-stuck.yaml:2:12: warning: the inherited `pieces.P` does not fit this change: `P` can be dropped on a8, where it is stuck for good [stuck-drop]
#>     2 | captures: {to-hand: true}
#>       |            ^~~~~~~
#> variants/chess.yaml:20:3: note: it is inherited from here
#>    20 |   P:
#>       |   ^
#>   hint: keep it from such cells with `drop: {to: ZONE}`; give your own with `pieces: {P: ...}`
