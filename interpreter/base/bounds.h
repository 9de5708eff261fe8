// Every limit on what a user may give us. docs/limits.md says the same in words.
#ifndef FERZ_BASE_BOUNDS_H
#define FERZ_BASE_BOUNDS_H

enum {
    MAX_FILE_BYTES = 1 << 20,      // one YAML file
    MAX_NESTING = 64,              // lists and maps inside one another
    MAX_NODES = 200000,            // values in one variant, with aliases expanded
    NODE_BYTES = 64,               // a text counts as one more value for each so many bytes
    MAX_BETZA_BYTES = 1000,        // one Betza text
    MAX_BETZA_LEGS = 16,           // legs of one move in it
    MAX_PICTURE_BYTES = 256 << 10, // one SVG or PNG file for a piece
    MAX_CENTRE_BANDS = 16,         // colours in the middle of a round board
    MAX_OUTLINES = 16,             // zones with a line drawn round them
    MAX_EXTENDS = 32,              // files that one variant is made from

    MAX_CELLS = 256,
    MAX_FILES = 26, // a letter each
    MAX_LEVELS = 26,
    MAX_PIECE_TYPES = 63,
    MAX_ZONES = 256,
    MAX_LEAP = 255,            // cells along one axis
    MAX_TURNS = 16,            // entries in one `turn` list
    MAX_STEPS = 16,            // entries in one `steps` list
    MAX_MARKS = 8,             // moves of one piece that have `removes`, or another such key
    MAX_LEGS = 4,              // steps of a move that may capture before its last
    SEQUEL_LEGS = 3,           // the same, where a move may be followed by a wall or a gating
    MAX_TURN_MOVES = 255,      // moves in one turn
    MAX_TRAILS = 32,           // men who are open to en passant at once
    MAX_PASSED = 3,            // cells on which one move can be taken en passant
    MAX_MOVE_RULES = 20000,    // primitives in one variant, with names expanded
    MAX_NAMED_VALUES = 200000, // values that names stand for, counted at each use
    MAX_RULE_DEPTH = 256,      // moves, steps or zones inside one another, with names expanded
    MAX_PATH_LENGTH = 4096,    // cells on one path
    MAX_PATH_CELLS = 16000000, // cells on all the paths of all the pieces
    MAX_HOPS = 4,              // men that one slide hops over
    MAX_SWEPT = 24,            // men that one capture takes with it
    MAX_AFTERMATH = 112,       // men that one move blows up, sends to a hand or turns
    MAX_PROMOTION_RULES = 64,  // of one piece
    MAX_FAMILIES = 64,
    MAX_COUNTERS = 2,
    MAX_HELD = 255, // men on the board and in hand, in a game with hands
    MAX_CHECKS = 99,
    MAX_COUNTDOWN = 20000, // plies
    MAX_CASTLINGS = 256,
    MAX_RIGHTS = 32,
    MAX_CLAIMS = 8, // pairs on offer in one turn
    MAX_CLAIM_RULES = 16,
    MAX_MOVE_LIST = 1 << 24, // moves that one position could have, by the tables
    MAX_CATALOGUE = 1024,    // entries in a file's own catalogue
    MAX_ENDINGS = 32,
    MAX_SETUPS = 1024,
    MAX_VARIANT_BYTES = 128 << 20, // memory for one variant's tree and tables

    MAX_IMPORT_BYTES = 4 << 20, // one file of another program's
    MAX_IMPORT_GAMES = 4096,    // in it
    MAX_INI_OPTIONS = 1000,     // lines in one section of a variants.ini
    MAX_INI_DEPTH = 24,         // its games that build on one another
    MAX_IMPORT_NAME = 100,      // bytes in the name of one

    MAX_SHARED_PAGE_BYTES = 3 << 20,  // the one file of a game
    MAX_SHARED_SITE_BYTES = 16 << 20, // that of a site
    MAX_PARCEL_GAMES = 500,           // in either
    MAX_PARCEL_FILES = 2000,          // of its author's
    MAX_PARCEL_PATH = 1000,           // bytes in the path of one
    MAX_PARCEL_STEP = 255,            // and in each name on that path

    MAX_DIAGRAMS = 100,            // on one page
    MAX_DIAGRAM_LINES = 500,       // parameters and pieces in one Interactive Diagram
    MAX_DIAGRAM_LINE_BYTES = 4096, // one of them, unless it is no rule
    MAX_DIAGRAM_CHOICES = 128,     // in its `promoChoice`

    MAX_GAME_PLIES = 100000,
    MAX_RECORD_MOVES = 200000, // in one game, with its side lines
    MAX_PGN_BYTES = 64 << 20,  // one game, or a PGN file that cannot be read a part at a time
    MAX_PGN_TAGS = 256,        // in one game, besides those that Ferz itself writes

    MAX_TYPED_BYTES = 4096, // one line at the prompt of `ferz play`

    MAX_MATCH_GAMES = 1000000,
    MAX_ENGINE_LINE = 64 << 10, // bytes that are kept of one line from another engine

    MAX_TABLE_MEN = 5,    // in an endgame table
    MAX_TABLES = 4096,    // held at once for one game
    MAX_CACHE_MIB = 4096, // of tables on disk, for all games

    MAX_PLAYTEST_GAMES = 1000000, // of each kind, for each rule set
    MAX_OPENING_PLIES = 100,
    MAX_RESULTS_LINE = 64 << 20, // bytes in one line of a playtest's results

    MAX_LEARNING_MINUTES = 100000,
    MAX_SELF_PLAY_BYTES = 256 << 20, // in one journal, past which its older half goes

    MAX_PERFT_DEPTH = 64,
    MAX_SOLVE_MOVES = 60,   // of one side, in a problem
    MAX_SOLVE_PLIES = 1024, // in one line of it, where turns have several moves
    MAX_THREADS = 256,
};

#endif
