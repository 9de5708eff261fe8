format: 1
name: Shogi
about: Japanese chess, where captured men change sides and most pieces promote.
credit: Traditional, from Japan.
group: Games with drops
rulings:
  - Impasse is settled by the 27-point rule of amateur and computer tournaments. A player who could
    declare a win by it has won.
  - The player who starts is called White, and cells are named as in chess.

board: {files: 9, ranks: 9}
zones: {camp: ranks 7-9, last-rank: rank 9}
captures: {to-hand: true}      # a promoted man goes to the hand as what he was

pieces:
  K: king
  G: gold
  N:
    name: Knight
    like: shogi-knight
    promotion: {to: [+N], may: &camp [{from: camp}, {to: camp}], must: ranks 8-9}
    drop: {to: ranks 1-7}
  L:
    like: lance
    promotion: {to: [+L], may: *camp, must: last-rank}
    drop: {to: {except: last-rank}}
  P:
    name: Pawn
    like: shogi-pawn
    promotion: {to: [+P], may: *camp, must: last-rank}
    drop: {to: {except: last-rank}, per-file: 1, mate: forbidden}
  S: {like: silver, promotion: {to: [+S], may: *camp}}
  R: {like: rook, promotion: {to: [+R], may: *camp}}
  B: {like: bishop, promotion: {to: [+B], may: *camp}}
  +N: {name: Promoted knight, moves: G}
  +L: {name: Promoted lance, moves: G}
  +P: {name: Tokin, moves: G}
  +S: {name: Promoted silver, moves: G}
  +R: {like: dragon-king, picture: dragon}
  +B: {like: dragon-horse, picture: dragon-horse}

setup: lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL

end:
  impasse:                     # his king and ten more men are in the camp, and he is not in check
    entered: camp
    men: 10
    worth: {R: 5, B: 5, +R: 5, +B: 5}   # others count 1, in the camp or in hand
    needs: {white: 28, black: 27}
    result: win
  checkmate: loss
  stalemate: loss
  perpetual-check: {count: 4, result: loss}
  repetition: {count: 4, result: draw}

colours:                       # for pictures only; one colour for light and dark is unchequered
  light: &wood "#e9c382"
  dark: *wood
  lines: &ink "#4a3420"
  zones: {camp: "#dfb068"}
  outlines: {camp: *ink}
legend: {camp: enemy's camp}

tests:
  - {name: the opening, perft: [30, 900, 25470]}
  - {name: bishops are exchanged, moves: c3c4 g7g6 b2h8+ g9h8, legal: [B@e5], illegal: [P@e5]}
  - name: a pawn may not be dropped to mate, or on a file that has one
    fen: k8/2K6/1G7/9/9/9/4P4/9/9[PL] w - - 0 1
    legal: [L@a8, P@a7]
    illegal: [P@a8, P@e5, P@c9]
  - name: 28 points in the camp and in hand win
    fen: K8/+P+P+P+P+P+P+P2/+R+R+B6/9/9/9/9/9/6k2[GGGGSS] w - - 0 1
    result: 1-0
    reason: impasse
  - name: 27 are too few for White
    fen: K8/+P+P+P+P+P+P+P2/+R+R+B6/9/9/9/9/9/6k2[GGGGS] w - - 0 1
    result: "*"
