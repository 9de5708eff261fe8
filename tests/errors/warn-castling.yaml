extends: chess
castling: {right: K, king: [d1, f1], partner: [h1, e1]}
#> warn-castling.yaml:2:1: warning: castling `K` can never be played [unused-castling]
#>     2 | castling: {right: K, king: [d1, f1], partner: [h1, e1]}
#>       | ^~~~~~~~
#>   hint: no set-up has White's king on d1 and a partner on h1
