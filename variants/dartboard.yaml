# Ranges that depend on the ring, pawns whose way depends on the cell, and a move of two captures.
format: 1
name: Dartboard Chess
about: Chess on a dartboard's 5 rings and 20 sectors, where a rook's range depends on its ring.
credit: By Charles Gilman.
rulings:
  - The inventor's diagram was not to hand. The array is that of Bird's Chess, folded as in Lincoln
    Circular Chess; he names both as parents, and it fits his castling and promotion rules.
  - A pawn at home gives check from two sectors away whenever a first step is open to it, even a
    step that captures.
  - Any double step may be answered at once en passant, by a pawn that could have captured on the
    cell between. The pawn is taken from where it stands, and what it captured stays captured.
  - A pawn promotes to a queen, rook, bishop, knight, marshal or cardinal.
  - Repetition, the fifty-move rule and dead positions draw as in chess.
notes: The inventor names two parents. From Bird's Chess come the marshal and the cardinal, and from
  the circular chess of Lincoln the round board. The rings take their names from darts, and a rook
  goes twice as far on the double ring as on a single one.
extends: chess

board:
  shape: round                 # files are rings, `a` the innermost; ranks are sectors
  files: 5
  ranks: 20
  forward: {up: ranks 1-10, down: ranks 11-20}   # always away from one's own camp

zones:
  single: [file a, file c, file e]
  double: file d
  triple: file b
  pawn-home: [rank 2, rank 19]
  last-rank: null              # chess's zone is not needed here

pieces:
  R:
    name: Rook
    moves:                     # `from` is where a move starts; `range` is its most steps
      - {slide: [1, 0], from: single, range: 7}
      - {slide: [1, 0], from: double, range: 14}
      - {slide: [1, 0], from: triple, null-move: true}
  Q: {moves: [R, bishop]}      # R is the rook above, with its limits
  M: {name: Marshal, moves: [R, knight]}
  C: {name: Cardinal, moves: [bishop, knight]}
  P:
    # Either step of the double step may be a push or a capture.
    moves: [pawn, {steps: [pawn, pawn], from: pawn-home, en-passant: [P]}]
    # A choice on the first two sectors of the enemy camp, and none on the third.
    promotion: {to: [Q, R, B, N, M, C], may: ranks 9-12, must: {from: ranks 10-11}}

setup: QMBNR/PPPPP/5/5/5/5/5/5/ppppp/qmbnr/kcbnr/ppppp/5/5/5/5/5/5/PPPPP/KCBNR

castling:
  - {right: K, king: [a1, c1], partner: [e1, b1]}
  - {right: Q, king: [a1, a20, c20], partner: [e20, b20]}   # this route turns a corner at a20

colours:                       # for pictures only; a pair alternates as light and dark do
  light: "#ecdfbc"
  dark: "#403d3a"
  frame: "#151515"
  labels: white
  lines: silver
  zones: {double: ["#c9302c", "#23864d"], triple: ["#c9302c", "#23864d"]}
  centre: ["#151515", "#151515", "#151515", "#23864d", "#c9302c"]
legend: {single: single rings, double: double ring, triple: triple ring}

tests:
  - {name: the opening, perft: [28, 784, 24687]}
  - name: a rook on a single ring stops after seven steps
    fen: 5/5/5/5/5/2k2/5/5/5/5/5/5/5/5/5/5/5/5/5/K3R w - - 0 1
    legal: [e1e8, e1e14]
    illegal: [e1e9, e1e13]
  - name: a double step takes two men
    fen: 5/5/5/5/5/2k2/5/5/5/5/5/5/5/5/5/5/3p1/2p2/1P3/K4 w - - 0 1
    legal: [b2b4, b2c3, "b2c3,c3c4", "b2c3,c3d4"]
  - name: promotion is a choice until the third sector
    fen: 5/5/5/5/5/2k2/5/5/5/5/4P/5/P4/5/5/5/5/5/5/K4 w - - 0 1
    legal: [a8a9, a8a9m, e10e11q]
    illegal: [e10e11]
