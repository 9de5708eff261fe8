// Where games and their shared parts are found.
#ifndef FERZ_LOAD_FOLDERS_H
#define FERZ_LOAD_FOLDERS_H

#include "base/arena.h"

// Where a bundled game lies. Only an original one has its name to itself: a user may have had a
// game of any other name before Ferz did, so his comes first.
typedef enum {
    TIER_ORIGINAL, // variants/
    TIER_POPULAR,  // variants/popular/
    TIER_MORE,     // variants/more/, which lists fold away
    TIERS,
} Tier;

typedef struct GameFile {
    const char *name; // the file's name without its ending
    const char *path;
    bool is_own; // the user's, and not bundled; only folders_list_games sets it
    Tier tier;   // of a bundled game; on a protocol's shelf, also of one that is hidden
} GameFile;

// The folder that holds the bundled variants/ and rules/.
const char *folders_data(Arena *arena);

// Every game that can be asked for by name, sorted by name. Returns the count.
int folders_list_games(Arena *arena, const GameFile **games);
// The bundled games, hidden or not, tier by tier. Returns the count.
int folders_list_bundled(Arena *arena, const GameFile **games);
// The one of `games` that is called `name`, in any letter case, or NULL.
const GameFile *folders_among(const GameFile *games, int count, const char *name);

// The path of the YAML file called `name`, in any letter case, or NULL: in a folder ("" for the
// current one), in the bundled `variants` or `rules`, or in FERZ_PATH and the XDG data folder.
const char *folders_find_in(Arena *arena, const char *folder, const char *name);
const char *folders_find_bundled(Arena *arena, const char *part, const char *name);
const char *folders_find_users(Arena *arena, const char *name);
// The same among the bundled games of every tier.
const char *folders_find_in_tiers(Arena *arena, const char *name);
// Whether the file lies in one of the folders of bundled games and parts.
bool folders_is_bundled(Arena *arena, const char *path);

// All those bundled and user's folders, whether they exist or not. Returns the count.
size_t folders_searched(Arena *arena, const char ***folders);

// Whether `path` is in the folder, or below it. A link to a file counts as being where the link is.
bool folders_is_below(Arena *arena, const char *path, const char *folder);
// The same for any of those bundled or user's folders.
bool folders_hold(Arena *arena, const char *path);

// Lists the YAML files of one folder, sorted by name. Returns the count.
int folders_list(Arena *arena, const char *folder, const GameFile **files);
// The same for its SVG files.
int folders_list_pictures(Arena *arena, const char *folder, const GameFile **files);

// The length of a file's name or path without its `.yaml` or `.yml`.
size_t folders_stem_length(const char *path);

#endif
