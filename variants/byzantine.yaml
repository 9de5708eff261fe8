# On a round board the files are rings, `a` the innermost, and the ranks are sectors.
format: 1
name: Byzantine Chess
about: Shatranj on a round board, where pawns never promote and blocked pawns may be claimed.
credit: Traditional. The set-up called murray is the one that H. J. R. Murray gives.
rulings:
  - A turn is any choice of claims, or none, and then one move. A pair may be claimed for as long
    as it stands. Only the end of the turn must leave the king safe, so a claim may answer a check.
    A king is never captured.
  - The draw where neither side has the force to win is called only when an endgame table
    proves it, which takes four men or fewer.
  - A bared king who could bare the other must really play that move to draw.
  - Threefold repetition draws, and so do 70 moves each without a capture or a claim. Pawn moves
    do not restart that count, as a pawn can circle the board.
  - White starts, unless the players agree otherwise (--set first=black).
notes: |
  The round game is known from medieval Arabic writers, who named it after the Byzantines.

  Each army has an enemy on both flanks. The king's pawns go one way round and the counsellor's the
  other, so two pawns of one player can meet head on, and that is why they may be claimed.
extends: shatranj

board: {shape: round, files: 4, ranks: 16}

pieces:                        # shatranj's moves are kept; only what is written here changes
  K: {name: King}
  Q: {name: Counsellor}
  B: {name: Elephant}
  N: {name: Knight}
  R: {name: Rook}
  P: {name: Pawn, promotion: null}   # null removes a key
  # A pawn keeps its heading for life, so those that go the other way round are another piece.
  S:
    name: Pawn
    shown-as: P
    moves:
      - {leap: [1, 0], dirs: backward, only: move}
      - {leap: [1, 1], dirs: backward, only: capture}

setup: QBNR/SSSS/4/4/4/4/ssss/qbnr/kbnr/pppp/4/4/4/4/PPPP/KBNR
setups:                        # Black's king and counsellor exchanged
  murray: QBNR/SSSS/4/4/4/4/ssss/kbnr/qbnr/pppp/4/4/4/4/PPPP/KBNR

# When a player's S stands one push ahead of his own P, his opponent may remove both, then move.
claims:
  - {men: [P, S], apart: pawn-push}

end:
  no-progress: {reset-by: [capture, claim]}
  proved-draw: true            # once an endgame table shows that neither side can force a win

tests:
  - {name: the opening, perft: [14, 196, 2912]}
  - {name: pawns head both ways, legal: [a2a3, a15a14], illegal: [a2a4]}
  - name: a rook goes either way round but never back to its own cell
    fen: 4/4/4/4/4/4/4/4/kn2/4/4/4/4/4/4/K2R w - - 0 1
    legal: [d1d2, d1d9, d1d16]
    illegal: [d1d1]
  - name: a claim opens a line for the move that follows
    fen: 4/4/4/4/4/4/4/4/kn2/4/2pR/2s1/4/4/4/K3 w - - 0 1
    legal: ["xc5c6,d6b6", d6c6]
    illegal: [d6b6]
