format: 1
name: Sho Shogi
about: Shogi before drops, with a drunk elephant that promotes to a second king.
credit: Traditional, from Japan in the sixteenth century.
group: Relatives of shogi
rulings:
  - A player with both king and prince may lose either. The last one must be kept out of check.
  - Fourfold repetition draws, even with perpetual check.
extends: shogi

captures: null
check: {royals: last}
pieces:
  E: {like: drunk-elephant, picture: elephant, promotion: {to: [+E], may: [{from: camp}, {to: camp}]}}
  +E: {name: Prince, like: king, picture: prince}
  N: {drop: null}
  L: {drop: null}
  P: {drop: null}
setup: lnsgkgsnl/1r2e2b1/ppppppppp/9/9/9/PPPPPPPPP/1B2E2R1/LNSGKGSNL
end:
  impasse: null
  perpetual-check: null

tests:
  - {name: the opening, perft: [26, 676, 17368]}
  - name: with a prince, the king may be left attacked
    fen: k3r4/9/8+E/9/9/9/9/9/4K4 w - - 0 1
    legal: [i7i6, e1e2]
  - name: so making a prince answers a check
    fen: k3r4/9/9/8E/9/9/9/9/4K4 w - - 0 1
    legal: [i6i7+]
    illegal: [i6i7]
