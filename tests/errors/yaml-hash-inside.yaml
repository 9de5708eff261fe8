extends: chess
name: Chess #2
#> yaml-hash-inside.yaml:2:13: warning: this `#` starts a comment, which ends the value [cut-by-comment]
#>     2 | name: Chess #2
#>       |             ^
#>   hint: put the value in quotes, or a space after the `#` of a comment
