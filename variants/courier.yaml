format: 1
name: Courier Chess
about: A medieval game on 12 by 8, whose courier moves as the modern bishop does.
credit: Traditional, from Central Europe.
group: Other boards
rulings:
  - The customary first moves, of the queen and three pawns a side, are already made in the set-up.
  - The old accounts do not say how a pawn promotes or how else a game ends. Those rules are
    shatranj's.
extends: shatranj

board: {files: 12}
pieces:
  K: king
  Q: null
  R: rook
  N: knight
  B: {name: Courier, like: bishop, moves: bishop, picture: bishop}
  E: {name: Elephant, like: alfil}
  F: {name: Queen, like: fers, picture: fers}
  M: {name: Sage, like: man}
  W: {name: Jester, like: wazir, picture: jester}
  P: {name: Pawn, promotion: {to: [F]}}
setup: rnebmk1wbenr/1ppppp1pppp1/6f5/p5p4p/P5P4P/6F5/1PPPPP1PPPP1/RNEBMK1WBENR

tests:
  - {name: the opening, perft: [26, 678, 18406]}
