extends: chess
silence: [stuk, unknown-piece, [stuck], {drawish: P}, {stuck: }, {stuck: [P, pawn]}]
#> silence.yaml:2:11: error: unknown warning `stuk`
#>     2 | silence: [stuk, unknown-piece, [stuck], {drawish: P}, {stuck: }, {stuck: [P, pawn]}]
#>       |           ^~~~
#>   hint: did you mean `stuck`?
#> silence.yaml:2:17: error: unknown warning `unknown-piece`
#>     2 | silence: [stuk, unknown-piece, [stuck], {drawish: P}, {stuck: }, {stuck: [P, pawn]}]
#>       |                 ^~~~~~~~~~~~~
#>   hint: a warning's name ends its message, in brackets; an error cannot be silenced
#> silence.yaml:2:32: error: what is silenced must be a warning's name, or a name with pieces: `{stuck: [P]}`, not a list
#>     2 | silence: [stuk, unknown-piece, [stuck], {drawish: P}, {stuck: }, {stuck: [P, pawn]}]
#>       |                                ^~~~~~~
#> silence.yaml:2:42: error: `drawish` is not a warning about one piece
#>     2 | silence: [stuk, unknown-piece, [stuck], {drawish: P}, {stuck: }, {stuck: [P, pawn]}]
#>       |                                          ^~~~~~~
#>   hint: write its name alone: `silence: [drawish]`
#> silence.yaml:2:56: warning: `stuck` has no value [no-value]
#>     2 | silence: [stuk, unknown-piece, [stuck], {drawish: P}, {stuck: }, {stuck: [P, pawn]}]
#>       |                                                        ^~~~~
#>   hint: give it one, or indent the lines that belong to it
#> silence.yaml:2:56: error: `stuck` is given no pieces
#>     2 | silence: [stuk, unknown-piece, [stuck], {drawish: P}, {stuck: }, {stuck: [P, pawn]}]
#>       |                                                        ^~~~~
#>   hint: write its name alone: `silence: [stuck]`
#> silence.yaml:2:78: error: unknown piece `pawn`
#>     2 | silence: [stuk, unknown-piece, [stuck], {drawish: P}, {stuck: }, {stuck: [P, pawn]}]
#>       |                                                                              ^~~~
#>   hint: a piece goes by its letter here: one of K, Q, R, B, N, P
