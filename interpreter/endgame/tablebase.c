#include "endgame/tablebase.h"

#include "base/os.h"
#include "endgame/tables/store.h"

#include <pthread.h>

enum { MOST_WISHES = 8, MOST_FAILURES = 64 };

// What the thread in the background is yet to do. A new position replaces it.
typedef struct {
    Material materials[MOST_WISHES];
    int count;
    bool recalls;
    uint8_t men[MAX_MEN]; // to recall for
} Wishes;

struct Tablebase {
    Store store;
    bool suits;
    pthread_mutex_t storing; // held while the store is used

    // Whoever holds this and sees no build knows that none will start, and so may wait for the
    // store.
    pthread_mutex_t reading;
    bool is_building; // in the background

    pthread_mutex_t wishing; // guards the rest, and is never held for long
    pthread_cond_t wished;
    Wishes wishes;
    uint64_t failures[MOST_FAILURES]; // materials that are not tried again for a proof
    int failure_count;
    bool has_thread;
    pthread_t thread;
};

bool tablebase_suits(const Variant *variant, Fault *fault) {
    if (variant->has_hands)
        return fault_set(fault, 0, "there are no endgame tables for a game with drops");
    unsigned needed = PROMISES_OF_ENDGAMES | PROMISE_FACTS_SAY_ALL;
    const Family *breaker = variant_breaker(variant, needed);
    if (!variant_promises(variant, needed))
        return fault_set(fault, 0, "there are no endgame tables for a game with %s",
                         breaker != NULL ? breaker->name : "these rules");
    if (variant->counter_count > 1)
        return fault_set(fault, 0, "there are no endgame tables for a game with several counts");
    const Ending *ending = variant_history_winner(variant);
    if (ending == NULL)
        return true;
    fault_set(fault, 0, "`%s` has a winner in this game, and a table knows no history",
              ending->name);
    return fault_hint(fault, "to study the game without it, add --set end.%s=null", ending->name);
}

Tablebase *tablebase_new(const Variant *variant, TablebaseOptions options) {
    Tablebase *tables = calloc(1, sizeof *tables);
    if (tables == NULL)
        return NULL;
    Store *store = &tables->store;
    Fault fault;
    store->variant = variant;
    store->job.options = options;
    tables->suits = tablebase_suits(variant, &fault);
    tables->storing = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    tables->reading = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    tables->wishing = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    tables->wished = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    XdgFolder usual = xdg_folder(XDG_CACHE);
    if (options.uses_cache && options.folder != NULL)
        text_add(&store->folder, options.folder);
    else if (options.uses_cache && usual.root != NULL)
        text_printf(&store->folder, "%s%s/ferz/endgames", usual.root, usual.rest);
    if (!store->folder.failed)
        return tables;
    tablebase_free(tables);
    return NULL;
}

Tablebase *tablebase_for_play(const Variant *variant) {
    return tablebase_new(variant, (TablebaseOptions){.uses_cache = true,
                                                     .memory_bytes = memory_allowed() / 4,
                                                     .in_background = true});
}

void tablebase_free(Tablebase *tables) {
    if (tables == NULL)
        return;
    pthread_mutex_lock(&tables->wishing);
    tables->store.job.stop = true;
    pthread_cond_signal(&tables->wished);
    pthread_mutex_unlock(&tables->wishing);
    if (tables->has_thread)
        pthread_join(tables->thread, NULL);
    pthread_mutex_destroy(&tables->storing);
    pthread_mutex_destroy(&tables->reading);
    pthread_mutex_destroy(&tables->wishing);
    pthread_cond_destroy(&tables->wished);
    table_set_clear(&tables->store.set);
    text_free(&tables->store.folder);
    free(tables);
}

const TableSet *tablebase_set(const Tablebase *tables) {
    return &tables->store.set;
}

const atomic_int *tablebase_most_men(const Tablebase *tables) {
    return &tables->store.set.most_men;
}

Dtm tablebase_probe(const Tablebase *tables, const Position *position) {
    return table_set_probe(&tables->store.set, position);
}

static bool fetch(Tablebase *tables, Material material, Fetch how, Fault *fault) {
    if (!tablebase_suits(tables->store.variant, fault))
        return false;
    pthread_mutex_lock(&tables->storing);
    bool fetched = store_fetch(&tables->store, material, how, fault);
    pthread_mutex_unlock(&tables->storing);
    return fetched;
}

const DtmTable *tablebase_build(Tablebase *tables, Material material, Fault *fault) {
    return fetch(tables, material, FETCH_EVEN_IF_FINAL, fault)
               ? table_set_find(&tables->store.set, material)
               : NULL;
}

static bool material_for(const Position *position, Material *material,
                         uint8_t cells[MAX_TABLE_MEN]) {
    if (!material_list(position, material, cells))
        return false;
    for (int i = 0; i < material_count(*material); i++)
        if (!set_has(material_usual_cells(position->variant, material->men[i]), cells[i]))
            material->scope = SCOPE_ANYWHERE;
    return true;
}

bool tablebase_build_for(Tablebase *tables, const Position *position, Fault *fault) {
    Material material;
    uint8_t cells[MAX_TABLE_MEN];
    if (!tablebase_suits(position->variant, fault))
        return false;
    if (!material_for(position, &material, cells))
        return fault_set(fault, 0, "the position has %d men, and a table has at most %d",
                         set_count(position_occupied(position)), MAX_TABLE_MEN);
    return fetch(tables, material, FETCH_NEEDED, fault);
}

static bool has_failed(Tablebase *tables, Material material) {
    bool found = false;
    pthread_mutex_lock(&tables->wishing);
    for (int i = 0; i < tables->failure_count && i < MOST_FAILURES; i++)
        found |= tables->failures[i] == material_id(material);
    pthread_mutex_unlock(&tables->wishing);
    return found;
}

// `cells` are NULL for the whole table, which alone is fetched as `how` says.
static void fetch_for_proof(Tablebase *tables, Material material, const uint8_t *cells, Fetch how) {
    Store *store = &tables->store;
    Fault fault;
    pthread_mutex_lock(&tables->storing);
    if (!has_failed(tables, material) &&
        !(cells != NULL ? store_fetch_around(store, material, cells, &fault)
                        : store_fetch(store, material, how, &fault)) &&
        !store->job.stop) {
        pthread_mutex_lock(&tables->wishing);
        tables->failures[tables->failure_count++ % MOST_FAILURES] = material_id(material);
        pthread_mutex_unlock(&tables->wishing);
        store_note(store, "no draw can be proved with these men: %s", fault.message);
    }
    pthread_mutex_unlock(&tables->storing);
}

static void set_building(Tablebase *tables, bool is_building) {
    pthread_mutex_lock(&tables->reading);
    tables->is_building = is_building;
    pthread_mutex_unlock(&tables->reading);
}

// Whether the material's table has to be waited for. It is first sought in the cache, unless that
// would mean waiting for a build.
static bool is_lacking(Tablebase *tables, Material material) {
    if (table_set_find(&tables->store.set, material) != NULL || has_failed(tables, material))
        return false;
    Fault fault;
    pthread_mutex_lock(&tables->reading);
    bool is_read = !tables->is_building && fetch(tables, material, FETCH_CACHED, &fault);
    pthread_mutex_unlock(&tables->reading);
    return !is_read;
}

static void recall(Tablebase *tables, const uint8_t men[MAX_MEN]) {
    pthread_mutex_lock(&tables->storing);
    store_recall(&tables->store, men);
    pthread_mutex_unlock(&tables->storing);
}

static void *grant_wishes(void *argument) {
    Tablebase *tables = argument;
    Wishes *wishes = &tables->wishes;
    pthread_mutex_lock(&tables->wishing);
    while (!tables->store.job.stop) {
        Wishes now = *wishes;
        if (!now.recalls && now.count == 0) {
            pthread_cond_wait(&tables->wished, &tables->wishing);
            continue;
        }
        wishes->recalls = false;
        wishes->count -= !now.recalls;
        pthread_mutex_unlock(&tables->wishing);
        if (now.recalls) {
            recall(tables, now.men);
        } else {
            set_building(tables, true);
            fetch_for_proof(tables, now.materials[now.count - 1], NULL, FETCH_NEEDED);
            set_building(tables, false);
        }
        pthread_mutex_lock(&tables->wishing);
    }
    pthread_mutex_unlock(&tables->wishing);
    return NULL;
}

void tablebase_grant_wishes(Tablebase *tables, bool may_build) {
    Wishes *wishes = &tables->wishes;
    while (wishes->count > 0)
        fetch_for_proof(tables, wishes->materials[--wishes->count], NULL,
                        may_build ? FETCH_NEEDED : FETCH_CACHED);
}

// Call with `wishing` held, which this releases. Returns false if nobody will grant them.
static bool send_wishes(Tablebase *tables) {
    if (!tables->has_thread)
        tables->has_thread = thread_start(&tables->thread, grant_wishes, tables);
    bool is_sent = tables->has_thread || !HAS_THREADS;
    pthread_cond_signal(&tables->wished);
    pthread_mutex_unlock(&tables->wishing);
    return is_sent;
}

// With one man too many, the tables after each capture are made ready. Returns whether any is now
// on its way.
static bool wish_for(Tablebase *tables, Material material, int men) {
    Material wanted[MAX_SUCCESSORS] = {material};
    int count = material_count(material) <= men
                    ? 1
                    : material_successors(tables->store.variant, material, wanted);
    int lacking = 0;
    for (int i = 0; i < count && lacking < MOST_WISHES; i++)
        if (material_count(wanted[i]) <= men && is_lacking(tables, wanted[i]))
            wanted[lacking++] = wanted[i];
    pthread_mutex_lock(&tables->wishing);
    tables->wishes.count = lacking;
    memcpy(tables->wishes.materials, wanted, (size_t)lacking * sizeof *wanted);
    return send_wishes(tables) && lacking > 0;
}

static Dtm judge(const TableSet *set, const Position *position) {
    Position copy = *position;
    Move *moves = table_set_new_buffer(position->variant);
    Dtm dtm = moves != NULL ? table_set_search(set, &copy, moves) : NO_DTM;
    free(moves);
    return dtm;
}

static bool may_be_proved(const Tablebase *tables, const Position *position, int men,
                          Material *material, uint8_t cells[MAX_TABLE_MEN]) {
    return tables->suits && set_count(position_occupied(position)) <= men &&
           position->state.rights == 0 && material_for(position, material, cells) &&
           !material_is_final(position->variant, *material);
}

bool tablebase_proves_draw(Tablebase *tables, const Position *position, int men) {
    const TableSet *set = &tables->store.set;
    bool in_background = tables->store.job.options.in_background;
    Material material;
    uint8_t cells[MAX_TABLE_MEN];
    if (!may_be_proved(tables, position, men + in_background, &material, cells))
        return false;
    bool is_small = material_count(material) <= men;
    Dtm dtm = is_small ? judge(set, position) : NO_DTM;
    if (dtm != NO_DTM)
        return dtm == DTM_DRAW;
    if (in_background)
        wish_for(tables, material, men);
    else
        fetch_for_proof(tables, material, cells, FETCH_NEEDED);
    return is_small && judge(set, position) == DTM_DRAW;
}

bool tablebase_is_proving(Tablebase *tables, const Position *position, int men) {
    Material material;
    uint8_t cells[MAX_TABLE_MEN];
    return tables->store.job.options.in_background &&
           may_be_proved(tables, position, men, &material, cells) &&
           judge(&tables->store.set, position) == NO_DTM && wish_for(tables, material, men);
}

void tablebase_recall(Tablebase *tables, const Position *position) {
    CellSet cells = position_occupied(position);
    if (!tables->suits || tables->store.folder.length == 0 ||
        set_count(cells) > MAX_TABLE_MEN + RECALL_CAPTURES)
        return;
    uint8_t men[MAX_MEN] = {0};
    while (set_any(cells))
        men[position->board[set_pop(&cells)]]++;
    if (!tables->store.job.options.in_background || !HAS_THREADS) {
        recall(tables, men);
        return;
    }
    pthread_mutex_lock(&tables->wishing);
    tables->wishes.recalls = true;
    memcpy(tables->wishes.men, men, sizeof men);
    send_wishes(tables);
}
