format: 1
name: Sittuyin
aliases: [Burmese Chess]
about: Burmese chess, where the players deploy their own pieces and promotion takes a turn.
credit: Traditional, from Myanmar.
group: From Asia
rulings:
  - The players put down one piece each in turn, where some put down a whole army at once.
  - Stalemate, which the old rules forbid, is a draw. So is a position in which a king and pawn
    could only promote.
  - Counting starts by itself. Threefold repetition and fifty moves without progress draw too.
  - Red is called White.

board: {files: 8, ranks: 8}
zones:
  home: ranks 1-3
  diagonals: [a8, b7, c6, d5, e5, f6, g7, h8]   # the long diagonals, in the enemy's half

pieces:
  K: {name: Min-gyi, like: king, drop: &home {to: home}}
  F: {name: Sit-ke, like: fers, drop: *home}
  S: {name: Sin, like: silver, picture: elephant, drop: *home}
  N: {name: Myin, like: knight, drop: *home}
  R: {name: Yahhta, like: rook, drop: {to: rank 1}}
  P:
    name: Ne
    like: pawn
    promotes-in-place:
      to: F
      from: diagonals
      at-most: 1               # only once the first one is lost
      last-anywhere: true
      or-step: true
      threats: forbidden

setup: 8/8/4pppp/pppp4/4PPPP/PPPP4/8/8[KFRRSSNNkfrrssnn]
drops: {compulsory: true}

end:
  checkmate: loss
  stalemate: draw
  repetition: {count: 3, result: draw}
  no-progress: {moves: 50, reset-by: [capture, drop, promotion, P], result: draw}
  only-promotion: {forced: promotion, men: 2, result: draw}
  counting:
    result: draw
    counts:
      - {men: 1, without: P, moves: 16, against: [R]}
      - {men: 1, without: P, moves: 44, against: [S]}
      - {men: 1, without: P, moves: 64, against: [N]}

colours:                       # for pictures only; one colour for light and dark is unchequered
  light: &lacquer "#e0b87a"
  dark: *lacquer
  lines: "#4a2418"
  frame: "#6e1f16"
  zones: {diagonals: "#d08f55"}
legend: {diagonals: promotion diagonals}

tests:
  - {name: the opening, perft: [88, 7744]}
  - {name: the pieces are deployed first, legal: [K@e3, R@a1], illegal: [R@a2, N@a4, a3a4]}
  - name: a middle game
    fen: 2r1r3/1ksn1sn1/3fpppp/pppp4/4PPPP/PPPPF3/1NS1NSK1/3R1R2[] w - - 0 9
    perft: [36, 1295, 45753]
  - name: a pawn on the diagonal promotes in place or with a step
    fen: 7k/8/8/3P4/8/P7/8/K7[] w - - 0 1
    legal: [d5d5f, d5e6f, d5c4f, d5d6]
    illegal: [a3a3f, d5d6f]
  - {name: not while the sit-ke lives, fen: "7k/8/8/3P4/8/P7/8/KF6[] w - - 0 1", illegal: [d5d5f]}
  - {name: the last pawn promotes anywhere, fen: "7k/8/8/8/8/P7/8/K7[] w - - 0 1", legal: [a3a3f]}
  - name: the new piece may threaten nothing
    fen: 7k/5n2/8/3P4/8/P7/8/K7[] w - - 0 1
    legal: [d5c6f]
    illegal: [d5e6f]
  - {name: nobody is made to promote, fen: "P7/8/8/8/8/2k5/1r6/K7[] w - - 0 1", reason: only-promotion}
  - {name: the count runs out, fen: "4k3/8/8/8/8/8/8/R3K3[] b - 32 32 20", moves: Ke7, reason: counting}
