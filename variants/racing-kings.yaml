format: 1
name: Racing Kings
about: The first king to reach the eighth rank wins. No move may give check.
credit: V. R. Parton, 1961.
group: Other ways to win
extends: chess

zones: null
pieces: {P: null}
setup: 8/8/8/8/8/8/krbnNBRK/qrbnNBRQ
castling: null
check: {giving: forbidden}
end:
  # Both run the same way. White moved first, so Black may draw by arriving straight after him.
  race: {reach: {white: rank 8, black: rank 8}, by: [K], result: win, reply: black}
  no-progress: {reset-by: [capture]}

colours:
  zones: {rank 8: ["#f7f7f2", "#6d6a66"]}   # the chequered flag
  outlines: {rank 8: "#c8281e"}
legend: {rank 8: finishing line}

tests:
  - {name: the opening, perft: [21, 421, 11264]}
  - {name: a dead heat, fen: 8/k6K/8/8/8/8/8/8 w - - 0 1, moves: Kh8 Ka8, result: 1/2-1/2, reason: race}
  - {name: White has no reply, fen: 8/k6K/8/8/8/8/8/8 b - - 0 1, moves: Ka8, result: 0-1}
