#include "notation/open.h"

#include "base/words.h"
#include "compile/lint/silence.h"
#include "endgame/dead/dead.h"
#include "game/ending.h"
#include "game/moves.h"
#include "game/shuffle.h"
#include "load/names.h"
#include "notation/fen/fen.h"
#include "notation/typed.h"
#include "words/describe.h"

#include "base/files/file.h"
#include <stdlib.h>
#include <string.h>

// Returns false if memory is short.
static bool find_ending(const Position *start, const Ending **ending) {
    const Variant *variant = start->variant;
    Move *scratch = moves_new_buffer(variant);
    DeadPositions *dead = dead_new(variant);
    bool has_memory = scratch && dead;
    *ending = has_memory ? ending_of_position(start, scratch).ending : NULL;
    if (has_memory && !*ending && variant->ending_of[ENDING_DEAD] && dead_material(dead, start))
        *ending = variant->ending_of[ENDING_DEAD];
    dead_free(dead);
    free(scratch);
    return has_memory;
}

// A named set-up may well be a puzzle that starts in check, so only the standard one is asked that.
static void warn_of_start(Variant *variant, const Position *start, const Setup *setup,
                          const Ending *ending, Diagnostics *diagnostics) {
    Place place = setup->text->place;
    if (ending) {
        if (document_overrides(&variant->document, ending->place, place))
            place = ending->place;
        if (!silence_claims(variant, WARNING_OVER_AT_START, NO_PIECE, place, diagnostics))
            warning_report(diagnostics, WARNING_OVER_AT_START, place,
                           "the game is over before it starts, by `%s`", ending->name);
        if (ending->measure == BY_ZONE)
            diagnostics_hint(diagnostics,
                             "zones are written from White's side, and mirrored for Black");
        if (ending->measure == BY_SCARCEST)
            diagnostics_hint(diagnostics,
                             "each side must start with every piece that `extinct` lists");
    } else if (setup == variant->setups && moves_in_check(start, start->state.side) &&
               !silence_claims(variant, WARNING_STARTS_IN_CHECK, NO_PIECE, place, diagnostics)) {
        Side mover = start->state.side;
        int royal = 0;
        int cell = set_first(moves_checkers(start, mover, &royal));
        warning_report(diagnostics, WARNING_STARTS_IN_CHECK, place,
                       "%s starts in check, from the %s on %s", side_name(mover),
                       variant->pieces[start->board[cell]].name, variant->board.name[cell]);
    }
}

static bool check_shuffle(Position *start, Diagnostics *diagnostics) {
    Fault fault;
    if (!variant_shuffles(start->variant) || shuffle_position(start, 0, &fault))
        return true;
    diagnostics_fault(diagnostics, node_key(start->variant->document.root, "shuffle")->place,
                      &fault);
    return false;
}

static Variant *open_as_written(const Request *request, Diagnostics *diagnostics) {
    Variant *variant = variant_compile(request, diagnostics);
    if (!variant)
        return NULL;
    bool playable = true;
    for (int i = 0; i < variant->setup_count; i++) {
        const Node *text = variant->setups[i].text;
        const Ending *ending = NULL;
        Position position;
        Fault fault;
        if (!fen_read_warning(variant, text->text, &position, NULL, &fault)) {
            diagnostics_fault(diagnostics, node_place_at(text, fault.offset), &fault);
            playable = false;
        } else if (!find_ending(&position, &ending)) {
            diagnostics_error(diagnostics, (Place){0}, "out of memory");
            playable = false;
        } else {
            warn_of_start(variant, &position, &variant->setups[i], ending, diagnostics);
            if (i == 0)
                playable = check_shuffle(&position, diagnostics);
        }
    }
    if (playable) {
        silence_report_unused(variant, diagnostics);
        return variant;
    }
    variant_free(variant);
    return NULL;
}

typedef struct {
    Names names;
    const Variant *variant;
    const char *path;
} TwinSearch;

// The bundled game that already is this bundled one with its castling shuffled.
static void find_twin(void *context) {
    TwinSearch *search = context;
    Arena *arena = search->names.arena;
    const Document *document = &search->variant->document;
    const char *twin = names_shuffled(&search->names, document->id);
    const char *own = twin != NULL ? folders_find_bundled(arena, "variants", document->id) : NULL;
    if (own != NULL && file_same(own, document->paths[0]))
        search->path = folders_find_bundled(arena, "variants", twin);
}

static Variant *open_shuffled(const Variant *variant, Request request, Diagnostics *diagnostics) {
    TwinSearch twin = {.variant = variant};
    Fault fault;
    if (request.text == NULL && request.change_count == 0 && names_load(&twin.names, &fault))
        arena_run(twin.names.arena, find_twin, &twin);
    Text change = {0};
    castling_write_shuffled(variant, &change);
    const char **changes = calloc((size_t)request.change_count + 1, sizeof *changes);
    Variant *shuffled = NULL;
    Diagnostics repeated = {0};
    if (twin.path != NULL) {
        request.name = twin.path;
        shuffled = open_as_written(&request, &repeated);
    } else if (changes != NULL && !change.failed) {
        for (int i = 0; i < request.change_count; i++)
            changes[i] = request.changes[i];
        changes[request.change_count++] = change.data;
        request.changes = changes;
        request.confined_changes++;
        shuffled = open_as_written(&request, &repeated);
    }
    if (shuffled == NULL)
        diagnostics_error(diagnostics, (Place){0}, "the castling of %s cannot be shuffled: %s",
                          variant->name,
                          repeated.count > 0 ? repeated.items[0].message : "out of memory");
    diagnostics_free(&repeated);
    free((void *)changes);
    text_free(&change);
    names_free(&twin.names);
    return shuffled;
}

Variant *variant_open(const Request *request, Diagnostics *diagnostics) {
    if (diagnostics == NULL) {
        Diagnostics unwanted = {0};
        Variant *variant = variant_open(request, &unwanted);
        diagnostics_free(&unwanted);
        return variant;
    }
    Variant *variant = open_as_written(request, diagnostics);
    if (variant == NULL || !castling_can_shuffle(variant) ||
        !(request->shuffled ||
          (request->fen != NULL && fen_castling(variant, request->fen) == FEN_CASTLING_SHUFFLED)))
        return variant;
    Variant *shuffled = open_shuffled(variant, *request, diagnostics);
    variant_free(variant);
    return shuffled;
}

void variant_write_tag(const Variant *variant, Text *out) {
    const char *id = variant->document.id;
    Names names;
    Fault fault;
    if (names_load(&names, &fault)) {
        const char *twin = castling_is_shuffled(variant) ? names_shuffled(&names, id) : NULL;
        id = names_pgn(&names, twin != NULL ? twin : id);
    }
    text_add(out, id);
    names_free(&names);
}

static bool refuse_name(const Variant *variant, const char *name, Fault *fault) {
    fault_set(fault, 0, "%s has no set-up called `%.*s`", variant->name,
              typed_quoted(name, strlen(name)), name);
    Guess guess = {.typed = name};
    Text names = {0};
    for (int i = 0; i < variant->setup_count; i++) {
        guess_offer(&guess, variant->setups[i].name);
        describe_separator(i, variant->setup_count, "and", &names);
        text_printf(&names, "`%s`", variant->setups[i].name);
    }
    if (guess.best)
        fault_hint(fault, "did you mean `%s`?", guess.best);
    else
        fault_hint(fault, "it has %s", text_string(&names));
    text_free(&names);
    return false;
}

bool setup_position(const Variant *variant, const char *name, const Side *first, Position *position,
                    Fault *fault) {
    const Setup *setup = variant->setups;
    while (name && !word_equal(setup->name, name))
        if (++setup == variant->setups + variant->setup_count)
            return refuse_name(variant, name, fault);
    Arrangement arrangement;
    if (!fen_parse(variant, setup->text->text, &arrangement, fault))
        return false;
    if (first && *first != arrangement.side) {
        arrangement.side = *first;
        arrangement.trail_count = arrangement.made = 0;
    }
    return position_arrange(position, variant, &arrangement, fault);
}

bool start_resolve(const Variant *variant, Start start, Position *position, Fault *warning,
                   Fault *fault) {
    if (start.fen)
        return (start.is_problem ? fen_read_problem : fen_read_warning)(variant, start.fen,
                                                                        position, warning, fault);
    if (warning)
        *warning = (Fault){0};
    bool shuffles = start.seed && !start.setup && variant_shuffles(variant);
    bool ok = setup_position(variant, start.setup, start.first, position, fault) &&
              (!shuffles || shuffle_position(position, *start.seed, fault));
    fault->offset = 0;
    return ok;
}

bool starts_are_same(const Position *a, const Position *b) {
    return a->variant == b->variant && position_key(a) == position_key(b) &&
           a->state.quiet_plies == b->state.quiet_plies &&
           a->state.move_number == b->state.move_number;
}

bool start_is_usual(const Position *start) {
    Position usual;
    Fault fault;
    return !variant_shuffles(start->variant) &&
           setup_position(start->variant, NULL, NULL, &usual, &fault) &&
           starts_are_same(&usual, start);
}

static bool is_reshuffle(const Position *standard, const Arrangement *other) {
    const Variant *variant = standard->variant;
    const CellSet *cells = &variant->shuffle.cells;
    int surplus[MAX_MEN] = {0};
    for (int cell = 0; cell < variant->board.cell_count; cell++) {
        if (standard->board[cell] != other->men[cell] && !set_has(*cells, cell) &&
            !set_has(*cells, variant->board.mirror[cell]))
            return false;
        surplus[standard->board[cell]]++;
        surplus[other->men[cell]]--;
    }
    return memcmp(surplus, (int[MAX_MEN]){0}, sizeof surplus) == 0 &&
           other->side == standard->state.side &&
           memcmp(other->hand, standard->hand, sizeof other->hand) == 0;
}

bool setup_unshuffled(const Variant *variant, Position *position, Fault *fault) {
    if (!setup_position(variant, NULL, NULL, position, fault))
        return false;
    const Document *document = &variant->document;
    // Only a set-up that is written beside the shuffle is a mere sample of it.
    int last = document->layer_count - 1;
    while (last > 0 && node_get(document->layers[last], "setup") == NULL)
        last--;
    for (int i = 0; i < last && node_get(document->layers[last], "shuffle") != NULL; i++) {
        const Node *setup = node_get(document->layers[i], "setup");
        Arrangement arrangement;
        Position earlier;
        Fault unwanted;
        if (setup != NULL && fen_parse(variant, setup->text, &arrangement, &unwanted) &&
            is_reshuffle(position, &arrangement) &&
            position_arrange(&earlier, variant, &arrangement, &unwanted)) {
            *position = earlier;
            break;
        }
    }
    return true;
}
