# A whole game in one file, but for one ending that it takes from rules/bare-king.yaml.
format: 1
name: Shatranj
about: The medieval ancestor of chess. Mate, stalemate or baring the king wins.
credit: Traditional, from Persia and the Arab world.
rulings:
  - A bared king who could bare the other must really play that move to draw. He may play any
    legal move instead, and lose.
  - Threefold repetition draws, and so do 70 moves each without a capture or a pawn move.
notes: |
  Shatranj came to Persia from the Indian chaturanga. The Arabs took it up after they conquered
  Persia in the seventh century, and it went with them to Spain and so into Europe. The queen and
  the bishop got their long moves only toward the end of the fifteenth century.

  The weak fers and alfil make mate hard to give, so baring the king is a real way to win.
extends: bare-king

board: {files: 8, ranks: 8}

pieces:
  K: {name: Shah, like: king}             # a piece of the catalogue, under another name
  Q: {name: Fers, moves: {leap: [1, 1]}, picture: fers}        # one file and one rank, four ways
  B: {name: Alfil, moves: {leap: [2, 2]}, picture: elephant}   # a leap cannot be blocked
  N: {name: Asb, like: knight}
  R: {name: Rukh, like: rook}
  P: {name: Sarbaz, moves: pawn, promotion: {to: [Q], must: rank 8}}

setup: rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR
setups:                                   # choose one with `--setup NAME`
  e-file: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR   # shahs on e1 and e8
  indian: rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR   # each shah faces the enemy fers

end:
  checkmate: loss
  stalemate: loss
  repetition: {count: 3, result: draw}
  no-progress: {moves: 70, reset-by: [capture, P], result: draw}

tests:
  - {name: the opening, perft: [16, 256, 4176]}
  - {name: the alfil leaps and the pawn takes one step, legal: [c1e3, e2e3], illegal: [e2e4]}
  - {name: shahs on the e-file, setup: e-file, moves: d3 d6, legal: [e1d2], illegal: [d1d2]}
  - name: a bare king loses
    fen: 4k3/8/8/8/8/8/r7/R3K3 w - - 0 1
    moves: a1a2
    result: 1-0
    reason: bare-king
  - name: baring the other king in reply draws
    fen: 8/8/8/8/8/1k6/r7/R3K3 w - - 0 1
    moves: a1a2 b3a2
    result: 1/2-1/2
    reason: bare-king
  - name: stalemate loses
    fen: k7/2R4p/1K5P/8/8/8/8/8 w - - 0 1
    moves: c7b7
    result: 1-0
    reason: stalemate
