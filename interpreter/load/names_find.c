// From any program's name for a game to one of ours.
#include "base/ascii.h"
#include "base/bounds.h"
#include "base/files/file.h"
#include "base/words.h"
#include "load/loader.h"
#include "load/names.h"

#include "base/utf8.h"
#include <string.h>

static const char SHUFFLED_ENDING[] = "960";

// A name's letters and digits, in lower case.
typedef struct {
    char text[2 * GAME_NAME_SIZE];
    size_t length;
} Spelling;

static bool counts(char c) {
    return (c & 0x80) || ascii_is_letter(c) || ascii_is_digit(c);
}

// Empty for a name that is too long to be any game's.
static Spelling spell(const char *name) {
    Spelling spelling = {.length = 0};
    for (; *name != '\0'; name++) {
        if (spelling.length == sizeof spelling.text - 1)
            return (Spelling){.length = 0};
        if (counts(*name))
            spelling.text[spelling.length++] = (char)ascii_lower(*name);
    }
    return spelling;
}

static bool cut_shuffled_ending(Spelling *spelling) {
    size_t length = strlen(SHUFFLED_ENDING);
    if (spelling->length <= length ||
        strcmp(spelling->text + spelling->length - length, SHUFFLED_ENDING) != 0)
        return false;
    spelling->length -= length;
    spelling->text[spelling->length] = '\0';
    return true;
}

static bool spelt_alike(const Spelling *wanted, const char *name) {
    if (counts(*name) && ascii_lower(*name) != wanted->text[0])
        return false;
    Spelling other = spell(name);
    const Spelling *longer = other.length > wanted->length ? &other : wanted;
    size_t shared = other.length + wanted->length - longer->length;
    return shared > 0 && memcmp(other.text, wanted->text, shared) == 0 &&
           (shared == longer->length || strcmp(longer->text + shared, "chess") == 0);
}

bool names_spelt_alike(const char *a, const char *b) {
    Spelling wanted = spell(a);
    return word_equal(a, b) || spelt_alike(&wanted, b);
}

// `names` is one name, a list of them, or NULL.
static bool is_among(const Spelling *wanted, const Node *names) {
    for (int i = 0; names != NULL && names->kind == NODE_LIST && i < names->count; i++)
        if (spelt_alike(wanted, names->items[i]->text))
            return true;
    return names != NULL && spelt_alike(wanted, names->text);
}

static bool is_title(const Spelling *wanted, const char *id, const Node *file) {
    return spelt_alike(wanted, id) || is_among(wanted, node_get(file, "name")) ||
           is_among(wanted, node_get(file, "aliases"));
}

// The game under which one of the tables has this name, or NULL.
static const char *id_in(const Names *names, const char *table, const Spelling *wanted) {
    const Node *map = node_get(names->root, table);
    for (int i = 0; map != NULL && map->kind == NODE_MAP && i < map->count; i++)
        if (is_among(wanted, map->items[i]))
            return map->keys[i]->text;
    return NULL;
}

static const char *foreign_id(const Names *names, const Spelling *wanted) {
    static const char *const tables[] = {"uci", "uci-also", "xboard", "xboard-menu", "pgn", "also"};
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        const char *id = id_in(names, tables[i], wanted);
        if (id != NULL)
            return id;
    }
    return NULL;
}

bool names_mean(const Names *names, const char *name, const Document *document, bool *shuffled) {
    Spelling wanted = spell(name);
    for (bool is_cut = false;; is_cut = true) {
        *shuffled = is_cut;
        if (word_equal(name, document->id) || is_title(&wanted, document->id, document->root))
            return true;
        const char *id = foreign_id(names, &wanted);
        if (id != NULL && word_equal(id, document->id))
            return true;
        if (is_cut || !cut_shuffled_ending(&wanted))
            return *shuffled = false;
    }
}

void names_offer(Names *names, const GameFile *games, int count) {
    names->games = games;
    names->game_count = count;
    names->titles = NULL;
    names->are_offered = true;
}

typedef struct {
    Names *names;
    const char *name;
    NamedGame game;
    const char *hider; // a file in the current folder that has the name
    // For reading one file:
    const char *path;
    Arena *scratch;
    Text text;
    Diagnostics unwanted;
    const Node *file;
} Search;

static void read_file(void *context) {
    Search *search = context;
    Fault fault;
    text_clear(&search->text);
    if (!file_read_text(search->path, MAX_FILE_BYTES, &search->text, &fault))
        return;
    Source *source = arena_alloc(search->scratch, 1, sizeof *source);
    *source = (Source){search->path, text_string(&search->text), search->text.length};
    search->file = reader_read(
        &(Loader){.arena = search->scratch, .diagnostics = &search->unwanted}, source, 0, 0);
}

static void copy_names(Arena *arena, const Node *names, Node *list) {
    for (int i = 0; names != NULL && names->kind == NODE_LIST && i < names->count; i++)
        node_append(
            list, NULL,
            node_scalar(arena, (Place){0}, arena_printf(arena, "%s", names->items[i]->text)));
    if (names != NULL && names->kind == NODE_SCALAR)
        node_append(list, NULL,
                    node_scalar(arena, (Place){0}, arena_printf(arena, "%s", names->text)));
}

// A game's `name` and `aliases`, as one list. They are never inherited, so no other file is read.
static const Node *read_titles(Search *search, const char *path) {
    search->path = path;
    search->file = NULL;
    arena_free(search->scratch);
    search->scratch = arena_new(MAX_VARIANT_BYTES);
    if (search->scratch == NULL || arena_run(search->scratch, read_file, search) != ARENA_OK)
        return NULL;
    Arena *arena = search->names->arena;
    const Node *name = node_get(search->file, "name");
    const Node *aliases = node_get(search->file, "aliases");
    Node *list = node_collection(arena, NODE_LIST, (Place){0},
                                 2 + (name ? name->count : 0) + (aliases ? aliases->count : 0));
    copy_names(arena, name, list);
    copy_names(arena, aliases, list);
    return list;
}

static const GameFile *find_id(const Names *names, const char *id) {
    return folders_among(names->games, names->game_count, id);
}

// Who has the first claim to a name. A user's copy of an original game may well keep its title.
typedef enum { CLAIM_ORIGINAL, CLAIM_OWN, CLAIM_LATER } Claim;

static Claim claim_of(const GameFile *game) {
    return game->is_own ? CLAIM_OWN : game->tier == TIER_ORIGINAL ? CLAIM_ORIGINAL : CLAIM_LATER;
}

static const GameFile *find_title(Search *search, Claim claim, const Spelling *wanted) {
    const Names *names = search->names;
    for (int i = 0; i < names->game_count; i++) {
        const GameFile *game = &names->games[i];
        if (claim_of(game) != claim)
            continue;
        if (names->titles[i] == NULL)
            names->titles[i] = read_titles(search, game->path);
        if (spelt_alike(wanted, game->name) || is_among(wanted, names->titles[i]))
            return game;
    }
    return NULL;
}

// Another program's name for a later game does not lead to a user's file that hides the game.
static const GameFile *find_foreign(Names *names, const Spelling *wanted) {
    const GameFile *game = find_id(names, foreign_id(names, wanted));
    if (game == NULL || !game->is_own)
        return game;
    const GameFile *bundled = NULL;
    int count = folders_list_bundled(names->arena, &bundled);
    const GameFile *hidden = folders_among(bundled, count, game->name);
    if (hidden == NULL || hidden->tier == TIER_ORIGINAL)
        return game;
    return names->are_offered ? NULL : hidden;
}

static const GameFile *find_spelling(Search *search, const Spelling *wanted) {
    for (Claim claim = CLAIM_ORIGINAL; claim <= CLAIM_LATER; claim++) {
        const GameFile *game = find_title(search, claim, wanted);
        if (game != NULL)
            return game;
    }
    return find_foreign(search->names, wanted);
}

static void find_listed(Search *search) {
    Names *names = search->names;
    NamedGame *game = &search->game;
    if (names->games == NULL)
        names->game_count = folders_list_games(names->arena, &names->games);
    if (names->titles == NULL)
        names->titles = arena_alloc(names->arena, (size_t)names->game_count, sizeof(const Node *));
    Spelling wanted = spell(search->name);
    game->file = find_id(names, search->name);
    if (game->file != NULL) {
        bool yields = claim_of(game->file) == CLAIM_LATER;
        const GameFile *own = yields ? find_title(search, CLAIM_OWN, &wanted) : NULL;
        game->file = own != NULL ? own : game->file;
        return;
    }
    game->file = find_spelling(search, &wanted);
    if (game->file == NULL && cut_shuffled_ending(&wanted)) {
        game->shuffled = true;
        game->file = find_spelling(search, &wanted);
    }
}

// A file in the current folder is not listed, yet no later game may take its name.
static void find(void *context) {
    Search *search = context;
    find_listed(search);
    const GameFile *file = search->game.file;
    if (file == NULL || claim_of(file) != CLAIM_LATER)
        return;
    const char *here = folders_find_in(search->names->arena, "", search->name);
    if (here != NULL && !file_same(here, file->path))
        search->hider = here;
}

static bool refuse(const Names *names, const char *name, Fault *fault) {
    enum { MOST_QUOTED = 60 };
    fault_set(fault, 0, "there is no game called `%.*s`", (int)utf8_fit(name, MOST_QUOTED), name);
    Guess guess = {.typed = name};
    for (int i = names->game_count; i-- > 0;)
        guess_offer(&guess, names->games[i].name);
    return guess.best != NULL ? fault_hint(fault, "did you mean `%s`?", guess.best)
                              : fault_hint(fault, "use a name from `ferz list`");
}

bool names_find(Names *names, const char *name, NamedGame *game, Fault *fault) {
    Search search = {.names = names, .name = name};
    bool had_memory = arena_run(names->arena, find, &search) == ARENA_OK;
    arena_free(search.scratch);
    text_free(&search.text);
    diagnostics_free(&search.unwanted);
    *game = search.game;
    if (!had_memory)
        return fault_set(fault, 0, "out of memory");
    if (search.hider != NULL) {
        fault_set(fault, 0, "`%s` could mean the bundled game or your `%s`", name, search.hider);
        return fault_hint(fault, "give Ferz the path of the one that you mean");
    }
    return game->file != NULL || refuse(names, name, fault);
}
