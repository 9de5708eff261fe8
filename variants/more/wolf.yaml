format: 1
name: Wolf Chess
about: Chess on 8 by 10, with a wolf, a fox, a nightrider and sergeants.
credit: Arno von Wilpert, 1943.
group: Boards of other sizes
extends: chess

board: {ranks: 10}
zones: {pawn-home: [rank 2, b3-c3, f3-g3], last-rank: rank 10}
pieces:
  W: {name: Wolf, like: chancellor}
  F: {name: Fox, like: archbishop}
  N: nightrider
  S:
    like: sergeant
    picture: sergeant
    moves: [sergeant, {steps: [pawn-push, pawn-push], from: pawn-home, en-passant: [P]}]
    promotion: {to: [Q, W, F, R, B], must: last-rank}
  P: {promotion: {to: [Q, W, F, R, B, +P]}}
  +P: {name: Elephant, picture: elephant, moves: [queen, nightrider]}
setup: qwfrbbnk/pssppssp/1pp2pp1/8/8/8/8/1PP2PP1/PSSPPSSP/KNBBRFWQ
castling: null
end:
  no-progress: {reset-by: [capture, P, S]}

tests:
  - {name: the opening, perft: [23, 529, 13722]}
  - name: only a pawn becomes an elephant
    fen: 8/PS6/8/7k/8/8/8/8/8/K7 w - - 0 1
    legal: [a9a10+, b9c10w]
    illegal: [b9b10+]
