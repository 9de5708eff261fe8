# The learnt file beside this one is for other rules.
extends: chess
end: {stalemate: loss}
