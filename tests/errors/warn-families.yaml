extends: chess
pieces:
  N: {moves: {slide: [3, 0], over: 2}}
  B: {within: ranks 3-6}
  X: [knight, {like: rook, unmoved: true}]
  P: {promotion: {to: [Q, X], only-captured: true}}
#> warn-families.yaml:3:14: warning: piece `N` can never move [never-moves]
#>     3 |   N: {moves: {slide: [3, 0], over: 2}}
#>       |              ^~~~~~~~~~~~~~~~~~~~~~~~
#>   hint: its move is too long for the board, or ruled out by `dirs`, `only`, `from`, `to`, `over` or `within`; to stand still, write `moves: []`
#> warn-families.yaml:4:15: warning: piece `B` starts on c1, outside its `within` zone [starts-outside]
#>     4 |   B: {within: ranks 3-6}
#>       |               ^~~~~~~~~
#>   hint: zones are written from White's side, and mirrored for Black
#> warn-families.yaml:5:6: warning: piece `X` stands in no set-up, so its `unmoved` move never applies [unused-move]
#>     5 |   X: [knight, {like: rook, unmoved: true}]
#>       |      ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
#>   hint: a man who is promoted or dropped has moved; for a move from a zone, write `from`
#> warn-families.yaml:6:31: warning: piece `P` can never promote to `X` [unused-promotion]
#>     6 |   P: {promotion: {to: [Q, X], only-captured: true}}
#>       |                               ^~~~~~~~~~~~~
#>   hint: with `only-captured` it may become only a piece that `setup` has
