// How a game looks. None of this is a rule.
#ifndef FERZ_COMPILE_LOOKS_LOOK_H
#define FERZ_COMPILE_LOOKS_LOOK_H

#include "base/cellset.h"

// SVG elements that draw in a square of 100. A bundled one leaves its colours to be inherited.
typedef struct Picture {
    const char *path;
    const char *markup;
    const char *base64; // the file, if it is a user's
    bool is_bundled;
    char colour[8];             // of a bundled one, unless it is drawn as White's: "#rrggbb"
    uint64_t key;               // a hash of the markup
    const struct Picture *next; // the one read before it
} Picture;

// In the order of COLOUR_KEYS.
typedef enum {
    COLOUR_LIGHT,
    COLOUR_DARK,
    COLOUR_FRAME,
    COLOUR_LABELS,
    COLOUR_LINES,
    COLOUR_ROLES,
} ColourRole;

// Cells that the rule book may speak of: a zone, or cells that `colours` writes out.
typedef struct {
    const char *key;      // as written
    const char *name;     // in words; NULL for cells that are written out and have none
    const char *about;    // NULL if it is not given
    const char *edge;     // what the line round it is called, or NULL
    const char *fills[2]; // light and dark, or NULL
    const char *line;     // the colour of its outline, or NULL
    CellSet cells[2];     // White's and Black's
} Landmark;

// A line between a zone and the other cells.
typedef struct {
    const Landmark *landmark;
    const char *colour;
    CellSet cells[2]; // White's and Black's, each with a line of its own
} Outline;

// Each is a valid CSS colour that needs no escaping, or NULL if the file gives none.
typedef struct {
    bool given; // the file has `colours`
    const char *roles[COLOUR_ROLES];
    const char *cells[MAX_CELLS][2]; // from the zones: light, then dark
    const Outline *outlines;
    int outline_count;
    const char **centre; // bands in the middle of a round board, the outermost first
    int centre_count;
} Colours;

// The colour as CSS writes it, or NULL if the text is none.
const char *colour_named(const char *text);

#endif
