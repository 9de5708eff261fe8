extends: chess
gating: {men: [N], from: ranks 1-2}
#$ gating.yaml
#$ capablanca --set "gating={men: [N], from: b1}" --set "castling.1.right=B"
#$ chess960 --set "setup=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Nn]" --set "gating={men: [N], from: a1}"
#$ chess --set "board.files=17" --set castling=null --set "setup=kpppppppppppppppp/17/17/17/17/17/17/KPPPPPPPPPPPPPPPP[Nn]" --set "gating={men: [N], from: rank 1}"
#> gating.yaml:2:15: warning: nobody can be gated, since this game has no men in hand [no-hands]
#>     2 | gating: {men: [N], from: ranks 1-2}
#>       |               ^~~
#> gating.yaml:2:26: error: a FEN says by `A` that the man on a2 has not moved, but that letter is taken by another man on his file
#>     2 | gating: {men: [N], from: ranks 1-2}
#>       |                          ^~~~~~~~~
#> --set:1:14: warning: nobody can be gated, since this game has no men in hand [no-hands]
#>     1 | gating={men: [N], from: b1}
#>       |              ^~~
#> --set:1:25: error: a FEN says by `B` that the man on b1 has not moved, but that letter is taken by a castling
#>     1 | gating={men: [N], from: b1}
#>       |                         ^~
#> variants/chess960.yaml:14:1: error: a FEN says by `A` that the man on a1 has not moved, but that letter is taken by a castling
#>    14 | castling:                      # from wherever they start, the two land as in chess
#>       | ^~~~~~~~
#> --set:1:25: error: with their castlings, the two sides have more than 32 unmoved men to keep track of
#>     1 | gating={men: [N], from: rank 1}
#>       |                         ^~~~~~
