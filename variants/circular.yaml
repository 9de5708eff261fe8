# Chess's pieces on a round board: files are rings, `a` the innermost, and ranks are sectors.
format: 1
name: Circular Chess
about: Modern chess on the round Byzantine board, with no castling or en passant.
credit: The game as played in Lincoln, England.
rulings:
  - Threefold repetition and the fifty-move rule end the game at once, with no claim.
notes: Dave Reynolds of Lincoln gave the medieval round board the moves of modern chess in 1983.
extends: chess

board:
  shape: round
  files: 4
  ranks: 16
  forward: {up: sectors 1-8, down: sectors 9-16}   # always away from one's own camp

# Mirrored half-way round for Black: his pawns start on 7 and 10, and promote on 1 and 16.
zones: {pawn-home: [sector 2, sector 15], last-rank: sectors 8-9}

pieces:
  P:                           # chess's double step, without its `en-passant`
    moves: [pawn, {steps: [pawn-push, pawn-push], from: pawn-home}]

setup: QBNR/PPPP/4/4/4/4/pppp/qbnr/kbnr/pppp/4/4/4/4/PPPP/KBNR
castling: null

tests:
  - {name: the opening, perft: [20, 400, 8584]}
  - {name: pawns leave the camp both ways, legal: [a2a4, a15a13]}
  - {name: no en passant, moves: d2d4 a10a11 d4d5 c7c5, legal: [d5d6], illegal: [d5c6]}
