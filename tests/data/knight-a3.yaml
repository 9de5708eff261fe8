# The learnt file beside this one is for its rules.
extends: chess
