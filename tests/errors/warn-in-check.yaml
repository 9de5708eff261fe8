extends: chess
setup: k3r3/8/8/8/8/8/8/3QK3
#> warn-in-check.yaml:2:8: warning: White starts in check, from the Rook on e8 [starts-in-check]
#>     2 | setup: k3r3/8/8/8/8/8/8/3QK3
#>       |        ^~~~~~~~~~~~~~~~~~~~~
