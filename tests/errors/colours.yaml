extends: chess
colours:
  light: ligthblue
  dark: b58863
  centre: red
  zones: {e4: [red, green, blue]}
#> colours.yaml:3:10: error: `ligthblue` is not a colour
#>     3 |   light: ligthblue
#>       |          ^~~~~~~~~
#>   hint: did you mean `lightblue`?
#> colours.yaml:4:9: error: `b58863` is not a colour
#>     4 |   dark: b58863
#>       |         ^~~~~~
#>   hint: did you mean `"#b58863"`?
#> colours.yaml:5:11: warning: only a round board has a `centre` to colour [unused-key]
#>     5 |   centre: red
#>       |           ^~~
#> colours.yaml:6:15: error: a zone takes one colour or a pair, not 3
#>     6 |   zones: {e4: [red, green, blue]}
#>       |               ^~~~~~~~~~~~~~~~~~
#>   hint: a pair is `[LIGHT, DARK]`, and alternates
