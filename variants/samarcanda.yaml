# A larger board and four new pieces.
format: 1
name: Samarcanda
about: Chess on 10 by 10, with camels, zebras, castles and zigzagging noblemen.
credit: By Nuno Cruz.
rulings:
  - Threefold repetition and the fifty-move rule end the game at once, with no claim.
notes: |
  Fairy chess knows the castle as the squirrel, and the nobleman as the crooked bishop.

  The program Zillions of Games values the zebra at 1.9 pawns, the camel at 2.1, the knight at 2.4,
  the bishop at 3, the rook at 4.3, the castle at 4.9, the nobleman at 5.3 and the queen at 7.3.
extends: chess

board: {files: 10, ranks: 10}
zones: {pawn-home: rank 3, last-rank: rank 10}   # chess's pawn rules follow these names

pieces:
  C: {name: Camel, moves: {leap: [3, 1]}}        # three cells one way and one across
  Z: {name: Zebra, moves: {leap: [3, 2]}}
  S: {name: Castle, moves: [knight, {leap: [2, 0]}, {leap: [2, 2]}]}
  # Diagonal steps, turning left and right in turn, so that it heads along a file or a rank.
  M: {name: Nobleman, moves: {slide: [1, 1], turn: [left, right]}}
  P: {promotion: {to: [Q, R, B, N, Z, C, S, M]}}

setup: z1c1ss1c1z/rnbmqkmbnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBMQKMBNR/Z1C1SS1C1Z

castling:
  - {right: K, king: [f2, i2], partner: [j2, h2]}
  - {right: Q, king: [f2, c2], partner: [a2, d2]}

tests:
  - {name: the opening, perft: [40, 1599, 67489]}
  - name: a nobleman zigzags until a man blocks its path
    fen: 9k/10/10/10/10/10/10/P9/10/M8K w - - 0 1
    legal: [a1b2, a1c1, a1d2, a1e1]
    illegal: [a1b4, a1c3]
  - name: the king castles three cells
    fen: 10/5k4/10/10/10/10/10/10/R4K3R/10 w KQ - 0 1
    legal: [f2i2, f2c2]
    illegal: [f2h2]
