extends: chess
zones: {hill: d4-e5}
legend:
  hil: mound
  rank 4: ford
  hill: {name: [a, b], line: wall}
notes: [{History: none}]
#> legend.yaml:4:3: error: unknown zone `hil`
#>     4 |   hil: mound
#>       |   ^~~
#>   hint: did you mean `hill`?
#> legend.yaml:5:3: error: unknown zone `rank 4`
#>     5 |   rank 4: ford
#>       |   ^~~~~~
#>   hint: write a name from `zones`, or cells just as `colours` has them
#> legend.yaml:6:16: error: `name` must be text, not a list
#>     6 |   hill: {name: [a, b], line: wall}
#>       |                ^~~~~~
#>   hint: put quotes round text that holds `: ` or starts with a bracket
#> legend.yaml:6:24: error: unknown key `line` in an entry of `legend`
#>     6 |   hill: {name: [a, b], line: wall}
#>       |                        ^~~~
#>   hint: it may be `name`, `about` or `edge`
#> legend.yaml:7:9: error: a paragraph of `notes` must be text, not a map
#>     7 | notes: [{History: none}]
#>       |         ^~~~~~~~~~~~~~~
#>   hint: put quotes round text that holds `: ` or starts with a bracket
