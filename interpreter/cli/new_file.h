// Files that never replace another, and the state folder that holds most of them.
#ifndef FERZ_CLI_NEW_FILE_H
#define FERZ_CLI_NEW_FILE_H

#include "base/fault.h"
#include "base/text.h"

// Adds the path of our folder under $XDG_STATE_HOME, with its final `/`, and makes the folder.
bool new_file_state_folder(Text *path, Fault *fault);

// Makes the missing folders of a path that the user named, up to its last `/`.
bool new_file_make_folders(const char *path, Fault *fault);

// `path` is empty or ends in `/`. Writes STEM-DATE-TIME there, and adds that name to `path`.
bool new_file_write(Text *path, const char *stem, const char *ending, const Text *content,
                    Fault *fault);

// Fails if anything is at `path` already, even if it came a moment ago.
bool new_file_create(const char *path, const Text *content, Fault *fault);

// Where a playtest that was given no --out keeps its results until it ends.
// Makes an empty file in the state folder, or failing that the temporary one, and sets `path`.
bool shelf_make_file(Text *path, Fault *fault);

// Sets `path` to the one in the state folder that was last written to.
bool shelf_find_latest(Text *path, Fault *fault);

#endif
