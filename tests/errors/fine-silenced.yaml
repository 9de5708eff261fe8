extends: chess
pieces:
  P: {promotion: {must: a8-g8}}
  B: {moves: {betza: ppB}}
claims: null
setup: 4k3/pppppppp/8/8/8/8/PPPPrPPP/RNBQKBNR
Silence: [Starts in check, nothing_to_remove, {stuck: p, betza-repeat: [B]}]
