// Noticing that a variant's files or pictures have changed: one is edited, broken, deleted,
// replaced by a rename, or found in another place than before. A poll only asks the system about
// them, and about the folders where they are sought. They are read again when an answer differs.
#ifndef FERZ_LOAD_WATCH_H
#define FERZ_LOAD_WATCH_H

#include "load/document.h"

#include <stdint.h>

enum {
    WATCH_INTERVAL_MS = 150,    // a good time between polls
    WATCH_PATH_BYTES = 1 << 14, // with longer paths than this in all, every poll reads the files
};

typedef struct {
    uint64_t stamp; // of the files as they last were; the same from one run to the next
    bool stirred;   // the last poll saw a change, and left it time to be finished

    char paths[WATCH_PATH_BYTES]; // to ask about, each with its NUL
    size_t path_bytes;
    uint64_t looks;    // the answers when the files were last read
    bool trusts_looks; // any change since then will show in them
} Watch;

// Call this before loading the variant, so that no change is missed. Fails for a pipe or a device,
// which cannot be read twice.
bool watch_start(Watch *watch, const Request *request, Fault *fault);

// Whether the variant should be loaded again. A change is reported once, at the second poll after
// it, since editors save in several steps.
bool watch_poll(Watch *watch, const Request *request);

// Folds into a hash a path and what the system says of it, which changes when the file does.
uint64_t watch_stamp(uint64_t hash, const char *path);

#endif
