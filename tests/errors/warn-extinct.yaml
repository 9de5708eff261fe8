extends: chess
pieces: {A: amazon}
end:
  no-king: {extinct: [K], result: loss}
  no-amazon: {extinct: [A], result: loss}
#> warn-extinct.yaml:4:3: warning: `no-king` can never happen, since a royal man is never captured [unused-ending]
#>     4 |   no-king: {extinct: [K], result: loss}
#>       |   ^~~~~~~
#>   hint: for a king that can be captured, write `royal: false`
#> warn-extinct.yaml:5:3: warning: the game is over before it starts, by `no-amazon` [over-at-start]
#>     5 |   no-amazon: {extinct: [A], result: loss}
#>       |   ^~~~~~~~~
#>   hint: each side must start with every piece that `extinct` lists
