#include "base/random.h"
#include "engine/learn/format.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_DIGITS = 100, VECTOR_BYTES = NET_LANES * sizeof(int16_t) };

typedef struct {
    const int16_t *lanes; // NULL while the slot is free
    int place;
} Slot;

typedef struct {
    Text *out;
    int column;
    int vector_count;
    Slot *slots; // a hash table of the vectors so far
    size_t slot_count;
} Scribe;

static void write_number(Scribe *scribe, int number) {
    unsigned bits = (unsigned)abs(number) << 1 | (number < 0);
    do {
        if (scribe->column++ % LINE_DIGITS == 0)
            text_add(scribe->out, "\n");
        unsigned digit = bits % DIGIT_MORE + (bits >= DIGIT_MORE ? DIGIT_MORE : 0);
        text_add_bytes(scribe->out, &LEARNT_DIGITS[digit], 1);
        bits >>= DIGIT_BITS;
    } while (bits != 0);
}

static void write_vector(Scribe *scribe, const int16_t *lanes) {
    int place = scribe->vector_count++;
    if (memcmp(lanes, (int16_t[NET_LANES]){0}, VECTOR_BYTES) == 0) {
        write_number(scribe, VECTOR_OF_ZEROS);
        return;
    }
    size_t at = (size_t)(random_hash(0, lanes, VECTOR_BYTES) % scribe->slot_count);
    for (; scribe->slots[at].lanes != NULL; at = (at + 1) % scribe->slot_count)
        if (memcmp(lanes, scribe->slots[at].lanes, VECTOR_BYTES) == 0) {
            write_number(scribe, VECTOR_REPEATED + scribe->slots[at].place);
            return;
        }
    scribe->slots[at] = (Slot){lanes, place};
    write_number(scribe, VECTOR_WRITTEN);
    for (int lane = 0; lane < NET_LANES; lane++)
        write_number(scribe, lanes[lane]);
}

static void write_rows(Scribe *scribe, const Row *rows, int count) {
    for (int i = 0; i < count; i++)
        for (int view = 0; view < SIDES; view++)
            write_vector(scribe, rows[i].lanes[view]);
}

static void write_weights(const Net *net, Text *out) {
    Inputs inputs = net->inputs;
    Scribe scribe = {.out = out, .slot_count = (size_t)filed_count(inputs) * SIDES * 2};
    scribe.slots = calloc(scribe.slot_count, sizeof *scribe.slots);
    if (scribe.slots == NULL) {
        out->failed = true;
        return;
    }
    write_rows(&scribe, &net->bias, 1);
    write_rows(&scribe, net->gauges, GAUGES);
    write_rows(&scribe, net->outputs, SIDES);
    for (int cell = 0; cell < inputs.cells; cell++)
        write_rows(&scribe, &net->rows[input_on_cell(inputs, cell, WALL)], inputs.men - WALL);
    for (int stock = 0; stock < inputs.stocks; stock++)
        write_rows(&scribe, &net->rows[input_in_stock(inputs, stock, 1)], STOCK_COUNTS - 1);
    free(scribe.slots);
}

static void write_aspects(const Net *net, Text *out) {
    const Aspects *aspects = &net->aspects;
    if (aspects->count == 1)
        return;
    text_printf(out, "\naspects: %d", aspects->count);
    Scribe scribe = {.out = out};
    for (int aspect = 0; aspect < aspects->count; aspect++)
        for (int cell = 0; cell < net->inputs.cells; cell++)
            write_number(&scribe, aspects->cells[aspect][cell]);
    for (int view = 0; view < SIDES; view++)
        for (int cell = 0; cell < net->inputs.cells; cell++)
            write_number(&scribe, aspects->by_royal[view][cell]);
}

void learnt_write(const Net *net, const Variant *variant, const LearntFacts *facts, Text *out) {
    size_t start = out->length;
    text_printf(out,
                LEARNT_TITLE " %d\nrules: %016" PRIx64 "\nseconds: %" PRId64 "\npositions: %" PRId64
                             "\nelo: %" PRId64 "\nelo-low: %" PRId64 "\nelo-high: %" PRId64,
                LEARNT_FORMAT, learnt_rules_hash(variant), facts->seconds, facts->positions,
                facts->elo, facts->elo_low, facts->elo_high);
    for (NameList list = 0; list < NAME_LISTS; list++) {
        text_printf(out, "\n%s:", NAME_LIST_KEYS[list]);
        for (int i = 0; i < input_name_count(net->inputs, list); i++)
            text_printf(out, " %s", input_name(variant, list, i).text);
    }
    text_printf(out, "\nspread: %d\ngame-moves: %d\nlanes: %d\ntrust: %d\nscale: %d", net->spread,
                net->game_moves, NET_LANES, net->trust, net->scale);
    write_aspects(net, out);
    text_add(out, "\nweights:");
    write_weights(net, out);
    if (!out->failed)
        text_printf(out, "\nchecksum: %016" PRIx64 "\n",
                    learnt_checksum(out->data + start, out->length - start));
}
