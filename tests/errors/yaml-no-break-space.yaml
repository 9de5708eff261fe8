extends: chess
#> yaml-no-break-space.yaml:1:9: warning: this is a no-break space, read here as an ordinary one [no-break-space]
#>     1 | extends: chess
#>       |         ^
#>   hint: retype it: other YAML tools will trip on it
