#$ chess --set end.proved-draw=win
#$ chess --set end.proved-draw.men=5
#$ crazyhouse --set end.proved-draw=true
#$ byzantine --set end.repetition.result=loss
#> --set:1:17: error: `proved-draw` must be `true`, `false` or a map such as `{men: 3}`, not `win`
#>     1 | end.proved-draw=win
#>       |                 ^~~
#> --set:1:21: error: `men` must be a whole number from 2 to 4, not `5`
#>     1 | end.proved-draw.men=5
#>       |                     ^
#> --set:1:5: warning: `proved-draw` can never happen, since a game with drops has no endgame tables [unused-ending]
#>     1 | end.proved-draw=true
#>       |     ^~~~~~~~~~~
#> --set:1:5: warning: `proved-draw` can never happen, since `repetition` has a winner [unused-ending]
#>     1 | end.repetition.result=loss
#>       |     ^~~~~~~~~~
