extends: chess
pieces:
  N: {moves: {leap: [9, 1]}}
  B: {moves: {like: bishop, from: rank 4}}
  R: {moves: [rook, {slide: [1, 1], dirs: sideways}]}
  Q: {moves: {white: queen, black: {like: pawn-push, only: capture}}}
#> warn-never-moves.yaml:3:14: warning: piece `N` can never move [never-moves]
#>     3 |   N: {moves: {leap: [9, 1]}}
#>       |              ^~~~~~~~~~~~~~
#>   hint: its move is too long for the board, or ruled out by `dirs`, `only`, `from`, `to`, `over` or `within`; to stand still, write `moves: []`
#> warn-never-moves.yaml:4:14: warning: piece `B` can never move [never-moves]
#>     4 |   B: {moves: {like: bishop, from: rank 4}}
#>       |              ^~~~~~~~~~~~~~~~~~~~~~~~~~~~
#>   hint: it has no move from c1, or from any other cell where it comes into play
#> warn-never-moves.yaml:5:21: warning: this move of piece `R` never applies on this board [unused-move]
#>     5 |   R: {moves: [rook, {slide: [1, 1], dirs: sideways}]}
#>       |                     ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
#>   hint: it is too long, or ruled out by `dirs`, `only`, `from`, `to`, `over` or `within`
#> warn-never-moves.yaml:6:36: warning: Black's piece `q` can never move [never-moves]
#>     6 |   Q: {moves: {white: queen, black: {like: pawn-push, only: capture}}}
#>       |                                    ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
#>   hint: its move is too long for the board, or ruled out by `dirs`, `only`, `from`, `to`, `over` or `within`; to stand still, write `moves: []`
