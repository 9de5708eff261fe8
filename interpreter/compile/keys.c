#include "compile/keys.h"

#include <stddef.h>

const char *const FILE_KEYS[] = {
    KEY("format", "1..1", "The language's version."),
    KEY("name", "text", "The game's title."),
    KEY("about", "text", "A line about the game."),
    KEY("credit", "text", "Who made the game."),
    KEY("aliases", "[text]", "Other names that the Variant tag of a PGN may give the game."),
    KEY("group", "text", "Its heading in `ferz list`."),
    KEY("rulings", "[text]", "What this file decides where the published rules are silent."),
    KEY("notes", "[text]|{[text]}",
        "History and notes for the rule book: paragraphs, or headings each with its paragraphs."),
    KEY("extends", "[text]",
        "The game or parts that this file changes: names, or paths from this file's folder."),
    KEY("board", "BOARD_KEYS", "The board's shape and size."),
    KEY("zones", "{zone}",
        "Named sets of cells: e4, d4-e5, rank 2, files a-c, level B, a list of these, or {in: A, "
        "except: "
        "B}."),
    KEY("pieces", "pieces",
        "The pieces, by their letter in FEN. `R: rook` is short for {like: rook}, and a list for "
        "{moves: [...]}."),
    KEY("catalogue", "{piece}",
        "Named pieces and moves of this file's own, each written like a piece."),
    KEY("setup", "text",
        "Where the men start: the first field of a FEN, highest rank first and capitals for White, "
        "or a whole FEN. Men in hand follow in brackets: [Nn]."),
    KEY("setups", "{text}", "Other set-ups by name, for --setup NAME."),
    KEY("first", "SIDE_KEYS", "Who moves first."),
    KEY("shuffle", "SHUFFLE_KEYS",
        "Deals some of the set-up afresh from a seed; Black follows in the mirror."),
    KEY("castling", "castling", "The castling routes, or null for none."),
    KEY("captures", "CAPTURES_KEYS", "What a capture does."),
    KEY("check", "CHECK_KEYS", "Rules about check."),
    KEY("drops", "DROPS_KEYS", "Rules about all drops from the hand."),
    KEY("end", "endings",
        "How the game ends. An ending of any other name has a key that says when it happens, and a "
        "result."),
    KEY("tests", "[TEST_KEYS]", "Checks that `ferz test` runs."),
    KEY("silence", "[silence]",
        "Warnings of what the author means, by name; or a name with the pieces that it is meant "
        "for: {stuck: [P]}."),
    KEY("colours", "COLOUR_KEYS",
        "The colours of the board's pictures: \"#rrggbb\" in quotes, or names from CSS."),
    KEY("legend", "{legend-entry}",
        "By zone: what the rule book calls it, or a map with more words about it."),
    NULL,
};
const char *const DESCRIPTION_KEYS[] = {"about",   "credit",  "aliases", "group",
                                        "rulings", "notes",   "legend",  "tests",
                                        "colours", "silence", NULL};
const char *const SIDE_KEYS[] = {"white", "black", NULL};

const char *const BOARD_KEYS[] = {
    KEY("files", "1..26", "Cells across; on a round board, rings."),
    KEY("ranks", "1..256", "Cells from White's side to Black's; on a round board, sectors."),
    KEY("levels", "1..26", "Boards above one another, lettered from A, the lowest."),
    KEY("mirror-levels", "bool",
        "Whether Black counts the levels from the other end, as he does the ranks."),
    KEY("shape", "SHAPE_WORDS",
        "On a round board files are rings, `a` the innermost, and the last rank touches the first. "
        "On hexagons, `ranks` is the length of the middle file."),
    KEY("wrap", "[WRAP_WORDS]|WRAP_KEYS",
        "Edges that are joined: files makes a cylinder, and both make a torus. A map gives other "
        "kinds of edge: {ranks: flipped}."),
    KEY("forward", "FORWARD_KEYS",
        "Which way White's men face on each cell. The default is up everywhere."),
    KEY("outside", "{zone}",
        "Cells outside the grid, such as z1, each with the zone that it borders."),
    KEY("holes", "zone", "Cells that are not there: * in a FEN."),
    KEY("letters", "word", "The files' letters, if some are skipped: abcdefghikl."),
    KEY("names", "{text}",
        "The game's own names for cells, each with the plain one: {w1: a1}. One entry may be a "
        "rectangle, a0-j9: b2-k11, beyond which a cell with no name is a hole."),
    NULL,
};
const char *const SHAPE_WORDS[] = {"flat", "round", "hex", NULL};
const char *const WRAP_WORDS[] = {"files", "ranks", NULL};
const char *const WRAP_KEYS[] = {
    KEY("files", "EDGE_WORDS", "What lies beyond the first file and the last."),
    KEY("ranks", "EDGE_WORDS", "What lies beyond the first rank and the last."),
    NULL,
};
const char *const EDGE_WORDS[] = {"joined", "flipped", "poles", "bounce", NULL};
const char *const FORWARD_KEYS[] = {
    KEY("up", "zone", "Where forward is toward higher ranks."),
    KEY("down", "zone", "Where forward is toward lower ranks."),
    NULL,
};
const char *const ZONE_KEYS[] = {
    KEY("in", "zone", "The cells to start from; the whole board if left out."),
    KEY("except", "zone", "The cells to leave out."),
    NULL,
};

const char *const PIECE_KEYS[] = {
    KEY("like", "name", "A piece of the catalogue, which gives every key that is not given here."),
    KEY("name", "text", "What players call it."),
    KEY("about", "text", "A line about the piece."),
    KEY("moves", "move",
        "A move, or a list of moves of which it may make any. [] if it never moves."),
    KEY("royal", "bool", "Whether it may not be left attacked. A royal man is never captured."),
    KEY("promotion", "promotion", "What it may become, and where."),
    KEY("within", "zone", "The zone that it never leaves."),
    KEY("drop", "drop", "Where it may be put from the hand, or false for nowhere."),
    KEY("shown-as", "letter", "The letter that players see, if not its own."),
    KEY("value", "worth", "Its worth in pawns, if the engine should not work that out."),
    KEY("picture", "picture",
        "A bundled picture's name, `letter` for a token, or the path of an SVG or PNG file."),
    NULL,
};
const char *const CHOICE_KEYS[] = {
    KEY("except", "[symbol]", "All pieces but these."),
    NULL,
};
const char *const MOVE_KEYS[] = {
    KEY("leap", "jump",
        "One jump, in every direction that symmetry gives. The knight is [2, 1], "
        "or from level to level [2, 1, 0]."),
    KEY("slide", "jump",
        "A jump repeated over empty cells. The rook is [1, 0], and the nightrider [2, 1]."),
    KEY("steps", "steps", "Moves in a row, as one move. Each captures if it could alone."),
    KEY("enter", "zone",
        "A step into one of these cells outside the grid, from a cell that it borders."),
    KEY("leave", "zone",
        "A step out of one of these cells outside the grid, to a cell that it borders."),
    KEY("pass", "bool", "Staying where it is, as a move."),
    KEY("betza", "text", "The move in Betza's notation, such as WN or fmWfcF."),
    KEY("like", "move", "Any move, so that modifiers can be put on it."),
    KEY("only", "ONLY_WORDS",
        "Keeps the move to empty cells, or to captures, or makes it no move but a check. With hop, "
        "a step before the last ends on a man, who stays."),
    KEY("dirs", "[direction]",
        "A phrase or a list of them. A direction is allowed if every word of some phrase fits it: "
        "`forward vertical` is straight ahead, and [forward, sideways] is anything but back."),
    KEY("from", "zone", "Where the move may start."),
    KEY("to", "zone", "Where the move may end."),
    KEY("along", "zone", "The zone that holds every cell of the move, its start too."),
    KEY("range", "range", "The most jumps of a slide, or [least, most]."),
    KEY("turn", "[TURN_WORDS]",
        "How a slide turns after each jump, cycling through the list; the mirror image is "
        "included. [left, right] on [1, 1] is the crooked bishop."),
    KEY("null-move", "bool", "Whether the move may end on the cell that it left."),
    KEY("en-passant", "bool|[symbol]",
        "The pieces that may take it, on the next move only, on a cell that it passed; true for "
        "its own kind."),
    KEY("over", "0..4",
        "How many men a slide must hop before it can end. The cannon captures with 1."),
    KEY("beyond", "1..256", "The most jumps after the last hop. The grasshopper has 1."),
    KEY("lame", "bool", "Whether a jump needs the cells on its way empty, straight steps first."),
    KEY("shoot", "bool", "Whether it captures without moving."),
    KEY("unmoved", "bool", "Whether it is only for a man who has not yet moved."),
    NULL,
};
const char *const MOVE_KIND_KEYS[] = {"leap", "slide", "steps", "enter", "leave",
                                      "pass", "betza", "like",  NULL};
const char *const ONLY_WORDS[] = {"move", "capture", "check", "hop", NULL};
const char *const DIRECTION_WORDS[] = {"forward",    "backward",      "left",        "right",
                                       "sideways",   "vertical",      "outward",     "inward",
                                       "across",     "straight-on",   "slight-turn", "right-angle",
                                       "sharp-turn", "straight-back", "left-turn",   "right-turn",
                                       "upward",     "downward",      NULL};
const char *const TURN_WORDS[] = {"right", "straight", "left", NULL};
const char *const PROMOTION_KEYS[] = {
    KEY("to", "choices",
        "The letters that it may become; or `promoted` for the +P of a P, and `unpromoted` for the "
        "reverse."),
    KEY("may", "journeys",
        "Where it has the choice: a zone where moves end, or {from: ZONE, to: ZONE}."),
    KEY("must", "journeys",
        "Where it has no choice: a zone where moves end, or {from: ZONE, to: ZONE}."),
    KEY("only-captured", "bool",
        "Whether it may become only a piece of which its side has fewer than in the set-up."),
    KEY("at-most", "1..256",
        "It may become only a piece of which its side has fewer than this on the board."),
    KEY("of", "[symbol]", "Other pieces that count toward `at-most`."),
    KEY("en-passant", "bool",
        "Whether the rule holds for a capture en passant. The default is true."),
    KEY("only", "=capture", "`capture`, if the rule holds only for moves that capture."),
    NULL,
};
const char *const JOURNEY_KEYS[] = {
    KEY("from", "zone", "Moves that start here."),
    KEY("to", "zone", "Moves that end here."),
    NULL,
};

const char *const CAPTURES_KEYS[] = {
    KEY("to-hand", "bool|OTHER_BOARD_WORDS",
        "Whether a captured man goes to his captor's hand, to be dropped; or to a partner's, on "
        "another board."),
    KEY("demote", "bool",
        "Whether a promoted man goes to the hand as what he was. The default is true."),
    KEY("demote-to", "choices",
        "What every promoted man goes back to, where several pieces promote alike."),
    NULL,
};
const char *const OTHER_BOARD_WORDS[] = {"other-board", NULL};
const char *const DROPS_KEYS[] = {NULL};
const char *const DROP_KEYS[] = {
    KEY("to", "zone", "The cells where it may be dropped."),
    KEY("per-file", "1..256", "The most men of its kind that its side may then have on one file."),
    KEY("mate", "PERMISSION_WORDS|bool", "Whether the drop may give checkmate."),
    NULL,
};
const char *const CHECK_KEYS[] = {
    KEY("royals", "ROYALS_WORDS",
        "With several royal men: each must be kept safe, or only the last one left."),
    NULL,
};
const char *const PERMISSION_WORDS[] = {"allowed", "forbidden", NULL};
const char *const ROYALS_WORDS[] = {"each", "last", NULL};
const char *const SHUFFLE_KEYS[] = {
    KEY("cells", "zone", "The cells of White's half whose men change places."),
    KEY("order", "[symbol]", "Men who keep this order from file a on: [R, K, R]."),
    KEY("apart", "[symbol]",
        "Pieces of which no two may be able to reach each other's cells: [B]."),
    NULL,
};

const char *const CASTLING_KEYS[] = {
    KEY("right", "letter", "The letter that stands for this right in a FEN."),
    KEY("king", "route",
        "The king's cells from start to end, such as [e1, g1]. None may be attacked."),
    KEY("partner", "route", "The other man's cells from start to end, such as [h1, f1]."),
    KEY("with", "symbol",
        "For shuffled set-ups: the partner's letter. Then `king` and `partner` are the cells where "
        "they land. With routes, it names a partner who is not in the set-up."),
    NULL,
};

const char *const ENDING_NAMES[] = {
    KEY("checkmate", "mate",
        "The result for a player who is in check and has no move. The default is loss."),
    KEY("stalemate", "mate",
        "The result for a player who has no move but is not in check. The default is draw."),
    KEY("perpetual-check", "REPETITION_KEYS",
        "Ends the game when one player's checks bring a position round again. The default result "
        "is loss."),
    KEY("repetition", "REPETITION_KEYS", "Ends the game when a position comes round again."),
    KEY("no-progress", "NO_PROGRESS_KEYS",
        "Ends the game after many moves in which nothing happens."),
    KEY("dead-position", "bool|draw",
        "Draws once it is proved that no play leads to a win. On unless false."),
    KEY("proved-draw", "bool|draw|PROVED_DRAW_KEYS",
        "Draws once an endgame table shows that neither side can force a win. Off unless given."),
    NULL,
};
const char *const RESULT_WORDS[] = {"loss", "draw", "win", NULL};
const char *const POINTS_WORDS[] = {"fewest-points", "most-points", NULL};
const char *const MATE_KEYS[] = {
    KEY("result", "result", "The result for the player to whom the ending happens."),
    NULL,
};
const char *const REPETITION_KEYS[] = {
    KEY("count", "2..", "How many times the position must stand."),
    KEY("result", "result", "The result for the player to whom the ending happens."),
    NULL,
};
const char *const NO_PROGRESS_KEYS[] = {
    KEY("moves", "1..", "Moves by each side."),
    KEY("reset-by", "[reset]",
        "What restarts the count: events, or the letters of pieces whose moves do. The default is "
        "capture."),
    KEY("irreversible", "bool",
        "Whether a listed piece's move restarts it only if he could not go straight back."),
    KEY("most-checks", "1..",
        "How many checks by one player count. Any more, and the replies, do not."),
    KEY("result", "result", "The result for the player to whom the ending happens."),
    NULL,
};
const char *const PROVED_DRAW_KEYS[] = {
    KEY("men", "2..4", "The most men that a table is built for. The default is 4."),
    NULL,
};
const char *const RESET_WORDS[] = {"capture", "claim", "promotion", "castling", "drop", NULL};

const char *const COLOUR_KEYS[] = {
    KEY("light", "colour", "The light cells."),
    KEY("dark", "colour", "The dark cells."),
    KEY("frame", "colour", "The border round the board."),
    KEY("labels", "colour", "The names of files and ranks."),
    KEY("lines", "colour", "The lines between cells."),
    KEY("centre", "[colour]", "The middle of a round board: one colour, or a list of bands."),
    KEY("zones", "{[colour]}", "By zone: one colour, or [LIGHT, DARK] to alternate."),
    KEY("outlines", "{colour}", "By zone: the colour of a line between it and the other cells."),
    NULL,
};

const char *const LEGEND_KEYS[] = {
    KEY("name", "text", "What to call the zone, as in the middle of a sentence: promotion zone."),
    KEY("about", "text", "A line about the zone."),
    KEY("edge", "text", "What to call the line round it: river."),
    NULL,
};
const char *const TEST_KEYS[] = {
    KEY("name", "text", "What the test shows."),
    KEY("fen", "text", "The position to start from."),
    KEY("setup", "text", "The named set-up to start from."),
    KEY("moves", "[text]", "Moves to play before the checks."),
    KEY("perft", "[0..]", "The counts of games at depth 1, 2, 3..."),
    KEY("legal", "[text]", "Moves that can be played."),
    KEY("illegal", "[text]", "Moves that cannot be played."),
    KEY("result", "SCORE_WORDS", "The game's result; \"*\" while it goes on."),
    KEY("reason", "text", "The name of the ending."),
    KEY("check", "bool", "Whether the player to move is in check."),
    NULL,
};
const char *const SCORE_WORDS[] = {"1-0", "0-1", "1/2-1/2", "*", NULL};
