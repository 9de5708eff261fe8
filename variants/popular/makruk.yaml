format: 1
name: Makruk
aliases: [Thai Chess]
about: Thai chess, with short-stepping pieces, early promotion and a count to finish the game in.
credit: Traditional, from Thailand.
group: From Asia
rulings:
  - Counting starts by itself as soon as it may, and is never stopped. Over the board, the weaker
    player chooses whether to count.
  - A mate stands even if it is the counting player who gives it.
  - Threefold repetition draws.

board: {files: 8, ranks: 8}
zones: {camp: ranks 6-8}

pieces:
  K: {name: Khun, like: king}
  M: {name: Met, like: fers}
  S: {name: Khon, like: silver}
  N: {name: Ma, like: knight}
  R: {name: Ruea, like: rook}
  P: {name: Bia, like: pawn, promotion: {to: [M], must: camp}}

setup: rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR

end:
  checkmate: loss
  stalemate: draw
  repetition: {count: 3, result: draw}
  counting:
    result: draw
    counts:                    # once the pawns are gone, the first that fits the player to move
      # A bare king counts on from the number of men on the board, to a limit set by his enemies.
      - {men: 1, without: P, from: men, moves: 8, against: [R, R]}
      - {men: 1, without: P, from: men, moves: 16, against: [R]}
      - {men: 1, without: P, from: men, moves: 22, against: [S, S]}
      - {men: 1, without: P, from: men, moves: 32, against: [N, N]}
      - {men: 1, without: P, from: men, moves: 44, against: [S]}
      - {men: 1, without: P, from: men, moves: 64}
      - {without: P, moves: 64}

colours:                       # for pictures only; one colour for light and dark is unchequered
  light: &teak "#e3b269"
  dark: *teak
  lines: "#5a3a1a"
  frame: "#5a3a1a"
legend: {camp: promotion zone}

tests:
  - {name: the opening, perft: [23, 529, 12012]}
  - {name: the khon steps ahead but not aside, legal: [c1c2, c1b2, e1f2], illegal: [e1e2, e3e5]}
  - name: a pawn becomes a met on the sixth rank
    fen: 4k3/8/8/P7/8/8/8/3K4 w - - 0 1
    legal: [a5a6m]
    illegal: [a5a6]
  - name: a middle game
    fen: r2mk2r/2snns2/ppp2ppp/3pp3/2PP1P2/PP2P1PP/2SNMS2/R2K2NR w - - 0 9
    perft: [29, 781, 22540]
  - name: against two rooks a bare king counts from five to eight
    fen: 8/8/8/4k3/8/8/8/RR1K4 w - - 0 1
    moves: Ra2 Ke6 Ra3 Ke7 Ra4 Kf7 Ra5 Kf6 Ra6 Kf5
    result: 1/2-1/2
    reason: counting
  - name: and not before
    fen: 8/8/8/4k3/8/8/8/RR1K4 w - - 0 1
    moves: Ra2 Ke6 Ra3 Ke7 Ra4 Kf7 Ra5 Kf6 Ra6
    result: "*"
  - name: a pawn puts off the count
    fen: 8/8/8/4k3/8/7P/8/RR1K4 w - - 0 1
    moves: Ra2 Ke6 Ra3 Ke7 Ra4 Kf7 Ra5 Kf6 Ra6 Kf5
    result: "*"
  - {name: mate on the last count, fen: 4k3/R7/8/8/8/8/8/1R1K4 w - 16 16 9, moves: Rb8, result: 1-0}
