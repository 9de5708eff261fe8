extends: marseillais
end: {proved-draw: true}
#> proved-draw-turns.yaml:2:7: warning: `proved-draw` can never happen, since a game with turns of several moves has no endgame tables [unused-ending]
#>     2 | end: {proved-draw: true}
#>       |       ^~~~~~~~~~~
