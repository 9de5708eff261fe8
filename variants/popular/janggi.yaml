format: 1
name: Janggi
aliases: [Korean Chess]
about: Korean chess, with diagonals in the palaces, cannons that must always hop, and no draws.
credit: Traditional, from Korea.
group: From Asia
rulings:
  - These are the rules of tournaments, where a game that would be drawn goes to the player with more
    points. Black has 1.5 more for moving second.
  - That happens when generals are left facing, after two passes in a row, on threefold repetition
    and after fifty moves each without a capture. Perpetual check loses.
  - The players do not arrange their horses and elephants in play. Choose a set-up, or give a FEN.
  - Cho is called White, and the men stand on cells instead of on the crossings of lines.

board: {files: 9, ranks: 10}
zones:
  palace: d1-f3
  diagonals: [d1, f1, e2, d3, f3, d8, f8, e9, d10, f10]   # of both palaces

pieces:
  K: {name: General, picture: king, moves: A, royal: true, within: palace}
  A: {name: Guard, picture: fers, moves: [wazir, {like: ferz, along: diagonals}], within: palace}
  B: {name: Elephant, shown-as: E, picture: elephant, moves: {leap: [3, 2], lame: true}}
  N: {name: Horse, shown-as: H, picture: knight, moves: {leap: [2, 1], lame: true}}
  R: {name: Chariot, picture: rook, moves: [rook, {like: bishop, along: diagonals}]}
  C:
    name: Cannon
    moves: [{like: rook, over: 1}, {like: bishop, over: 1, along: diagonals}]
    never-hops: [C]
    never-takes: [C]
  P:
    name: Soldier
    picture: pawn
    moves:
      - {like: wazir, dirs: [forward, sideways]}
      - {like: ferz, dirs: forward, along: diagonals}

setup: rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR
setups:                        # both sides alike, each as he sees the board
  outer-elephants: rbna1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ANBR
  left-elephant: rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR
  right-elephant: rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ANBR

passing: always
points: {worth: {R: 13, C: 7, N: 5, B: 3, A: 3, P: 2}, bonus: {black: 1.5}}

end:
  bikjang: {facing: rook, result: most-points}
  two-passes: {passes: 2, result: most-points}
  checkmate: loss
  perpetual-check: {count: 3, result: loss}
  repetition: {count: 3, result: most-points}
  no-progress: {moves: 50, reset-by: [capture], result: most-points}

colours:                       # for pictures only; one colour for light and dark is unchequered
  light: &pine "#ead2a2"
  dark: *pine
  frame: "#1f4a44"
  zones: {palace: "#dfc08a", diagonals: "#cfa465"}
  outlines: {palace: "#1f4a44"}
legend: {diagonals: palace diagonals}

tests:
  - {name: the opening, perft: [32, 1024, 33000]}
  - name: a middle game
    fen: r1ba1ab1r/4k4/1cn1c1n2/1pp1p1pp1/9/9/1PP1P1PP1/2N1C1NC1/4K4/R1BA1AB1R w - - 8 5
    perft: [56, 2925]
  - {name: a cannon needs a man to hop, illegal: [b3b4, b3b10, b3i3], legal: [a4b4, e2e2]}
  - name: it neither hops nor takes a cannon
    fen: 3k5/9/c8/p8/9/9/C1C1P4/9/9/4K4 w - - 0 1
    legal: [c4f4]
    illegal: [a4a8, a4d4]
  - name: chariots and soldiers follow the palace's diagonals
    fen: 4k4/9/5P3/9/9/9/9/5K3/9/3R5 w - - 0 1
    legal: [d1e2, f8e9]
    illegal: [d1c2, f8g9]
  - name: the elephant goes one step straight and two diagonally, and can be blocked
    fen: 3k5/9/9/9/9/9/9/1P7/9/2B2K3 w - - 0 1
    legal: [c1e4, c1f3]
    illegal: [c1a4]
  - {name: two passes end the game on points, moves: e2e2 e9e9, result: 0-1, reason: two-passes}
  - name: facing generals must be parted
    fen: 4k4/9/9/9/9/9/9/9/R8/4K4 w - - 0 1
    legal: [a2e2, e1d1, e1e1]
    illegal: [a2a3, e1e2]
  - name: or else the points are counted
    fen: 4k4/9/9/9/9/9/9/9/R8/3K5 w - - 0 1
    moves: d1e1 e10e10
    result: 1-0
    reason: bikjang
