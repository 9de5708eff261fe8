// The server's limits. docs/server.md says the same in words.
#ifndef FERZ_SERVICE_BOUNDS_H
#define FERZ_SERVICE_BOUNDS_H

enum {
    MAX_BODY_BYTES = 4 << 20,
    MAX_CONNECTIONS = 256,
    IDLE_SECONDS = 60, // before a silent connection is closed

    MAX_SERVED_CHANGES = 64,
    MAX_SERVED_PLIES = 10000,
    MAX_SERVED_NODES = 100000, // of a game with its side lines
    MAX_SERVED_GAMES = 100000, // listed from one PGN
    MAX_SERVED_MOVES = 20000,  // legal in one position
    MAX_CHECK_ROUTES = 8,      // that are listed for one attacker
    MAX_SERVED_PERFT = 300000, // positions whose moves a file's test counts
    MAX_KEPT_RULES = 8,        // variants that stay compiled

    MAX_SERVED_TIME_MS = 10000,
    MAX_SERVED_LINES = 8,
    MAX_RUNNING_SEARCHES = 4,
    MAX_SEARCHES = 32, // with those that wait their turn

    MAX_TRIAL_GAMES = 10000, // of each kind, for each rule set of a playtest
    MAX_TRIAL_NODES = 10000, // for a move of one
    MAX_TRIAL_MOVES = 500,   // by each side
    MAX_TRIAL_RESULTS = 4 * MAX_TRIAL_GAMES,
    MAX_BATCH_GAMES = 64,
    MAX_BATCH_MS = 2000, // after which a batch starts no game
};

#endif
