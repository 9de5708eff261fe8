#$ atomic --set captures.explode.around=rook
#$ atomic --set "captures.explode.around=[king, knight, camel, dabbaba]"
#$ chess --set captures.explode.around=king
#> --set:1:25: error: `around` must be a leap, not a slide or steps
#>     1 | captures.explode.around=rook
#>       |                         ^~~~
#> --set:1:25: error: this explosion covers 26 cells round d3, and the limit is 24
#>     1 | captures.explode.around=[king, knight, camel, dabbaba]
#>       |                         ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
#> --set:1:10: warning: the game goes on after the royal `K` is blown up [royal-blown-up]
#>     1 | captures.explode.around=king
#>       |          ^~~~~~~
#>   hint: add `end: {explosion: {extinct: [K], result: loss}}`, or list it in `spare`
