extends: chess
pieces:
  P: {promotion: {must: a8-g8}}
silence: [never-moves, {stuck: N}, drawish]
#> silence-unused.yaml:3:25: warning: piece `P` is stuck for good on h8, where it does not promote [stuck]
#>     3 |   P: {promotion: {must: a8-g8}}
#>       |                         ^~~~~
#>   hint: add such cells to the promotion's `must`
#> silence-unused.yaml:4:11: warning: there is no `never-moves` warning to silence [unused-silence]
#>     4 | silence: [never-moves, {stuck: N}, drawish]
#>       |           ^~~~~~~~~~~
#>   hint: remove it, or it will hide a later slip
#> silence-unused.yaml:4:32: warning: there is no `stuck` warning to silence for this piece [unused-silence]
#>     4 | silence: [never-moves, {stuck: N}, drawish]
#>       |                                ^
#>   hint: remove it, or it will hide a later slip
