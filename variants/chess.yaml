# Start here: most other games are a few changes to this file. docs/language.md has every key.
# Rules are written from White's side and mirrored for Black.
format: 1
name: Chess
aliases: [Standard, Normal, Classical, From Position]
about: The standard game.
credit: Traditional; the rules are FIDE's.
rulings:
  - Threefold repetition and the fifty-move rule end the game at once, with no claim.

board: {files: 8, ranks: 8}
zones: {pawn-home: rank 2, last-rank: rank 8}   # named sets of cells, for the rules below

pieces:                                         # by their letter in FEN
  K: {name: King, moves: king, royal: true}     # royal: it may not be left attacked
  Q: {name: Queen, moves: [rook, bishop]}       # a list means any one of these
  R: rook                                       # short for a piece of rules/pieces.yaml
  B: bishop
  N: knight
  P:
    name: Pawn
    moves:
      - pawn
      # Two pushes as one move. An enemy P may take it on the cell that it passed.
      - {steps: [pawn-push, pawn-push], from: pawn-home, en-passant: [P]}
    promotion: {to: [Q, R, B, N], must: last-rank}

setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR   # highest rank first; capitals are White

castling:                                       # the route of each man, and the right's FEN letter
  - {right: K, king: [e1, g1], partner: [h1, f1]}
  - {right: Q, king: [e1, c1], partner: [a1, d1]}

end:                                            # results are for the player to whom it happens
  checkmate: loss
  stalemate: draw
  repetition: {count: 3, result: draw}
  no-progress: {moves: 50, reset-by: [capture, P], result: draw}
legend: {pawn-home: pawns' home}   # what the rule book calls a zone, if not by its key

tests:                                          # run by `ferz test chess`
  - {name: the opening, perft: [20, 400, 8902]}
  - {name: the shortest mate, moves: f3 e5 g4 Qh4, result: 0-1, reason: checkmate}
  - {name: en passant, moves: e4 a6 e5 d5, legal: [e5d6], illegal: [e5f6]}
  - name: the king may not castle across an attacked cell
    fen: 4kr2/8/8/8/8/8/8/R3K2R w KQ - 0 1
    legal: [e1c1]
    illegal: [e1g1]
  - name: the third time draws
    moves: Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8
    result: 1/2-1/2
    reason: repetition
  - name: the fiftieth move draws
    fen: 4k3/8/8/8/8/8/8/R3K3 b - - 99 80
    moves: Ke7
    result: 1/2-1/2
    reason: no-progress
