// The language's keys and keywords, as NULL-terminated lists. A family of rules has its own keys.
#ifndef FERZ_COMPILE_KEYS_H
#define FERZ_COMPILE_KEYS_H

// A key is a string like any other, but behind its end stand the type of its value and a line of
// help, from which packaging/schema.c makes the JSON Schema. That file also explains the types.
#define KEY(name, type, help) name "\0" type "\0" help

extern const char *const FILE_KEYS[];
// Those that tell of the file and are no part of its rules.
extern const char *const DESCRIPTION_KEYS[];
extern const char *const SIDE_KEYS[]; // in the order of Side
extern const char *const BOARD_KEYS[];
extern const char *const SHAPE_WORDS[]; // in the order of Shape
extern const char *const WRAP_WORDS[];
extern const char *const WRAP_KEYS[];
extern const char *const EDGE_WORDS[]; // in the order of Edge, from EDGE_JOINED
extern const char *const FORWARD_KEYS[];
extern const char *const ZONE_KEYS[];
extern const char *const PIECE_KEYS[];
extern const char *const CHOICE_KEYS[];
extern const char *const MOVE_KEYS[];
// Those of which a move has exactly one.
extern const char *const MOVE_KIND_KEYS[];
extern const char *const ONLY_WORDS[];
extern const char *const DIRECTION_WORDS[]; // in the order of the DIR_ bits
extern const char *const TURN_WORDS[];
extern const char *const PROMOTION_KEYS[];
extern const char *const JOURNEY_KEYS[];
extern const char *const CAPTURES_KEYS[];
extern const char *const OTHER_BOARD_WORDS[];
extern const char *const DROP_KEYS[];
extern const char *const DROPS_KEYS[];
extern const char *const CHECK_KEYS[];
extern const char *const PERMISSION_WORDS[];
extern const char *const ROYALS_WORDS[];
extern const char *const SHUFFLE_KEYS[];
extern const char *const CASTLING_KEYS[];
extern const char *const ENDING_NAMES[]; // in the order of EndingKind
extern const char *const RESULT_WORDS[]; // in the order of Result
extern const char *const POINTS_WORDS[];
extern const char *const MATE_KEYS[];
extern const char *const REPETITION_KEYS[];
extern const char *const NO_PROGRESS_KEYS[];
extern const char *const PROVED_DRAW_KEYS[];
extern const char *const RESET_WORDS[]; // in the order of the RESET_ bits
extern const char *const COLOUR_KEYS[]; // in the order of ColourRole, then the rest
extern const char *const COLOUR_NAMES[];
extern const char *const LEGEND_KEYS[];
extern const char *const TEST_KEYS[];
extern const char *const SCORE_WORDS[];

#endif
