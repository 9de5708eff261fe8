#include "service/editions.h"

#include "base/os.h"
#include "compile/looks/pictures.h"
#include "endgame/tablebase.h"
#include "load/watch.h"
#include "notation/open.h"
#include "service/bounds.h"
#include "service/gallery.h"
#include "service/words.h"

#include <inttypes.h>
#include <poll.h>
#include <pthread.h>
#include <string.h>

typedef struct Edition {
    Variant *variant;
    Variant *model;    // today's game, whose looks a game's saved rules borrow; or NULL
    Tablebase *tables; // NULL if memory was short
    bool is_listed;    // the model is a game of the gallery, or a source
    int users;         // loans, and the title that keeps it
    LearntChoice learnt;
    _Atomic(KeptEngine *) engines[DUTIES];
} Edition;

// One game with one list of changes.
typedef struct {
    json_t *key; // the fields that asked for it, which own the request's texts
    Gallery gallery;
    const char *changes[MAX_SERVED_CHANGES];
    Request request;
    Watch watch;
    int64_t polled_ms;
    Edition *edition; // the last good one
    json_t *status;
} Title;

struct Editions {
    Origin origin;
    pthread_mutex_t lock;
    Title *titles[MAX_KEPT_RULES]; // the latest to be asked for first
    int count;
};

KeptEngine *kept_engine_new(const Variant *variant) {
    KeptEngine *kept = calloc(1, sizeof *kept);
    if (kept != NULL && (kept->engine = engine_new(variant, ENGINE_DEFAULT_HASH_MIB)) != NULL)
        return kept;
    free(kept);
    return NULL;
}

void kept_engine_free(KeptEngine *kept) {
    if (kept == NULL)
        return;
    engine_free(kept->engine);
    learnt_watch_free(&kept->watch);
    free(kept);
}

static void release(Edition *edition) {
    if (edition == NULL || --edition->users > 0)
        return;
    for (Duty duty = 0; duty < DUTIES; duty++)
        kept_engine_free(edition->engines[duty]);
    tablebase_free(edition->tables);
    variant_free(edition->variant);
    variant_free(edition->model);
    free(edition);
}

static void title_free(Title *title) {
    release(title->edition);
    gallery_free(&title->gallery);
    json_decref(title->key);
    json_decref(title->status);
    free(title);
}

static bool have_same_zones(const Variant *a, const Variant *b) {
    bool same = a->zone_count == b->zone_count;
    for (int i = 0; same && i < a->zone_count; i++)
        same = strcmp(a->zones[i].name, b->zones[i].name) == 0 &&
               set_equal(a->zones[i].cells[WHITE], b->zones[i].cells[WHITE]) &&
               set_equal(a->zones[i].cells[BLACK], b->zones[i].cells[BLACK]);
    return same;
}

// Saved rules hold nothing but rules.
static void borrow_looks(Variant *variant, const Variant *model) {
    const Board *board = &variant->board;
    variant->name = model->name;
    bool same_board =
        board->files == model->board.files && set_equal(board->cells, model->board.cells);
    if (same_board)
        variant->colours = model->colours;
    if (same_board && have_same_zones(variant, model)) {
        variant->landmarks = model->landmarks;
        variant->landmark_count = model->landmark_count;
    }
    pictures_borrow(variant, model);
}

static const char *key_text(const Title *title, const char *name) {
    return json_string_value(json_object_get(title->key, name));
}

static bool ask_gallery(const Title *title, int change_count, Request *request) {
    return gallery_ask(&title->gallery, key_text(title, "variant"), key_text(title, "source"),
                       title->changes, change_count, request);
}

// Where no game has their name, saved rules are read as a file, whose pieces' names give pictures.
static Variant *open_as_file(const Variant *saved) {
    Text rules = {0};
    node_write(saved->rules_tree, &rules);
    Request request = {.name = saved->document.id, .text = text_string(&rules), .confined = true};
    Variant *model = variant_open(&request, NULL);
    text_free(&rules);
    return model;
}

static void dress(const Title *title, Edition *edition) {
    Request request;
    edition->is_listed = ask_gallery(title, 0, &request);
    edition->model =
        edition->is_listed ? variant_open(&request, NULL) : open_as_file(edition->variant);
    if (edition->model != NULL)
        borrow_looks(edition->variant, edition->model);
}

static LearntChoice choose_learnt(const Title *title, const Variant *variant) {
    const Origin *origin = &title->gallery.origin;
    const Exhibit *exhibit = gallery_find(&title->gallery, key_text(title, "variant"));
    LearntChoice choice = origin->learnt;
    if (exhibit == NULL || !exhibit->is_started)
        choice.path = NULL;
    if (origin->parcel != NULL)
        choice.text = parcel_find_learnt(origin->parcel, learnt_rules_hash(variant));
    return choice;
}

static void compile(Title *title, Diagnostics *diagnostics) {
    Edition *edition = calloc(1, sizeof *edition);
    if (edition == NULL)
        return;
    *edition = (Edition){.variant = variant_open(&title->request, diagnostics), .users = 1};
    bool ok = edition->variant != NULL;
    if (ok && title->request.self_contained)
        dress(title, edition);
    edition->tables = ok ? tablebase_for_play(edition->variant) : NULL;
    release(ok ? title->edition : edition);
    if (ok) {
        edition->learnt = choose_learnt(title, edition->variant);
        title->edition = edition;
    }
    json_decref(title->status);
    title->status =
        json_pack("{so sb so}", "revision", json_sprintf("%016" PRIx64, title->watch.stamp), "ok",
                  ok, "diagnostics", json_from_excerpts(diagnostics));
}

// Compiles it again if its files have changed, after giving their editor time to finish.
static bool refresh(Title *title, int pause_ms) {
    bool changed = watch_poll(&title->watch, &title->request);
    if (title->watch.stirred) {
        poll(NULL, 0, pause_ms);
        changed = watch_poll(&title->watch, &title->request);
    }
    title->polled_ms = monotonic_ms();
    Diagnostics diagnostics = {0};
    if (changed)
        compile(title, &diagnostics);
    diagnostics_free(&diagnostics);
    return changed;
}

// The first title has just read its files. Others may share them, and would miss this save for
// good if the next were broken.
static void refresh_others(Editions *editions) {
    for (int i = 1; i < editions->count; i++)
        refresh(editions->titles[i], 0);
}

static LoanResult title_open(Title *title, const Origin *origin, Diagnostics *diagnostics) {
    if (!gallery_open(&title->gallery, origin))
        return LOAN_NO_MEMORY;
    const char *rules = key_text(title, "rules");
    const json_t *set = json_object_get(title->key, "set");
    int count = (int)json_array_size(set);
    for (int i = 0; i < count; i++)
        title->changes[i] = json_string_value(json_array_get(set, (size_t)i));
    if (rules != NULL)
        title->request = (Request){.name = key_text(title, "variant"),
                                   .text = rules,
                                   .changes = title->changes,
                                   .change_count = count,
                                   .self_contained = true};
    else if (!ask_gallery(title, count, &title->request))
        return LOAN_UNKNOWN;
    Fault fault;
    if (watch_start(&title->watch, &title->request, &fault))
        compile(title, diagnostics);
    else
        diagnostics_fault(diagnostics, (Place){0}, &fault);
    title->polled_ms = monotonic_ms();
    if (title->edition != NULL)
        return LOAN_MADE;
    return diagnostics->errors > 0 ? LOAN_BROKEN : LOAN_NO_MEMORY;
}

// The stalest, but one whose files are broken only at need: its good edition cannot be made again.
static int choose_to_forget(const Editions *editions) {
    for (int i = editions->count - 1; i >= 0; i--)
        if (json_is_true(json_object_get(editions->titles[i]->status, "ok")))
            return i;
    return editions->count - 1;
}

static Title *take_out(Editions *editions, int index) {
    Title *title = editions->titles[index];
    for (int i = index + 1; i < editions->count; i++)
        editions->titles[i - 1] = editions->titles[i];
    editions->count--;
    return title;
}

static void put_first(Editions *editions, Title *title) {
    if (editions->count == MAX_KEPT_RULES)
        title_free(take_out(editions, choose_to_forget(editions)));
    for (int i = editions->count++; i > 0; i--)
        editions->titles[i] = editions->titles[i - 1];
    editions->titles[0] = title;
}

static LoanResult bring_first(Editions *editions, json_t *key, Diagnostics *diagnostics) {
    for (int i = 0; i < editions->count; i++) {
        if (json_equal(editions->titles[i]->key, key)) {
            Title *known = take_out(editions, i);
            put_first(editions, known);
            if (monotonic_ms() - known->polled_ms >= WATCH_INTERVAL_MS &&
                refresh(known, WATCH_INTERVAL_MS))
                refresh_others(editions);
            return LOAN_MADE;
        }
    }
    Title *title = calloc(1, sizeof *title);
    if (title == NULL)
        return LOAN_NO_MEMORY;
    title->key = json_deep_copy(key);
    LoanResult result =
        title->key != NULL ? title_open(title, &editions->origin, diagnostics) : LOAN_NO_MEMORY;
    if (result != LOAN_MADE) {
        title_free(title);
        return result;
    }
    put_first(editions, title);
    refresh_others(editions);
    return result;
}

LoanResult editions_borrow(Editions *editions, const json_t *fields, Loan *loan,
                           Diagnostics *diagnostics) {
    json_t *set = json_object_get(fields, "set");
    json_t *key =
        json_pack("{sO sO? sO? sO?}", "variant", json_object_get(fields, "variant"), "set",
                  json_array_size(set) > 0 ? set : NULL, "rules", json_object_get(fields, "rules"),
                  "source", json_object_get(fields, "source"));
    if (key == NULL)
        return LOAN_NO_MEMORY;
    pthread_mutex_lock(&editions->lock);
    LoanResult result = bring_first(editions, key, diagnostics);
    if (result == LOAN_MADE) {
        const Title *title = editions->titles[0];
        *loan = (Loan){title->edition->variant,
                       title->edition->is_listed ? title->edition->model : NULL,
                       title->edition->tables, json_deep_copy(title->status), title->edition};
        title->edition->users++;
    }
    pthread_mutex_unlock(&editions->lock);
    json_decref(key);
    return result;
}

void editions_return(Editions *editions, Loan *loan) {
    pthread_mutex_lock(&editions->lock);
    release(loan->edition);
    pthread_mutex_unlock(&editions->lock);
    json_decref(loan->status);
    *loan = (Loan){0};
}

LearntChoice loan_learnt(const Loan *loan) {
    return loan->edition->learnt;
}

KeptEngine *loan_swap_engine(const Loan *loan, Duty duty, KeptEngine *kept) {
    return atomic_exchange(&loan->edition->engines[duty], kept);
}

Editions *editions_new(Origin origin) {
    Editions *editions = malloc(sizeof *editions);
    if (editions != NULL)
        *editions = (Editions){.origin = origin, .lock = PTHREAD_MUTEX_INITIALIZER};
    else
        parcel_free(origin.parcel);
    return editions;
}

void editions_free(Editions *editions) {
    if (editions == NULL)
        return;
    for (int i = 0; i < editions->count; i++)
        title_free(editions->titles[i]);
    parcel_free(editions->origin.parcel);
    free(editions);
}

const Origin *editions_started(const Editions *editions) {
    return &editions->origin;
}
