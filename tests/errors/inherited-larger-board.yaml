extends: parts/base.yaml
board: {files: 8, ranks: 10}
setup: 8/rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR/8
#> inherited-larger-board.yaml:2:26: warning: the inherited `zones.pawn-home` does not fit this change: piece `P` never stands where one of its moves starts [unused-move]
#>     2 | board: {files: 8, ranks: 10}
#>       |                          ^~
#> parts/base.yaml:3:20: note: it is inherited from here
#>     3 | zones: {pawn-home: rank 2, last-rank: rank 8}
#>       |                    ^~~~~~
#>   hint: the set-up puts it past those cells, or out of their reach; give your own with `zones: {pawn-home: ...}`
#> inherited-larger-board.yaml:2:26: warning: the inherited `zones.last-rank` does not fit this change: piece `P` must promote before the last rank [early-promotion]
#>     2 | board: {files: 8, ranks: 10}
#>       |                          ^~
#> parts/base.yaml:3:39: note: it is inherited from here
#>     3 | zones: {pawn-home: rank 2, last-rank: rank 8}
#>       |                                       ^~~~~~
#>   hint: give your own with `zones: {last-rank: ...}`
#> inherited-larger-board.yaml:3:8: warning: the inherited `castling` does not fit this change: castling `K` can never be played [unused-castling]
#>     3 | setup: 8/rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR/8
#>       |        ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
#> parts/base.yaml:15:1: note: it is inherited from here
#>    15 | castling:
#>       | ^~~~~~~~
#>   hint: no set-up has White's king on e1 and a partner on h1; give your own with `castling: ...`, or drop it with `castling: null`
