format: 1
name: Xiangqi
aliases: [Chinese Chess]
about: Chinese chess, with its river, palaces and cannons.
credit: Traditional, from China.
group: Other boards
rulings:
  - Perpetual check loses, and so does chasing one piece for ever, as the Asian Xiangqi Federation
    judges it. Any other threefold repetition draws.
  - Fifty moves each without a capture draw. Only ten checks by one player count toward them.
  - Red is called White, and the men stand on cells instead of on the crossings of lines.
notes:
  History: Xiangqi means the elephant game. It has had its present board and its 32 men since about
    the end of the Northern Song dynasty, early in the twelfth century. Korea's janggi is a close relative.
  Sets: The men are discs, each with a Chinese character, and the two sides have different characters
    for several of the same pieces. A board marks each palace with two diagonal lines, and leaves
    the river as a gap between the halves.

board: {files: 9, ranks: 10}
zones: {palace: d1-f3, own-half: ranks 1-5, across-the-river: ranks 6-10}

pieces:
  K:
    name: General
    picture: king
    royal: true
    within: palace
    moves:
      - wazir
      - {slide: [1, 0], dirs: forward, only: check}   # so the generals may not face each other
  A: {name: Adviser, like: fers, within: palace}
  B: {name: Elephant, shown-as: E, picture: elephant, moves: {leap: [2, 2], lame: true}, within: own-half}
  N: {name: Horse, shown-as: H, picture: knight, moves: {leap: [2, 1], lame: true}}   # a man beside it blocks
  R: {name: Chariot, like: rook, picture: rook}
  C: cannon
  P:
    name: Soldier
    picture: pawn
    moves:
      - {leap: [1, 0], dirs: forward}
      - {leap: [1, 0], dirs: sideways, from: across-the-river}

setup: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR

end:
  checkmate: loss
  stalemate: loss
  perpetual-check: {count: 3, result: loss}
  chasing:                     # each move threatens the same unguarded man anew
    chases: 3
    result: loss
    except: [K, P]             # who may chase
    spare: {P: own-half}       # who may be chased
    outranked: {N: [R], C: [R], B: [R, C, N], A: [R, C, N]}   # these are chased even if guarded
  repetition: {count: 3, result: draw}
  no-progress: {moves: 50, reset-by: [capture], most-checks: 10, result: draw}

colours:                       # for pictures only; one colour for light and dark is unchequered
  light: &paper "#ecd3a0"
  dark: *paper
  frame: "#6b2219"
  zones: {palace: "#e2b083"}
  outlines: {own-half: "#3d84b8", palace: "#a8321f"}   # the river, and the palace walls
legend:                        # words for the rule book
  own-half: {edge: river}

tests:
  - {name: the opening, perft: [44, 1920, 79666], legal: [b3b10], illegal: [b1d2]}
  - {name: the generals may not face, fen: 3k5/9/9/9/9/9/9/9/9/4K4 w - - 0 1, legal: [e1f1], illegal: [e1d1]}
  - name: perpetual check loses
    fen: 3k5/R8/9/9/9/9/9/9/9/4K4 w - - 0 1
    moves: a9a10 d10d9 a10a9 d9d10 a9a10 d10d9 a10a9 d9d10
    result: 0-1
    reason: perpetual-check
  - name: so does chasing an unguarded cannon
    fen: 3k5/9/9/c8/9/9/9/9/1R7/4K4 w - - 0 1
    moves: b2a2 a7b7 a2b2 b7a7 b2a2 a7b7 a2b2 b7a7
    result: 0-1
    reason: chasing
  - name: a guarded one may be harried
    fen: 3k5/9/9/c7r/9/9/9/9/1R7/4K4 w - - 0 1
    moves: b2a2 a7b7 a2b2 b7a7 b2a2 a7b7 a2b2 b7a7
    result: 1/2-1/2
    reason: repetition
  - name: a chariot that draws back along its line chases too
    fen: 3k5/9/6n2/9/9/9/9/5R3/9/4K4 w - - 0 1
    moves: f3f8 g8f10 f8f3 f10g8 f3f8 g8f10 f8f3 f10g8
    result: 0-1
    reason: chasing
