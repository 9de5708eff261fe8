extends: parts/base.yaml
setup: rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR
#> inherited-castling.yaml:2:8: warning: the inherited `castling` does not fit this change: castling `K` can never be played [unused-castling]
#>     2 | setup: rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR
#>       |        ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
#> parts/base.yaml:15:1: note: it is inherited from here
#>    15 | castling:
#>       | ^~~~~~~~
#>   hint: no set-up has White's king on e1 and a partner on h1; give your own with `castling: ...`, or drop it with `castling: null`
