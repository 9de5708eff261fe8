# The catalogue. Any game may use these names for a piece (`R: rook`) or for a move
# (`moves: [rook, knight]`). An entry with `like` is another name for the same piece.
format: 1
catalogue:
  # Chess
  king:
    name: King
    picture: king
    moves: man
    royal: true
    about: "One step any way; may not be left in check"
  queen:
    name: Queen
    picture: queen
    moves: [rook, bishop]
    about: Slides straight or diagonally
  rook:
    name: Rook
    picture: rook
    moves: {slide: [1, 0]}
    about: Slides along files and ranks
  bishop:
    name: Bishop
    picture: bishop
    moves: {slide: [1, 1]}
    about: Slides diagonally
  knight:
    name: Knight
    picture: knight
    moves: {leap: [2, 1]}
    about: Leaps two cells one way and one across

  # Pawns. A game adds its own double step and promotion.
  pawn:
    name: Pawn
    picture: pawn
    moves: [pawn-push, pawn-capture]
    about: Steps straight ahead and captures diagonally ahead
  pawn-push:
    name: Pawn push
    moves: {leap: [1, 0], dirs: forward vertical, only: move}
    about: One step straight ahead onto an empty cell
  pawn-capture:
    name: Pawn capture
    moves: {leap: [1, 1], dirs: forward, only: capture}
    about: A capture one step diagonally ahead
  berolina:
    name: Berolina pawn
    picture: berolina
    moves:
      - {leap: [1, 1], dirs: forward, only: move}
      - {leap: [1, 0], dirs: forward, only: capture}
    about: Steps diagonally ahead and captures straight ahead
  sergeant:
    name: Sergeant
    picture: sergeant
    moves: {like: man, dirs: forward}
    about: Steps or captures on any of the three cells ahead

  # Leapers of one jump
  wazir:
    name: Wazir
    picture: wazir
    moves: {leap: [1, 0]}
    about: One step along a file or rank
  ferz:
    name: Ferz
    picture: fers
    moves: {leap: [1, 1]}
    about: One step diagonally
  dabbaba:
    name: Dabbaba
    picture: war-engine
    moves: {leap: [2, 0]}
    about: Leaps two cells along a file or rank
  alfil:
    name: Alfil
    picture: elephant
    moves: {leap: [2, 2]}
    about: Leaps two cells diagonally
  threeleaper:
    name: Threeleaper
    picture: threeleaper
    moves: {leap: [3, 0]}
    about: Leaps three cells straight
  camel:
    name: Camel
    picture: camel
    moves: {leap: [3, 1]}
    about: Leaps three cells one way and one across
  zebra:
    name: Zebra
    picture: zebra
    moves: {leap: [3, 2]}
    about: Leaps three cells one way and two across
  tripper:
    name: Tripper
    picture: tripper
    moves: {leap: [3, 3]}
    about: Leaps three cells diagonally
  giraffe:
    name: Giraffe
    picture: giraffe
    moves: {leap: [4, 1]}
    about: Leaps four cells one way and one across
  stag:
    name: Stag
    picture: stag
    moves: {leap: [4, 2]}
    about: Leaps four cells one way and two across
  antelope:
    name: Antelope
    picture: antelope
    moves: {leap: [4, 3]}
    about: Leaps four cells one way and three across
  flamingo:
    name: Flamingo
    picture: flamingo
    moves: {leap: [6, 1]}
    about: Leaps six cells one way and one across

  # Leapers of several jumps
  man:
    name: Man
    picture: man
    moves: [wazir, ferz]
    about: Moves as a king but is not royal
  alibaba:
    name: Alibaba
    picture: lamp
    moves: [alfil, dabbaba]
    about: Leaps two cells straight or diagonally
  squirrel:
    name: Squirrel
    picture: squirrel
    moves: [knight, alibaba]
    about: Leaps to any cell that is two away
  centaur:
    name: Centaur
    picture: centaur
    moves: [man, knight]
    about: Man and knight
  gnu:
    name: Gnu
    picture: gnu
    moves: [knight, camel]
    about: Knight and camel
  okapi:
    name: Okapi
    picture: knight with zebra
    moves: [knight, zebra]
    about: Knight and zebra
  bison:
    name: Bison
    picture: bison
    moves: [camel, zebra]
    about: Camel and zebra
  buffalo:
    name: Buffalo
    picture: buffalo
    moves: [knight, camel, zebra]
    about: "Knight, camel and zebra"
  champion:
    name: Champion
    picture: champion
    moves: [wazir, alibaba]
    about: "Wazir, alfil and dabbaba"
  wizard:
    name: Wizard
    picture: wizard
    moves: [ferz, camel]
    about: Ferz and camel
  phoenix:
    name: Phoenix
    picture: phoenix
    moves: [wazir, alfil]
    about: Wazir and alfil
  kirin:
    name: Kirin
    picture: kirin
    moves: [ferz, dabbaba]
    about: Ferz and dabbaba
  war-machine:
    name: War machine
    picture: war-engine with wazir
    moves: [wazir, dabbaba]
    about: Wazir and dabbaba
  modern-elephant:
    name: Modern elephant
    picture: elephant
    moves: [ferz, alfil]
    about: Ferz and alfil
  frog:
    name: Frog
    picture: frog
    moves: [ferz, threeleaper]
    about: Ferz and threeleaper
  fiveleaper:
    name: Fiveleaper
    picture: fiveleaper
    moves: [{leap: [5, 0]}, antelope]
    about: Leaps to any cell whose centre is five cells away
  crab:
    name: Crab
    picture: crab
    moves: {leap: [2, 1], dirs: [forward vertical, backward sideways]}
    about: The knight's narrow leaps forward and its wide leaps back

  # Riders
  nightrider:
    name: Nightrider
    picture: nightrider
    moves: {slide: [2, 1]}
    about: Repeats a knight's leap in a line
  camelrider:
    name: Camelrider
    picture: camel with moon
    moves: {slide: [3, 1]}
    about: Repeats a camel's leap in a line
  zebrarider:
    name: Zebrarider
    picture: zebra with moon
    moves: {slide: [3, 2]}
    about: Repeats a zebra's leap in a line
  alfilrider:
    name: Alfilrider
    picture: elephant with moon
    moves: {slide: [2, 2]}
    about: Repeats an alfil's leap in a line
  dabbabarider:
    name: Dabbabarider
    picture: war-engine with moon
    moves: {slide: [2, 0]}
    about: Repeats a dabbaba's leap in a line
  short-rook:
    name: Short rook
    picture: short-rook
    moves: {slide: [1, 0], range: 4}
    about: A rook of up to four steps
  hunter:
    name: Hunter
    picture: archer
    moves: [{slide: [1, 0], dirs: forward}, {slide: [1, 1], dirs: backward}]
    about: Forward as a rook and backward as a bishop
  falcon:
    name: Falcon
    picture: hawk
    moves: [{slide: [1, 1], dirs: forward}, {slide: [1, 0], dirs: backward}]
    about: Forward as a bishop and backward as a rook

  # Riders with a second move
  archbishop:
    name: Archbishop
    picture: cardinal
    moves: [bishop, knight]
    about: Bishop and knight
  chancellor:
    name: Chancellor
    picture: marshal
    moves: [rook, knight]
    about: Rook and knight
  amazon:
    name: Amazon
    picture: amazon
    moves: [queen, knight]
    about: Queen and knight
  dragon-king:
    name: Dragon king
    picture: dragon
    moves: [rook, ferz]
    about: Rook and ferz
  dragon-horse:
    name: Dragon horse
    picture: dragon-horse
    moves: [bishop, wazir]
    about: Bishop and wazir
  bede:
    name: Bede
    picture: bishop with war-engine
    moves: [bishop, dabbaba]
    about: Bishop and dabbaba
  banshee:
    name: Banshee
    picture: bishop with nightrider
    moves: [bishop, nightrider]
    about: Bishop and nightrider
  raven:
    name: Raven
    picture: raven
    moves: [rook, nightrider]
    about: Rook and nightrider

  # Pieces that turn, or that can be blocked on the way
  crooked-bishop:
    name: Crooked bishop
    picture: bishop with snake
    moves: {slide: [1, 1], turn: [left, right]}
    about: Slides by diagonal steps in a zigzag
  crooked-rook:
    name: Crooked rook
    picture: rook with snake
    moves: {slide: [1, 0], turn: [left, right]}
    about: Slides by straight steps in a staircase
  rose:
    name: Rose
    picture: rose
    moves: {slide: [2, 1], turn: [left]}
    about: Repeats a knight's leap in a circle
  gryphon:
    name: Gryphon
    picture: gryphon
    moves: [ferz, {steps: [{like: ferz, only: move}, {like: rook, dirs: outward}]}]
    about: One step diagonally and then outward as a rook
  manticore:
    name: Manticore
    picture: manticore
    moves: [wazir, {steps: [{like: wazir, only: move}, {like: bishop, dirs: outward}]}]
    about: One step straight and then outward as a bishop
  mao:
    name: Mao
    picture: knight
    moves: {steps: [{like: wazir, only: move}, {like: ferz, dirs: outward}]}
    about: A knight that steps straight first and can be blocked there
  moa:
    name: Moa
    picture: knight with fers
    moves: {steps: [{like: ferz, only: move}, {like: wazir, dirs: outward}]}
    about: A knight that steps diagonally first and can be blocked there
  xiangqi-elephant:
    name: Xiangqi elephant
    picture: elephant
    moves: {slide: [1, 1], range: [2, 2]}
    about: Two steps diagonally over an empty cell

  # The shogi family
  gold:
    name: Gold general
    picture: gold
    moves: [wazir, {like: ferz, dirs: forward}]
    about: One step any way but diagonally back
  silver:
    name: Silver general
    picture: silver
    moves: [ferz, {like: wazir, dirs: forward}]
    about: One step diagonally or straight ahead
  copper:
    name: Copper general
    picture: copper
    moves: [sergeant, {like: wazir, dirs: backward}]
    about: One step to any of the three cells ahead or straight back
  drunk-elephant:
    name: Drunk elephant
    picture: elephant
    moves: [ferz, {like: wazir, dirs: [forward, sideways]}]
    about: One step any way but straight back
  lance:
    name: Lance
    picture: lance
    moves: {slide: [1, 0], dirs: forward}
    about: Slides straight ahead
  shogi-knight:
    name: Shogi knight
    picture: knight
    moves: {leap: [2, 1], dirs: forward vertical}
    about: The knight's two foremost leaps
  shogi-pawn:
    name: Shogi pawn
    picture: pawn
    moves: {leap: [1, 0], dirs: forward}
    about: Steps or captures straight ahead

  # Hoppers, which need a man to jump over
  cannon:
    name: Cannon
    picture: cannon
    moves: [{like: rook, only: move}, {like: rook, over: 1, only: capture}]
    about: Moves as a rook, and captures by hopping one man
  vao:
    name: Vao
    picture: cannon with bishop
    moves: [{like: bishop, only: move}, {like: bishop, over: 1, only: capture}]
    about: Moves as a bishop, and captures by hopping one man
  leo:
    name: Leo
    picture: cannon with queen
    moves: [cannon, vao]
    about: A cannon and a vao in one
  grasshopper:
    name: Grasshopper
    picture: grasshopper
    moves: {like: queen, over: 1, beyond: 1}
    about: Hops one man on a queen's line, and lands just beyond
  pass: {name: Pass, moves: {pass: true}, about: Stays where it is}

  # Other names
  commoner: {name: Commoner, like: man}
  fers: {name: Fers, like: ferz}
  elephant: {name: Elephant, like: alfil}
  wildebeest: {name: Wildebeest, like: gnu}
  waffle: {name: Waffle, like: phoenix}
  cardinal: {name: Cardinal, like: archbishop}
  princess: {name: Princess, like: archbishop}
  marshal: {name: Marshal, like: chancellor}
  empress: {name: Empress, like: chancellor}
  boyscout: {name: Boyscout, like: crooked-bishop}
  girlscout: {name: Girlscout, like: crooked-rook}
  griffin: {name: Griffin, like: gryphon}
  xiangqi-horse: {name: Xiangqi horse, like: mao}
