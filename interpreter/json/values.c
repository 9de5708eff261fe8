#include "json/values.h"

#include "game/moves.h"
#include "notation/fen/fen.h"
#include "notation/move_text.h"

json_t *json_from_string(const char *string) {
    json_t *value = string == NULL ? json_null() : json_string(string);
    if (value != NULL)
        return value;
    Text text = {0};
    text_add_printable(&text, string);
    value = text.failed ? NULL : json_string(text_string(&text));
    text_free(&text);
    return value;
}

json_t *json_from_text(Text *text) {
    json_t *value = text->failed ? NULL : json_from_string(text_string(text));
    text_free(text);
    return value;
}

json_t *json_from_cell(const Board *board, int cell) {
    return json_string(board->name[cell]);
}

json_t *json_from_cells(const Board *board, CellSet cells) {
    json_t *list = json_array();
    while (set_any(cells))
        json_push(&list, json_from_cell(board, set_pop(&cells)));
    return list;
}

json_t *json_from_fen(const Position *position) {
    Text text = {0};
    fen_write(position, &text);
    return json_from_text(&text);
}

json_t *json_from_counts(const Position *position, int counter) {
    const uint8_t *counts = counter >= 0 ? position->counters[counter] : (uint8_t[SIDES]){0};
    return json_pack("{si si}", "white", counts[WHITE], "black", counts[BLACK]);
}

static json_t *json_from_points(const Position *position, Side side) {
    int hundredths = position_points(position, side);
    return hundredths % 100 == 0 ? json_integer(hundredths / 100) : json_real(hundredths / 100.0);
}

void json_put_tallies(json_t **object, const Position *position) {
    const Variant *variant = position->variant;
    json_t *endless = json_array();
    for (int man = FIRST_MAN; man < variant->man_end; man++)
        if (position->hand[man] > 0 && types_have(variant->endless, man_type((Man)man)))
            json_push(&endless, json_string(variant->pieces[man].symbol));
    json_put(object, "endless", endless);
    json_put(object, "points",
             variant_has_points(variant)
                 ? json_pack("{so so}", "white", json_from_points(position, WHITE), "black",
                             json_from_points(position, BLACK))
                 : json_null());
    Countdown countdown = position->state.countdown;
    bool runs = countdown.limit > 0;
    json_put(object, "count_plies", runs ? json_integer(countdown.plies) : json_null());
    json_put(object, "count_limit", runs ? json_integer(countdown.limit) : json_null());
}

void json_put_turn(json_t **object, const Position *position) {
    json_put(object, "moves_made", json_integer(position->state.made));
    json_put(object, "moves_left", json_integer(position_moves_left(position)));
    json_put(object, "frozen", json_from_cells(&position->variant->board, moves_frozen(position)));
}

json_t *json_from_move(const Position *position, Move move) {
    if (move == NO_MOVE)
        return json_null();
    Text text = {0};
    coordinates_write(position, move, &text);
    return json_from_text(&text);
}

json_t *json_from_line(const Position *start, const Move *moves, int count) {
    json_t *line = json_array();
    for (Playback at = playback_of(start, moves, count); playback_next(&at);)
        json_push(&line, json_from_move(&at.position, at.move));
    return line;
}

// A problem that is in no file has no line or column.
static json_t *json_from_place(const Diagnostic *item, int number) {
    return item->file != NULL && item->line > 0 ? json_integer(number) : json_null();
}

static json_t *json_from_diagnostic(const Diagnostic *item) {
    static const char *const SEVERITIES[] = {"error", "warning", "note"};
    json_t *notes = json_array();
    if (item->note != NULL)
        json_push(&notes, json_from_diagnostic(item->note));
    return json_pack(
        "{ss ss? so so so so so so so}", "severity", SEVERITIES[item->severity], "name", item->name,
        "file", json_from_string(item->file), "line", json_from_place(item, item->line), "column",
        json_from_place(item, item->column), "width", json_from_place(item, item->width), "message",
        json_from_string(item->message), "hint", json_from_string(item->hint), "notes", notes);
}

json_t *json_from_diagnostics(Diagnostics *diagnostics) {
    diagnostics_sort(diagnostics);
    json_t *list = json_array();
    for (int i = 0; i < diagnostics->count; i++)
        json_push(&list, json_from_diagnostic(&diagnostics->items[i]));
    return list;
}

void json_push(json_t **array, json_t *item) {
    if (json_array_append_new(*array, item) != 0) {
        json_decref(*array);
        *array = NULL;
    }
}

void json_put(json_t **object, const char *key, json_t *value) {
    if (json_object_set_new(*object, key, value) != 0) {
        json_decref(*object);
        *object = NULL;
    }
}
