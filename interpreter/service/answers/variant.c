// /api/variant: all that stays the same throughout a game.
#include "book/chapters.h"
#include "draw/highlight.h"
#include "draw/svg/svg.h"
#include "game/shuffle.h"
#include "service/layouts.h"
#include "service/routes.h"
#include "service/words.h"

static const char *const COLOUR_WORDS[COLOUR_ROLES] = {"light", "dark", "frame", "labels", "lines"};

static json_t *describe_cell(const Variant *variant, int cell) {
    const Board *board = &variant->board;
    Shade shade = board_shade(board, cell);
    json_t *fills = json_array();
    for (ColourRole role = COLOUR_LIGHT; role <= COLOUR_DARK; role++) {
        if (shade == SHADE_MEDIUM || (shade == SHADE_DARK) == (role == COLOUR_DARK))
            json_push(&fills, json_string(svg_cell_colour(variant, cell, role)));
    }
    bool in_grid = cell < board->grid_cells;
    return json_pack("{ss so so so so}", "name", board->name[cell], "file",
                     in_grid ? json_integer(board_file(board, cell)) : json_null(), "rank",
                     in_grid ? json_integer(board_rank(board, cell)) : json_null(), "level",
                     in_grid ? json_integer(board_level(board, cell)) : json_null(), "fills",
                     fills);
}

static json_t *describe_board(const Variant *variant) {
    const Board *board = &variant->board;
    json_t *cells = json_array();
    for (CellSet left = board->cells; set_any(left);)
        json_push(&cells, describe_cell(variant, set_pop(&left)));
    json_t *colours = json_object();
    for (ColourRole role = 0; role < COLOUR_ROLES; role++)
        json_put(&colours, COLOUR_WORDS[role], json_string(svg_colour(variant, role)));
    return json_pack("{si si si so so so}", "files", board->files, "ranks", board->ranks, "levels",
                     board->levels, "cells", cells, "colours", colours, "layouts",
                     json_from_layouts(variant));
}

// Wherever he might be put, for a board that is being set up.
static json_t *describe_headings(const Variant *variant, Man man) {
    Position filled = {.variant = variant};
    filled.men[man] = variant->board.cells;
    for (CellSet cells = variant->board.cells; set_any(cells);)
        filled.board[set_pop(&cells)] = man;
    return json_from_headings(&filled);
}

// Men who have not yet moved go by their pieces' symbols, so their forms are left out.
static json_t *describe_men(const Variant *variant) {
    bool is_dealt[MAX_MEN] = {false};
    for (int i = 0; variant->has_hands && i < variant->setup_count; i++) {
        Man board[MAX_CELLS];
        uint8_t hand[MAX_MEN] = {0};
        variant_setup_men(variant, &variant->setups[i], board, hand);
        for (int man = FIRST_MAN; man < variant->man_end; man++)
            is_dealt[man] |= hand[man] > 0;
    }
    json_t *men = json_array();
    for (int index = variant->has_walls ? WALL : FIRST_MAN; index < variant->man_end; index++) {
        Man man = (Man)index;
        const Piece *piece = &variant->pieces[man];
        if (piece->absent || piece->unmoved)
            continue;
        Text picture = {0};
        svg_place_man(variant, man, (Point){0, 0}, CELL_SIZE, &picture);
        json_push(&men,
                  json_pack("{so so ss? sb sb sb sb so so}", "symbol", json_from_man(variant, man),
                            "name", json_from_string(piece->name), "side",
                            man != WALL ? SIDE_WORDS[man_side(man)] : NULL, "held",
                            man != WALL && highlight_is_supplied(variant, man), "dealt",
                            is_dealt[man], "disguised",
                            highlight_is_disguised(variant, man) && piece->badge == '\0', "hole",
                            highlight_is_hole(variant, man), "picture", json_from_text(&picture),
                            "headings", describe_headings(variant, man)));
    }
    return men;
}

static void write_endings(void *writer) {
    rules_endings(writer);
}

// That chapter of the rule book alone, by which the page explains a result.
static json_t *describe_endings(const Variant *variant) {
    Book book = {.arena = arena_new(MAX_VARIANT_BYTES), .variant = variant};
    Writer writer = {
        .book = &book, .arena = book.arena, .variant = variant, .board = &variant->board};
    bool written = book.arena != NULL && arena_run(book.arena, write_endings, &writer) == ARENA_OK;
    json_t *endings = written && !writer.failed ? json_array() : NULL;
    for (size_t i = 0; endings != NULL && i < book.sections[0].count; i++) {
        const Block *block = &book.sections[0].blocks[i];
        if (block->lead != NULL)
            json_push(&endings, json_pack("{so so}", "title", json_from_string(block->lead), "text",
                                          json_from_string(block->text)));
    }
    text_free(&writer.scratch);
    book_free(&book);
    return endings;
}

static void put_lists(const Variant *variant, json_t **answer) {
    json_t *setups = json_array();
    for (int i = 0; i < variant->setup_count; i++)
        json_push(&setups, json_from_string(variant->setups[i].name));
    json_t *rights = json_array();
    for (const Right *right = variant->rights; right < variant->rights + variant->right_count;
         right++)
        json_push(&rights, json_pack("{ss# ss ss}", "letter", &right->letter, 1, "side",
                                     SIDE_WORDS[right->side], "partner",
                                     variant->board.name[right->partner_cell]));
    json_t *files = json_array();
    for (int i = 0; i < variant->document.path_count; i++)
        json_push(&files, json_from_string(variant->document.paths[i]));
    json_put(answer, "setups", setups);
    json_put(answer, "rights", rights);
    json_put(answer, "gates", json_from_gates(variant, UINT32_MAX));
    json_put(answer, "paths", files);
    json_put(answer, "endings", describe_endings(variant));
}

static void put_counters(const Variant *variant, json_t **answer) {
    json_t *counters = json_array();
    FOR_EACH_FAMILY(family)
        if (family->counter != NULL)
            json_put(answer, family->counter->limit_field, json_null());
    for (int i = 0; i < variant->counter_count; i++) {
        Counter counter = variant->counters[i];
        json_put(answer, counter.words->limit_field, json_integer(counter.limit));
        json_push(&counters, json_pack("{ss ss si}", "field", counter.words->field, "noun",
                                       counter.words->noun, "limit", counter.limit));
    }
    json_put(answer, "counters", counters);
    json_put(answer, "counts_moves", json_boolean(variant->has_countdown));
}

json_t *answer_variant(Call *call) {
    const Variant *variant = call->loan.variant;
    Text drawings = {0};
    svg_define_men(variant, NULL, &drawings);
    json_t *answer =
        json_pack("{sO so so so sb so so so}", "status", call->loan.status, "title",
                  json_from_string(variant->name), "about", json_from_string(variant->about),
                  "credit", json_from_string(variant->credit), "shuffles",
                  variant_shuffles(variant), "board", describe_board(variant), "men",
                  describe_men(variant), "drawings", json_from_text(&drawings));
    Text rules = {0};
    node_write(variant->rules_tree, &rules);
    json_put(&answer, "rules", json_from_text(&rules));
    put_counters(variant, &answer);
    put_lists(variant, &answer);
    json_put(&answer, "long_turns", json_boolean(variant->turns.lengths != NULL));
    return answer;
}
