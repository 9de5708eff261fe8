extends: chess
setup: k7/8/8/8/8/8/8/KN6
setups: {stalemate: k7/2Q5/8/8/8/8/8/K7 b}
#> warn-no-play.yaml:2:8: warning: the game is over before it starts, by `dead-position` [over-at-start]
#>     2 | setup: k7/8/8/8/8/8/8/KN6
#>       |        ^~~~~~~~~~~~~~~~~~
#> warn-no-play.yaml:3:21: warning: the game is over before it starts, by `stalemate` [over-at-start]
#>     3 | setups: {stalemate: k7/2Q5/8/8/8/8/8/K7 b}
#>       |                     ^~~~~~~~~~~~~~~~~~~~~
