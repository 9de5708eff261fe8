extends: chess
walls: {put: cell-left, instead: true}
#$ walls.yaml
#$ chess --set "walls={single: true}"
#$ chess --set "walls={put: anywhere, single: true}" --set "captures={petrify: [Q]}"
#$ chess --set "walls={put: anywhere, single: true}" --set setup=4k3/8/8/**6/8/8/8/4K3 --set castling=null
#$ chess --set "walls={put: anywhere}" --set "gating={men: [N], from: b1}"
#$ chess --set "walls={put: anywhere}" --set "pieces.N.moves={steps: [wazir, wazir, wazir, wazir]}"
#> walls.yaml:2:25: error: `put: cell-left` needs a move, so it cannot be done `instead` of one
#>     2 | walls: {put: cell-left, instead: true}
#>       |                         ^~~~~~~
#> --set:1:8: error: `single` needs `put`, which says where a player puts a wall
#>     1 | walls={single: true}
#>       |        ^~~~~~
#> --set:1:11: error: this makes walls, but the game has a `single` one
#>     1 | captures={petrify: [Q]}
#>       |           ^~~~~~~
#> --set:1:7: error: there are 2 of `*` on the board, but this game has one
#>     1 | setup=4k3/8/8/**6/8/8/8/4K3
#>       |       ^
#> --set:1:1: error: a game cannot have both gating and walls, since each follows the move
#>     1 | walls={put: anywhere}
#>       | ^~~~~
#> --set:1:14: warning: nobody can be gated, since this game has no men in hand [no-hands]
#>     1 | gating={men: [N], from: b1}
#>       |              ^~~
#> --set:1:8: error: in a game with walls, a capture can have at most 3 legs
#>     1 | pieces.N.moves={steps: [wazir, wazir, wazir, wazir]}
#>       |        ^
