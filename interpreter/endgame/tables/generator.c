#include "endgame/tables/generator.h"

#include "base/os.h"
#include "game/change.h"

enum { STRETCH = 1 << 14 }; // nodes that a thread takes at a time

static void *work(void *argument) {
    Worker *worker = argument;
    Generator *generator = worker->generator;
    TableJob *job = generator->job;
    while (generator->status == GENERATOR_GOING) {
        uint64_t first = atomic_fetch_add(&generator->task_next, STRETCH);
        if (first >= generator->task_end)
            break;
        generator->task(worker, first,
                        generator->task_end - first > STRETCH ? first + STRETCH
                                                              : generator->task_end);
        if (job->stop || (job->options.stop != NULL && *job->options.stop))
            generator->status = GENERATOR_STOPPED;
        if (worker == generator->workers && job->options.progress != NULL) {
            job->progress.ply = generator->ply;
            job->progress.share = (double)first / (double)generator->task_end;
            job->options.progress(&job->progress, job->options.context);
        }
    }
    return NULL;
}

bool generator_run(Generator *generator, uint64_t end, Task *task, void *context) {
    generator->context = context;
    generator->task = task;
    generator->task_end = end;
    generator->task_next = 0;
    Worker *workers = generator->workers;
    int started = 1;
    // A thread that cannot be started only leaves more for the others.
    while (started < generator->worker_count &&
           thread_start(&workers[started].thread, work, &workers[started]))
        started++;
    work(workers);
    while (started > 1)
        pthread_join(workers[--started].thread, NULL);
    return generator->status == GENERATOR_GOING;
}

void worker_place(Worker *worker, uint64_t node, Placement placement) {
    const Generator *generator = worker->generator;
    const TableIndex *index = generator->index;
    Position *position = &worker->position;
    Undo undo;
    undo.count = 0; // the changes keep the hash right, and are never undone
    for (int slot = 0; slot < index->count; slot++)
        if (worker->placement.at[slot] != placement.at[slot])
            position_change(position, &undo, worker->placement.at[slot], NO_MAN);
    for (int slot = 0; slot < index->count; slot++)
        if (position->board[placement.at[slot]] == NO_MAN)
            position_change(position, &undo, placement.at[slot], index->men[slot]);
    worker->placement = placement;
    position->state.side = index_side(index, generator_number(generator, node));
    position->state.passing =
        node < index->size ? (Passing){0} : index_passing_of(generator->keys[node - index->size]);
}

void worker_visit(Worker *worker, uint64_t node) {
    worker_place(
        worker, node,
        index_placement(worker->generator->index, generator_number(worker->generator, node)));
}

int worker_list_moves(Worker *worker, uint64_t node) {
    Dtm over;
    worker_visit(worker, node);
    return moves_or_dtm(&worker->position, worker->moves, &over);
}

// A move that removes the enemy's last royal man is legal even in check.
bool worker_is_legal(Worker *worker) {
    const Position *position = &worker->position;
    const Variant *variant = position->variant;
    Side side = position->state.side;
    if ((variant->bars & BARS_CHECKS) && moves_in_check(position, side))
        return false;
    return !moves_in_check(position, side_other(side)) ||
           (!variant_promises(variant, PROMISE_ROYALS_STAY) && variant->royal_types[side] != 0 &&
            !set_any(position_royal_kind(position, side)));
}

static Placement placement_after(const Worker *worker, Move move) {
    Placement placement = worker->placement;
    int slot = 0;
    while (placement.at[slot] != move_from(move))
        slot++;
    placement.at[slot] = (uint8_t)move_to(move);
    return placement;
}

uint64_t worker_side_effect(Worker *worker, Move move) {
    const Generator *generator = worker->generator;
    Position *position = &worker->position;
    if (!generator->has_after &&
        (!generator->has_passing ||
         generator->variant->pieces[position->board[move_from(move)]].watchers == NULL))
        return 0;
    Undo undo;
    position_make(position, move, &undo);
    State after = position->state;
    position_unmake(position, &undo);
    if (undo.count > undo.own_count)
        return NO_NODE;
    return after.passing.count == 0
               ? 0
               : index_passing_key(generator->index, after.side, placement_after(worker, move),
                                   after.passing);
}

uint64_t worker_follow(Worker *worker, Move move) {
    const Generator *generator = worker->generator;
    const TableIndex *index = generator->index;
    uint64_t key = worker_keeps_men(worker, move) ? worker_side_effect(worker, move) : NO_NODE;
    if (key == 0)
        return index_number(index, side_other(worker->position.state.side),
                            placement_after(worker, move));
    return key == NO_NODE
               ? NO_NODE
               : index->size + index_find_key(generator->keys, generator->nodes - index->size, key);
}

Dtm worker_leave(Worker *worker, Move move, Move *spare) {
    Undo undo;
    position_make(&worker->position, move, &undo);
    Dtm dtm = table_set_search(worker->generator->set, &worker->position, spare);
    position_unmake(&worker->position, &undo);
    if (dtm == NO_DTM)
        worker->generator->status = GENERATOR_TOO_DEEP;
    if (dtm == DTM_OPEN)
        worker->generator->saw_open = true;
    return dtm < DTM_DECIDED ? DTM_DRAW : dtm_before(dtm);
}
// Whether a man of the player's stands where a move of his might be open to an enemy.
static bool is_watched(const TableIndex *index, Side side, Placement placement) {
    for (int slot = 0; slot < index->count; slot++) {
        const Piece *piece = &index->rules.variant->pieces[index->men[slot]];
        if (man_side(index->men[slot]) != side || piece->watchers == NULL)
            continue;
        for (int taker = 0; taker < index->count; taker++)
            if (man_side(index->men[taker]) != side &&
                set_has(piece->watchers[placement.at[slot]], placement.at[taker]))
                return true;
    }
    return false;
}

// The right to take en passant adds no quiet move, so the new nodes lead to no further ones. It can
// add a reply, so a position counts even if the game is over in it.
static void look_for_keys(Worker *worker, uint64_t first, uint64_t end) {
    Generator *generator = worker->generator;
    const TableIndex *index = generator->index;
    for (uint64_t number = first; number < end; number++) {
        Placement placement = index_placement(index, number);
        if (!is_watched(index, index_side(index, number), placement) ||
            index_self_images(index, placement) == 0)
            continue;
        worker_place(worker, number, placement);
        int count = worker_is_legal(worker) ? moves_generate(&worker->position, worker->moves) : 0;
        for (int i = 0; i < count; i++) {
            Move move = worker->moves[i];
            uint64_t key = worker_keeps_men(worker, move) ? worker_side_effect(worker, move) : 0;
            if (key == 0 || key == NO_NODE)
                continue;
            pthread_mutex_lock(&generator->lock);
            if (item_set_add(&generator->passings, &key) == 0)
                generator->status = GENERATOR_NO_MEMORY;
            pthread_mutex_unlock(&generator->lock);
        }
    }
}

static int compare_keys(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

// Each position in which a man can be taken en passant after a move within the table becomes a
// node.
static bool add_passings(Generator *generator) {
    uint64_t size = generator->index->size;
    if (generator->has_passing && !generator_run(generator, size, look_for_keys, NULL))
        return false;
    size_t count = generator->passings.count;
    if (count == 0)
        return true;
    uint64_t *keys = generator->keys = item_set_at(&generator->passings, 1);
    qsort(keys, count, sizeof *keys, compare_keys);
    generator->nodes += count;
    generator->has_keys = calloc(size / 64 + 1, sizeof *generator->has_keys);
    for (size_t i = 0; generator->has_keys != NULL && i < count; i++)
        generator->has_keys[(keys[i] >> 32) / 64] |= (uint64_t)1 << (keys[i] >> 32) % 64;
    return generator->has_keys != NULL;
}

static void note_rules(Generator *generator) {
    const Variant *variant = generator->variant;
    const TableIndex *index = generator->index;
    bool has_royal[SIDES] = {false, false};
    for (int slot = 0; slot < index->count; slot++) {
        const Piece *piece = &variant->pieces[index->men[slot]];
        has_royal[man_side(index->men[slot])] |= piece->royal;
        for (int other = 0; piece->watchers != NULL && other < index->count; other++)
            generator->has_passing |= man_side(index->men[other]) != man_side(index->men[slot]) &&
                                      types_have(piece->taken_passing, man_type(index->men[other]));
    }
    generator->has_after =
        variant->hooks.after->family != NULL &&
        (variant->counter_count > 0 || !variant_promises(variant, PROMISE_ONLY_CAPTURES_REMOVE));
    // Against a side with no royal man left, a position in check is legal, but no quiet move to it.
    generator->unmoves_are_moves =
        variant_promises(variant, PROMISE_BANS_NOTHING) && !generator->has_passing &&
        !generator->has_after &&
        (variant_promises(variant, PROMISE_ROYALS_STAY) || has_royal[WHITE] == has_royal[BLACK]);
}

static bool make_workers(Generator *generator) {
    const TableIndex *index = generator->index;
    uint64_t useful = index->size / STRETCH + 1;
    int wanted = generator->job->options.threads > 1 ? generator->job->options.threads : 1;
    wanted = (uint64_t)wanted < useful ? wanted : (int)useful;
    Material no_men = index->rules.material;
    memset(no_men.men, NO_MAN, sizeof no_men.men);
    generator->workers = calloc((size_t)wanted, sizeof *generator->workers);
    while (generator->workers != NULL && generator->worker_count < wanted) {
        Worker *worker = &generator->workers[generator->worker_count++];
        worker->generator = generator;
        material_set_up(generator->variant, no_men, NULL, &worker->position);
        worker->moves = table_set_new_buffer(generator->variant);
        if (worker->moves == NULL)
            return false;
    }
    return generator->workers != NULL;
}

// One block holds the values, then the counts.
static size_t block_bytes(const Generator *generator) {
    return generator->nodes * (sizeof *generator->values + sizeof *generator->counts) + 1;
}

static bool make_room(Generator *generator) {
    generator->values = pages_new(block_bytes(generator));
    if (generator->values == NULL)
        return false;
    generator->counts = (_Atomic uint8_t *)(generator->values + generator->nodes);
    return true;
}

static TableData *pack(const Generator *generator, const TableStats *stats) {
    const TableIndex *index = generator->index;
    TableData head = {.rules = index->rules.hash,
                      .material = index->rules.material,
                      .size = index->size,
                      .passings = generator->nodes - index->size,
                      .width = 1,
                      .stats = *stats};
    for (uint64_t node = 0; node < generator->nodes && head.width == 1; node++)
        if (generator_dtm(generator, node) > UINT8_MAX)
            head.width = sizeof(Dtm);
    TableData *data = malloc(data_bytes(&head));
    if (data == NULL)
        return NULL;
    *data = head;
    for (uint64_t i = 0; i < head.passings; i++)
        data_keys(data)[i] = generator->keys[i];
    void *values = data_values(data);
    for (uint64_t node = 0; node < generator->nodes; node++) {
        if (head.width == 1)
            ((uint8_t *)values)[node] = (uint8_t)generator_dtm(generator, node);
        else
            ((Dtm *)values)[node] = generator_dtm(generator, node);
    }
    return data;
}

static void generator_free(Generator *generator) {
    for (int i = 0; i < generator->worker_count; i++)
        free(generator->workers[i].moves);
    pages_free((void *)generator->values, block_bytes(generator));
    free(generator->workers);
    item_set_free(&generator->passings);
    pthread_mutex_destroy(&generator->lock);
    free(generator->has_keys);
}

TableData *generate_table(const TableIndex *index, const TableSet *set, TableJob *job,
                          Fault *fault) {
    job->progress.material = index->rules.material;
    Generator generator = {.variant = index->rules.variant,
                           .index = index,
                           .set = set,
                           .job = job,
                           .passings = {.item_bytes = sizeof(uint64_t), .key_words = 1},
                           .lock = PTHREAD_MUTEX_INITIALIZER,
                           .nodes = index->size,
                           .ply = -1};
    note_rules(&generator);
    TableStats stats;
    bool is_solved = make_workers(&generator) && add_passings(&generator) &&
                     make_room(&generator) && retrograde_solve(&generator) &&
                     perpetual_mark(&generator) && stats_count(&generator, &stats);
    TableData *data = is_solved ? pack(&generator, &stats) : NULL;
    if (generator.status == GENERATOR_STOPPED)
        fault_set(fault, 0, "the build was stopped");
    else if (generator.status == GENERATOR_TOO_DEEP)
        fault_set(fault, 0, "a line of this ending is longer than a table can hold");
    else if (data == NULL)
        fault_set(fault, 0, "out of memory");
    generator_free(&generator);
    return data;
}
