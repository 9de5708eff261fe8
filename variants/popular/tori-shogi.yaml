format: 1
name: Tori Shogi
aliases: [Bird Shogi]
about: Shogi of birds, on a crowded board of 7 by 7.
credit: Toyota Genryu, 1799; long attributed to his master, Ōhashi Sōei.
group: From Asia
rulings:
  - A position may stand three times, and then play must vary. Whoever brings it about a fourth time
    loses, unless he is fleeing from perpetual check.
  - The player who starts is called White, and cells are named as in chess.

board: {files: 7, ranks: 7}
zones: {camp: ranks 6-7}
captures: {to-hand: true}

pieces:
  K: {name: Phoenix, like: king}
  F:
    name: Falcon
    like: drunk-elephant
    picture: hawk
    promotion: {to: [+F], must: &camp [{from: camp}, {to: camp}]}
  C: {name: Crane, picture: crane, moves: [ferz, {like: wazir, dirs: vertical}]}
  P:
    name: Pheasant
    picture: pheasant
    moves: [{like: dabbaba, dirs: forward}, {like: ferz, dirs: backward}]
  L:
    name: Left quail
    picture: quail
    moves: [lance, {like: bishop, dirs: backward right}, {like: ferz, dirs: backward left}]
  R:
    name: Right quail
    picture: quail
    moves: [lance, {like: bishop, dirs: backward left}, {like: ferz, dirs: backward right}]
  S:
    name: Swallow
    like: shogi-pawn
    picture: swallow
    promotion: {to: [+S], must: *camp}
    drop: {to: ranks 1-6, per-file: 2, mate: forbidden}
  +S:
    name: Goose
    picture: goose
    moves: [{like: alfil, dirs: forward}, {like: dabbaba, dirs: backward}]
  +F:
    name: Eagle
    picture: eagle
    moves:
      - man
      - {like: bishop, dirs: forward}
      - {like: rook, dirs: backward}
      - {slide: [1, 1], range: 2, dirs: backward}

setup: rpckcpl/3f3/sssssss/2s1S2/SSSSSSS/3F3/LPCKCPR

end:
  checkmate: loss
  stalemate: loss
  perpetual-check: {count: 4, result: loss}
  repetition: {count: 4, result: loss}

colours:                       # for pictures only; one colour for light and dark is unchequered
  light: &wood "#e9c382"
  dark: *wood
  lines: &ink "#4a3420"
  zones: {camp: "#dfb068"}
  outlines: {camp: *ink}
legend: {camp: enemy's camp}

tests:
  - {name: the opening, perft: [17, 288, 5430]}
  - {name: a swallow must promote, moves: e4e5 c4c3, legal: [e5e6+], illegal: [e5e6]}
  - name: the quails are mirror images
    fen: 6k/7/7/2L1R2/7/7/K6[] w - - 0 1
    legal: [c4c7, c4f1, c4b3, e4b1, e4f3]
    illegal: [c4a2, e4g2]
  - name: a file may have two swallows but not three
    fen: 6k/7/7/S6/SS5/7/K6[S] w - - 0 1
    legal: [S@b4]
    illegal: [S@a5, S@c7]
  - name: a swallow may not be dropped to mate
    fen: k6/2K4/1C5/7/7/7/7[SC] w - - 0 1
    legal: [C@a6]
    illegal: [S@a6]
  - name: the fourth time loses
    moves: c1c2 c7c6 c2c1 c6c7 c1c2 c7c6 c2c1 c6c7 c1c2 c7c6 c2c1 c6c7
    result: 1-0
    reason: repetition
  - {name: the promoted birds, fen: "3k3/1+S5/7/2+F4/5+s1/1+f5/5K1[Pp] w - - 0 1", perft: [64, 3672]}
