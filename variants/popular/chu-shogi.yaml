format: 1
name: Chu Shogi
about: Middle shogi, with no drops, 46 men a side, and a lion that moves twice and is hard to trade.
credit: Traditional, from Japan in the fourteenth century.
group: From Asia
aliases: [chu, middle shogi]
rulings:
  - There is no check. A player loses when his king, and any prince, have been captured. A bare king plays on.
  - Whether a lion is protected is judged after its capture. So a pawn taken on the way protects nothing.
  - A counter-strike is barred even against an unprotected lion, as in the old rules, without Okazaki's amendment.
  - A pawn that has not promoted gets a second chance on the last rank. A lance does not.
  - Fourfold repetition draws, but loses for a player who alone has chased one man with every move.
    Any attack on a king or prince is a chase.
  - The player who starts is called White, and cells are named as in chess.

board: {files: 12, ranks: 12}
zones: {camp: ranks 9-12}

catalogue:
  file: {moves: {like: rook, dirs: vertical}}
  rank: {moves: {like: rook, dirs: sideways}}
  # One step or two along a line, or one and back, capturing at each; or a leap to the second cell.
  straight-sting:
    moves:
      - {like: [wazir, dabbaba], dirs: forward}
      - {steps: [shogi-pawn, &on {like: man, dirs: [straight-on, straight-back]}], null-move: true}
  diagonal-sting:
    moves:
      - {like: [ferz, alfil], dirs: forward}
      - {steps: [{like: ferz, dirs: forward}, *on], null-move: true}

pieces:
  K: {name: King, moves: man, picture: king}
  Q: {name: Free king, like: queen}
  N:
    name: Lion
    moves:
      - [man, squirrel]
      - {steps: [{like: man, only: capture}, man]}
      - {steps: [{like: man, only: move}, {like: man, dirs: straight-back}], null-move: true}
  # A man may promote as he enters the camp, or by a capture that starts there.
  I:
    name: Go-between
    moves: {like: wazir, dirs: vertical}
    promotion: &promotes
      - &entering {to: promoted, may: {from: {except: camp}, to: camp}}
      - &capturing {to: promoted, may: {from: camp}, only: capture}
  P: {name: Pawn, like: shogi-pawn, promotion: [*entering, *capturing, {to: +P, may: rank 12}]}
  C: {like: copper, picture: copper, promotion: *promotes}
  S: {like: silver, promotion: *promotes}
  G: {like: gold, promotion: *promotes}
  E: {like: drunk-elephant, picture: elephant, promotion: *promotes}
  O: {like: kirin, promotion: *promotes}
  X: {like: phoenix, promotion: *promotes}
  L: {like: lance, promotion: *promotes}
  B: {like: bishop, promotion: *promotes}
  R: {like: rook, promotion: *promotes}
  H: {like: dragon-horse, promotion: *promotes}
  D: {like: dragon-king, promotion: *promotes}
  F: {name: Ferocious leopard, moves: [ferz, I], picture: leopard, promotion: *promotes}
  T: {name: Blind tiger, moves: [ferz, {like: wazir, dirs: [sideways, backward]}], picture: tiger, promotion: *promotes}
  A: {name: Reverse chariot, moves: file, picture: chariot, promotion: *promotes}
  M: {name: Side mover, moves: [rank, wazir], promotion: *promotes}
  V: {name: Vertical mover, moves: [file, wazir], promotion: *promotes}
  +I: {name: Drunk elephant, moves: E, picture: elephant}
  +P: {name: Tokin, moves: G}
  +C: {name: Side mover, moves: M, picture: side-mover}
  +S: {name: Vertical mover, moves: V, picture: vertical-mover}
  +G: {like: rook, picture: rook}
  +E: {name: Prince, moves: K, picture: prince}
  +O: {name: Lion, moves: N, picture: lion}
  +X: {name: Free king, moves: Q, picture: queen}
  +L: {name: White horse, moves: [file, {like: bishop, dirs: forward}], picture: knight}
  +B: {like: dragon-horse, picture: dragon-horse}
  +R: {like: dragon-king, picture: dragon}
  +H: {name: Horned falcon, moves: [bishop, {like: rook, dirs: [sideways, backward]}, straight-sting], picture: hawk}
  +D: {name: Soaring eagle, moves: [rook, {like: bishop, dirs: backward}, diagonal-sting], picture: eagle}
  +F: {like: bishop, picture: bishop}
  +T: {name: Flying stag, moves: [file, man], picture: stag}
  +A: {name: Whale, moves: [file, {like: bishop, dirs: backward}], picture: whale}
  +M: {name: Free boar, moves: [rank, bishop], picture: boar}
  +V: {name: Flying ox, moves: [file, bishop], picture: ox}

captures:
  trading:
    men: [N, +O]
    protected: forbidden            # a lion may not take a lion and then be taken,
    unless-near: man                # unless the two stood side by side,
    unless-with: {except: [P, I]}   # or it takes more than a pawn or go-between on the way
    counter-strike: forbidden       # when another man takes a lion, only a lion may take one back

setup: lfcsgekgscfl/a1b1txot1b1a/mvrhdqndhrvm/pppppppppppp/3i4i3/12/12/3I4I3/PPPPPPPPPPPP/MVRHDNQDHRVM/A1B1TOXT1B1A/LFCSGKEGSCFL

end:
  king-captured: {men: 0, of: [K, +E], result: loss}
  stalemate: loss
  chasing: {chases: 4, outranked: [K, +E], result: loss}
  repetition: {count: 4, result: draw}

colours: {light: &wood "#e9c382", dark: *wood, lines: &ink "#4a3420", zones: {camp: "#dfb068"}, outlines: {camp: *ink}}
legend: {camp: enemy's camp}

tests:
  - {name: the opening, perft: [36, 1296, 48315]}
  - name: a lion takes two men, or one without moving, or passes
    fen: 11k/12/12/12/6p5/5p6/5N6/12/12/12/12/K11 w
    legal: ["f6f7,f7g8", "f6f7,f7f6", f6g8, f6f6]
  - name: a falcon stings only straight ahead
    fen: 11k/12/12/12/5p6/5pp5/5+H6/12/12/12/12/K11 w
    legal: ["f6f7,f7f8", "f6f7,f7f6", f6f8, f6f6]
    illegal: ["f6g7,g7f6", "f6f7,f7g7", f6f9]
  - name: a protected lion is safe, even if the protector is hidden behind its attacker
    fen: 11k/12/12/12/5n6/12/5N6/12/12/12/5r6/K11 w
    illegal: [f6f8]
  - name: but not from a lion beside it
    fen: 11k/12/12/5g6/5n6/5N6/12/12/12/12/12/K11 w
    legal: [f7f8]
  - name: nor from one that takes a silver on the way, though a pawn is too little
    fen: 11k/12/12/5g6/5n6/4s1p5/5N6/12/12/12/12/K11 w
    legal: ["f6e7,e7f8"]
    illegal: ["f6g7,g7f8"]
  - name: after a rook takes a lion, only a lion may take one
    fen: 11k/12/7r4/12/12/1n10/7N1+o2/12/12/12/1R10/K11 w
    moves: b2b7
    legal: [j6h6]
    illegal: [h10h6]
  - name: a move later any man may
    fen: 11k/12/7r4/12/12/1n10/7N4/12/12/12/1R10/K11 w
    moves: b2b7 l12l11 a1a2
    legal: [h10h6]
  - name: a kirin that takes a lion and becomes one may be taken at once
    fen: 11k/1g10/1n5r4/12/1O10/12/7N4/12/12/12/12/K11 w
    moves: b8b10+
    legal: [b11b10]
    illegal: [h10h6]
  - name: inside the camp only a capture promotes, or a pawn on the last rank
    fen: 11k/3P1L6/12/1R2P7/7S4/12/12/12/1p10/12/12/K11 w
    legal: [h8h9+, b9b4+, d11d12+, d11d12]
    illegal: [b9b10+, b9b5+, e9e10+, f11f12+]
  - name: both king and prince must be captured
    fen: 11k/12/12/12/7+e4/12/12/12/12/12/11R/K11 w
    moves: l2l12 h8h9 l12h12 h9h10 h12h10
    result: 1-0
    reason: king-captured
  - name: to chase the king for ever loses, guarded or not
    fen: 10g1/11k/12/12/12/12/12/12/12/12/10R1/K11 w
    moves: k2l2 l11k11 l2k2 k11l11 k2l2 l11k11 l2k2 k11l11 k2l2 l11k11 l2k2 k11l11 k2l2
    result: 0-1
    reason: chasing
