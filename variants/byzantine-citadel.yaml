# Cells outside the grid, and a goal that ends the game.
format: 1
name: Byzantine Chess with citadels
about: Byzantine chess in which a king who reaches the far citadel, at the centre, draws.
credit: Traditional.
rulings:
  - A king may enter only the citadel opposite his own camp, z3 for White and z1 for Black. He steps
    in from any cell that borders it, even out of check. Nothing else enters or attacks a citadel.
  - Each citadel is centred on a camp or on a gap between the camps.
  - Entering a citadel outranks baring a king on the same turn, but a king who is already bare has
    lost and cannot flee there.
  - The rulings of Byzantine chess hold too.
notes: The old rules say that a king who enters a citadel draws. That it must be the one opposite
  his own camp is what historians suppose.
extends: byzantine

board:
  outside:                     # each with the cells that it borders
    z1: [a15, a16, a1, a2]
    z2: a3-a6
    z3: a7-a10
    z4: a11-a14
zones: {far-citadel: z3}       # mirrored, it is z1 for Black

pieces:
  K: {moves: [king, {enter: far-citadel}]}

# The last row is the cells outside.
setup: RNBQ/SSSS/4/4/4/4/ssss/rnbq/rnbk/pppp/4/4/4/4/PPPP/RNBK/4

end:
  citadel: {reach: far-citadel, by: K, result: draw}

tests:
  - {name: the opening, perft: [14, 196, 2912]}
  - name: the far citadel draws
    fen: 4/4/4/4/2nk/4/4/4/4/K3/4/4/4/4/4/1R2/4 w - - 0 1
    moves: a7z3
    result: 1/2-1/2
    reason: citadel
  - name: the other citadels are closed
    fen: 4/4/4/4/2nk/4/4/4/4/4/4/4/4/4/K3/1R2/4 w - - 0 1
    illegal: [a2z1]
