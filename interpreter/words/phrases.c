#include "words/phrases.h"

#include "base/ascii.h"
#include "base/words.h"
#include "compile/board/directions.h"
#include "words/describe.h"

#include <string.h>

void phrases_add(Writer *writer, Phrases *phrases, const char *phrase) {
    if (phrase[0] == '\0')
        return;
    phrases->items =
        (const char **)arena_reserve(writer->arena, (void *)phrases->items, &phrases->capacity,
                                     phrases->count + 1, sizeof *phrases->items);
    phrases->items[phrases->count++] = phrase;
}

const char *phrase_from_scratch(Writer *writer) {
    Text *scratch = &writer->scratch;
    const char *phrase = arena_string(writer->arena, text_string(scratch), scratch->length);
    writer->failed |= scratch->failed;
    text_clear(scratch);
    return phrase;
}

const char *phrases_join(Writer *writer, const Phrases *phrases, const char *separator) {
    for (size_t i = 0; i < phrases->count; i++)
        text_printf(&writer->scratch, "%s%s", i > 0 ? separator : "", phrases->items[i]);
    return phrase_from_scratch(writer);
}

const char *phrases_list(Writer *writer, const Phrases *phrases, const char *conjunction) {
    for (size_t i = 0; i < phrases->count; i++) {
        describe_separator((int)i, (int)phrases->count, conjunction, &writer->scratch);
        text_add(&writer->scratch, phrases->items[i]);
    }
    return phrase_from_scratch(writer);
}

const char *phrase_one_line(Writer *writer, const char *text) {
    static const char GAPS[] = " \t\r\n";
    for (const char *at = text; *(at += strspn(at, GAPS)) != '\0'; at += strcspn(at, GAPS)) {
        text_add(&writer->scratch, writer->scratch.length > 0 ? " " : "");
        text_add_bytes(&writer->scratch, at, strcspn(at, GAPS));
    }
    return phrase_from_scratch(writer);
}

const char *phrase_capital(Writer *writer, const char *text) {
    if (!ascii_is_lower(text[0]))
        return text;
    return PHRASE(writer, "%c%s", ascii_upper(text[0]), text + 1);
}

const char *phrase_number(Writer *writer, int number) {
    static const char *const WORDS[] = {"no",  "one",   "two",   "three", "four", "five",
                                        "six", "seven", "eight", "nine",  "ten"};
    return (size_t)number < sizeof WORDS / sizeof *WORDS ? WORDS[number]
                                                         : PHRASE(writer, "%d", number);
}

const char *phrase_count(Writer *writer, int number, const char *noun) {
    return PHRASE(writer, "%s %s%s", phrase_number(writer, number), noun, plural(number));
}

const char *phrase_ordinal(Writer *writer, int number) {
    static const char *const WORDS[] = {"first", "second", "third", "fourth", "fifth"};
    static const char *const ENDS[] = {"th", "st", "nd", "rd"};
    if ((size_t)number - 1 < sizeof WORDS / sizeof *WORDS)
        return WORDS[number - 1];
    bool is_plain = number % 10 > 3 || number % 100 / 10 == 1;
    return PHRASE(writer, "%d%s", number, ENDS[is_plain ? 0 : number % 10]);
}

const char *phrase_with_hands(const Writer *writer) {
    return writer->variant->has_hands ? ", on the board or in hand" : "";
}

const char *phrase_remarks(Writer *writer, Topic topic, Man man) {
    Phrases remarks = {0};
    FOR_EACH_RULE(rule, writer->variant->rules)
        if (rule->family->remark != NULL)
            phrases_add(writer, &remarks, rule->family->remark(writer, rule->data, topic, man));
    return phrases_join(writer, &remarks, "");
}

static bool is_mirroring(const Writer *writer) {
    return writer->voice == VOICE_MIRRORED && writer->side == BLACK;
}

int writer_cell(const Writer *writer, int cell) {
    return is_mirroring(writer) ? writer->board->mirror[cell] : cell;
}

// Names the cells, or those that are left out if that is much the shorter.
static const char *name_cells(Writer *writer, CellSet cells, const char *conjunction) {
    describe_cells(writer->board, cells, conjunction, &writer->scratch);
    const char *named = phrase_from_scratch(writer);
    text_add(&writer->scratch, "anywhere but ");
    describe_cells(writer->board, set_minus(writer->board->cells, cells), "and", &writer->scratch);
    const char *rest = phrase_from_scratch(writer);
    return strlen(rest) < strlen(named) ? rest : named;
}

const char *phrase_cells(Writer *writer, CellSet cells, const char *conjunction) {
    cells = set_and(cells, writer->board->cells);
    if (is_mirroring(writer))
        cells = board_mirror_cells(writer->board, cells);
    const char *named = name_cells(writer, cells, conjunction);
    CellSet images = board_mirror_cells(writer->board, set_and(cells, writer->board->cells));
    if (writer->voice != VOICE_BOTH || set_equal(images, cells))
        return named;
    return PHRASE(writer, "%s (for Black, %s)", named, name_cells(writer, images, conjunction));
}

static const char *name_man(Writer *writer, Man man,
                            void (*describe)(const Variant *, Man, Text *)) {
    const Variant *variant = writer->variant;
    describe(variant, man, &writer->scratch);
    man = variant->pieces[man].base;
    for (int type = 1; type <= variant->declared_types; type++) {
        const Piece *other = &variant->pieces[man_of(type, man_side(man))];
        if (type != man_type(man) && !other->absent &&
            word_equal(other->name, variant->pieces[man].name)) {
            text_printf(&writer->scratch, " (%s)",
                        variant->pieces[man_of(man_type(man), WHITE)].symbol);
            break;
        }
    }
    return phrase_one_line(writer, phrase_from_scratch(writer));
}

const char *phrase_man(Writer *writer, Man man) {
    return name_man(writer, man, describe_man);
}

const char *phrase_a_man(Writer *writer, Man man) {
    return name_man(writer, man, describe_a_man);
}

// A name with a plural that is not made by adding -s is left as it is: "two of the fers".
const char *phrase_men(Writer *writer, int count, Man man) {
    const char *name = phrase_man(writer, man);
    size_t length = strlen(name);
    bool is_regular = length > 0 && strchr("abcdefgijklmnopqrtuvw", name[length - 1]) != NULL &&
                      (length < 3 || strcmp(name + length - 3, "man") != 0);
    return is_regular ? phrase_count(writer, count, name)
                      : PHRASE(writer, "%s of the %s", phrase_number(writer, count), name);
}

Phrases phrases_of_types(Writer *writer, TypeSet types, Side side, bool with_article) {
    Phrases names = {0};
    types = variant_with_forms(writer->variant, types);
    for (int type = 1; type <= writer->variant->declared_types; type++) {
        Man man = man_of(type, side);
        if (types_have(types, type) && !writer->variant->pieces[man].absent)
            phrases_add(writer, &names,
                        with_article && names.count == 0 ? phrase_a_man(writer, man)
                                                         : phrase_man(writer, man));
    }
    return names;
}

const char *phrase_types(Writer *writer, TypeSet types, Side side, bool with_article) {
    Phrases names = phrases_of_types(writer, types, side, with_article);
    return phrases_list(writer, &names, "or");
}

Vector writer_step_between(const Writer *writer, int from, int to) {
    for (int axes = 1; axes <= 3; axes++) {
        Directions directions = directions_of_steps(writer->board, axes);
        for (int i = 0; i < directions.count; i++)
            if (board_step(writer->board, from, directions.jumps[i]) == to)
                return directions.jumps[i];
    }
    return (Vector){0, 0, 0};
}

// On a round board the armies meet a quarter of the way round.
static int distance_from_middle(const Board *board, int cell) {
    int span = board->shape == SHAPE_ROUND ? board->ranks / 2 : board->ranks;
    int file = board_file(board, cell);
    return abs(2 * file - (board->files - 1)) +
           abs(2 * board_rank(board, cell) + board_file_lift(board, file) - (span - 1)) +
           (board->is_solid ? abs(2 * board_level(board, cell) - (board->levels - 1)) : 0);
}

int writer_central_cell(const Writer *writer, CellSet cells) {
    int best = set_pop(&cells);
    while (set_any(cells)) {
        int cell = set_pop(&cells);
        if (distance_from_middle(writer->board, cell) < distance_from_middle(writer->board, best))
            best = cell;
    }
    return best;
}

Man writer_extra_man(const Writer *writer, Side side, Man other_than) {
    Man best = man_of(1, side);
    int most = -1;
    for (int type = 1; type <= writer->variant->declared_types; type++) {
        Man man = man_of(type, side);
        const Piece *piece = &writer->variant->pieces[man];
        // Later pieces win a tie, as pawns are usually written last.
        int count = man == other_than ? 0 : piece->starting_count + 1;
        if (!piece->absent && count >= most) {
            best = man;
            most = count;
        }
    }
    return best;
}

bool writer_can_crown(const Writer *writer, Side side) {
    const Variant *variant = writer->variant;
    for (int type = 1; type <= variant->declared_types; type++) {
        const Piece *piece = &variant->pieces[man_of(type, side)];
        for (int i = 0; !piece->royal && i < piece->promotion.count; i++)
            if (types_have(variant->royal_types[side], piece->promotion.types[i]))
                return true;
    }
    return false;
}

bool writer_has_royal(const Writer *writer, Side side) {
    const Variant *variant = writer->variant;
    // Another set-up may have one, or a hand.
    bool may_start_with_one = variant->setup_count > 1 || variant->has_hands;
    return variant->royal_count[side] > 0 || writer_can_crown(writer, side) ||
           (may_start_with_one && variant->royal_types[side] != 0);
}

static void tell_each(Writer *writer, Teller *tell, void *subject, int sides,
                      const char *told[SIDES]) {
    for (int side = WHITE; side < sides; side++) {
        writer->side = (Side)side;
        told[side] = tell(writer, subject);
    }
}

int writer_tell_sides(Writer *writer, Teller *tell, void *subject, const char *told[SIDES]) {
    writer->voice = VOICE_MIRRORED;
    tell_each(writer, tell, subject, SIDES, told);
    bool alike = strcmp(told[WHITE], told[BLACK]) == 0;
    int count = alike ? 1 : SIDES;
    writer->voice = alike ? VOICE_BOTH : VOICE_ONE_SIDE;
    tell_each(writer, tell, subject, count, told);
    writer->voice = VOICE_ONE_SIDE;
    return count;
}
