#$ glinski --set board.wrap=files
#$ glinski --set board.ranks=4
#$ glinski --set board.files=9
#$ glinski --set "zones.hill=[a9, j2]"
#$ cylinder --set board.shape=hex
#$ chess --set board.shape=hex
#> --set:1:7: error: a hexagonal board has no edges that could be joined
#>     1 | board.wrap=files
#>       |       ^~~~
#>   hint: `wrap` is for boards of squares
#> --set:1:13: error: a hexagonal board of 11 files needs at least 6 ranks
#>     1 | board.ranks=4
#>       |             ^
#>   hint: `ranks` is the length of its middle file, and each file further out is a cell shorter
#> --set:1:13: error: the inherited `board.letters` does not fit this change: `letters` must be 9 letters in alphabetical order, one for each file
#>     1 | board.files=9
#>       |             ^
#> variants/glinski.yaml:14:52: note: it is inherited from here
#>    14 | board: {shape: hex, files: 11, ranks: 11, letters: abcdefghikl}
#>       |                                                    ^~~~~~~~~~~
#>   hint: write them as one word, such as `abcdefghikl`; give your own with `--set board.letters=...`
#> --set:1:13: error: cell a9 is off the board
#>     1 | zones.hill=[a9, j2]
#>       |             ^~
#>   hint: file a has cells 1 to 6
#> --set:1:17: error: cell j2 is off the board
#>     1 | zones.hill=[a9, j2]
#>       |                 ^~
#>   hint: the board has the files `abcdefghikl` and ranks 1 to 11
#> --set:1:13: error: the inherited `board.wrap` does not fit this change: a hexagonal board has no edges that could be joined
#>     1 | board.shape=hex
#>       |             ^~~
#> variants/cylinder.yaml:17:9: note: it is inherited from here
#>    17 | board: {wrap: files}           # files, ranks, or [files, ranks] for a torus
#>       |         ^~~~
#>   hint: `wrap` is for boards of squares; give your own with `--set board.wrap=...`
#> --set:1:13: error: the inherited `setup` does not fit this change: rank 8 has 8 cells, but on this board it has 1
#>     1 | board.shape=hex
#>       |             ^~~
#> variants/chess.yaml:28:8: note: it is inherited from here
#>    28 | setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR   # highest rank first; capitals are White
#>       |        ^~~~~~~~
#>   hint: give your own with `--set setup=...`
