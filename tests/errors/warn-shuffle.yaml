#$ chess --set "shuffle.cells=rank 2"
#$ chess --set "shuffle={cells: rank 1, apart: [B, Q]}"
#$ chess960 --set "castling={with: P, king: g1, partner: f1}"
#> --set:1:15: warning: this shuffle always gives the same array [fixed-shuffle]
#>     1 | shuffle.cells=rank 2
#>       |               ^~~~~~
#>   hint: its `cells` must hold men of several kinds, and `order` must leave some out
#> --set:1:9: warning: the inherited `castling` does not fit this change: castling `K` is lost whenever the shuffle moves one of its men [shuffled-castling]
#>     1 | shuffle={cells: rank 1, apart: [B, Q]}
#>       |         ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
#> variants/chess.yaml:30:1: note: it is inherited from here
#>    30 | castling:                                       # the route of each man, and the right's FEN letter
#>       | ^~~~~~~~
#>   hint: castling from any array is written `{with: R, king: g1, partner: f1}`; give your own with `--set castling=...`, or drop it with `--set castling=null`
#> --set:1:36: warning: the shuffled cells do not hold two `Q` to keep apart [unused-key]
#>     1 | shuffle={cells: rank 1, apart: [B, Q]}
#>       |                                    ^
#>   hint: `apart` is for men of one kind, as bishops are kept on different colours
#> --set:1:1: warning: castling with `P` can never be played [unused-castling]
#>     1 | castling={with: P, king: g1, partner: f1}
#>       | ^~~~~~~~
#>   hint: no set-up has one with a royal man on the rank where they land
