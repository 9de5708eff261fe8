extends: parts/hiding/hidden.yaml
#> parts/hiding/hidden.yaml:1:10: warning: `chess` means the bundled file, not `parts/hiding/chess.yaml` [shadowed-file]
#>     1 | extends: chess
#>       |          ^~~~~
#>   hint: to use yours, give its path or rename it
