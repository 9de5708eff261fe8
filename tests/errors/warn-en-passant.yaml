extends: chess
pieces:
  P:
    moves:
      - pawn-push
      - {like: pawn-capture, shoot: true}
      - {steps: [pawn-push, pawn-push], from: pawn-home, en-passant: [P, N]}
  N: {moves: {like: knight, only: move}}
  B: {moves: {betza: mBceF}, within: ranks 1-2}
#> warn-en-passant.yaml:7:17: warning: `N` can never take `P` en passant [unused-en-passant]
#>     7 |       - {steps: [pawn-push, pawn-push], from: pawn-home, en-passant: [P, N]}
#>       |                 ^~~~~~~~~~~~~~~~~~~~~~
#>   hint: that needs a capture which ends on a cell that the move passes, and which takes no man on its way
#> warn-en-passant.yaml:7:17: warning: `P` can never take `P` en passant [unused-en-passant]
#>     7 |       - {steps: [pawn-push, pawn-push], from: pawn-home, en-passant: [P, N]}
#>       |                 ^~~~~~~~~~~~~~~~~~~~~~
#>   hint: a shot never does: add a capture that moves, or leave out `en-passant`
#> warn-en-passant.yaml:9:25: warning: `e` has no effect: no move is open to this piece's capture en passant [unused-en-passant]
#>     9 |   B: {moves: {betza: mBceF}, within: ranks 1-2}
#>       |                         ^
#>   hint: leave it out, add a double step such as `ifmnD`, or put `en-passant: true` on the move that may be taken
