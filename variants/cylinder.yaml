# Chess with one change. Every move, en passant included, follows from the board's new shape.
format: 1
name: Cylindrical Chess
about: Chess with the a-file and the h-file joined.
credit: Traditional.
rulings:
  - Threefold repetition and the fifty-move rule end the game at once, with no claim.
notes: |
  The cylinder has long been a board for chess problems, and T. R. Dawson's rule for it is the game
  cylinder-null-move.

  With no corners, a king and a rook cannot force mate, though a queen can, and so can two bishops.
  A bishop may reach one cell by two routes, and so give a check that no single block stops.
  H. G. Muller values the knight at 3.25 pawns, the bishop at 4, the rook at 5 and the queen at 11.
extends: chess

board: {wrap: files}           # files, ranks, or [files, ranks] for a torus

tests:
  - {name: the opening, perft: [20, 392, 9162]}
  - {name: en passant across the join, moves: a4 e6 a5 h5, legal: [a5h6]}
  - name: a rook may not go right round to its own cell
    fen: 4k3/7p/8/8/R7/8/8/4K3 w - - 0 1
    legal: [a4h4]
    illegal: [a4a4]
  - name: a bishop checks by two routes, so that no block helps
    fen: 4k3/8/1r6/8/B7/8/8/3K4 b - - 0 1
    check: true
    illegal: [b6c6, b6g6]
