// What the book says of the pieces besides their rules: their letters, Betza and values.
#include "base/words.h"
#include "book/moves/ways.h"
#include "engine/eval/values.h"
#include "notation/letter.h"

#include <math.h>

// They would mean nothing where men are burdens or are never taken, or with nothing to compare.
static void estimate_values(Writer *writer) {
    const Variant *variant = writer->variant;
    Traits *traits = traits_new(variant);
    Values *values = traits != NULL ? values_new(traits, &tuned_weights) : NULL;
    writer->failed |= values == NULL;
    TypeSet kinds = 0;
    for (int man = FIRST_MAN; man < man_of(variant->declared_types + 1, WHITE); man++)
        if (!variant->pieces[man].absent && !variant->pieces[man].royal)
            kinds |= (TypeSet)1 << man_type((Man)man);
    bool are_of_use = values != NULL && !traits->men_are_burdens &&
                      __builtin_popcountll(kinds) > 1 &&
                      (variant_anyone_can(variant, MODE_CAPTURE) || variant->has_far_victims);
    for (int man = FIRST_MAN; man < man_of(variant->declared_types + 1, WHITE); man++) {
        const Piece *piece = &variant->pieces[man];
        Facts *facts = &writer->book->facts[man];
        facts->has_value = !piece->absent && (piece->value != 0 || (are_of_use && !piece->royal));
        if (facts->has_value)
            facts->value =
                piece->value != 0 ? piece->value : values_in_pawns(values, values->worth[man]);
    }
    free(values);
    free(traits);
}

void facts_find(Writer *writer) {
    estimate_values(writer);
    for (int man = FIRST_MAN; man < man_of(writer->variant->declared_types + 1, WHITE); man++)
        if (!writer->variant->pieces[man].absent)
            writer->book->facts[man].betza = rules_betza(writer, (Man)man);
}

static Man either_man(const Variant *variant, int type) {
    return man_of(type, variant->pieces[man_of(type, WHITE)].absent ? BLACK : WHITE);
}

static const char *spell(Writer *writer, Letter letter) {
    return PHRASE(writer, "%s%c", letter_sign(letter), letter.capital);
}

// Pieces of one name go by their letters in a FEN, as in phrase_man.
static Letter heading_letter(const Variant *variant, Man man) {
    for (int type = 1; type <= variant->declared_types; type++) {
        const Piece *other = &variant->pieces[man_of(type, man_side(man))];
        if (type != man_type(man) && !other->absent &&
            word_equal(other->name, variant->pieces[man].name))
            return letter_in_fen(variant, man);
    }
    return letter_distinct(variant, man);
}

const char *facts_letter(Writer *writer, int type) {
    return spell(writer, heading_letter(writer->variant, either_man(writer->variant, type)));
}

static const char *tell_letters(Writer *writer) {
    const Variant *variant = writer->variant;
    Phrases in_fen = {0};
    Phrases shown = {0};
    for (int type = 1; type <= variant->declared_types; type++) {
        Man man = either_man(variant, type);
        Letter heading = heading_letter(variant, man);
        const char *name = phrase_man(writer, man);
        if (!variant->pieces[man].absent && !letter_equal(heading, letter_in_fen(variant, man)))
            phrases_add(
                writer, &in_fen,
                PHRASE(writer, "%s for the %s", spell(writer, letter_in_fen(variant, man)), name));
        if (!variant->pieces[man].absent && !letter_equal(heading, letter_shown(variant, man)))
            phrases_add(
                writer, &shown,
                PHRASE(writer, "%s for the %s", spell(writer, letter_shown(variant, man)), name));
    }
    Phrases sentences = {0};
    if (in_fen.count > 0)
        phrases_add(
            writer, &sentences,
            PHRASE(
                writer,
                "Boards and written moves use the letter in a piece's heading, but a FEN has %s.",
                phrases_list(writer, &in_fen, "and")));
    if (shown.count > 0)
        phrases_add(writer, &sentences,
                    PHRASE(writer, "%soards and written moves show %s.",
                           in_fen.count > 0
                               ? "Besides, b"
                               : "The letter in a piece's heading is the one that a FEN has. B",
                           phrases_list(writer, &shown, "and")));
    return phrases_join(writer, &sentences, " ");
}

static const char *tell_values(Writer *writer) {
    const Variant *variant = writer->variant;
    Phrases given = {0};
    bool has_estimates = false;
    const char *unit = "in pawns";
    for (int type = 1; type <= variant->declared_types; type++) {
        bool is_given = false;
        for (Side side = WHITE; side < SIDES; side++) {
            const Piece *piece = &variant->pieces[man_of(type, side)];
            const Facts *facts = &writer->book->facts[man_of(type, side)];
            is_given |= facts->has_value && piece->value != 0;
            has_estimates |= facts->has_value && piece->value == 0;
            if (facts->has_value && facts->value == 100 && piece->starting_count > 0)
                unit = PHRASE(writer, "with %s as 1", phrase_a_man(writer, man_of(type, side)));
        }
        phrases_add(writer, &given, is_given ? phrase_man(writer, either_man(variant, type)) : "");
    }
    if (!has_estimates)
        return given.count > 0 ? PHRASE(writer, "Values are the designer's, %s.", unit) : "";
    return PHRASE(writer, "Values are the engine's estimates from the rules, %s%s%s.", unit,
                  given.count > 0 ? "; but the designer gave them for the " : "",
                  phrases_list(writer, &given, "and"));
}

void facts_explain(Writer *writer) {
    bool has_betza = false;
    for (int man = FIRST_MAN; man < writer->variant->man_end; man++)
        has_betza = has_betza || writer->book->facts[man].betza != NULL;
    Phrases sentences = {0};
    phrases_add(writer, &sentences, tell_letters(writer));
    phrases_add(writer, &sentences,
                has_betza ? "A piece's own moves are also given in Betza's notation, where that "
                            "can say them exactly."
                          : "");
    phrases_add(writer, &sentences, tell_values(writer));
    if (sentences.count > 0)
        book_paragraph(writer->book, phrases_join(writer, &sentences, " "));
}

static const char *word_betza(Writer *writer, Man man) {
    const char *betza = writer->book->facts[man].betza;
    CellSet within = writer->variant->pieces[man].within;
    if (betza == NULL || set_equal(within, writer->board->cells))
        return betza != NULL ? betza : "";
    return PHRASE(writer, "%s, %s", betza, phrase_in_zone(writer, within));
}

static const char *word_value(Writer *writer, Man man) {
    const Facts *facts = &writer->book->facts[man];
    if (!facts->has_value)
        return "";
    bool is_given = writer->variant->pieces[man].value != 0;
    return PHRASE(writer, "%g", is_given ? facts->value / 100.0 : round(facts->value / 10.0) / 10);
}

typedef struct {
    int type;
    const char *(*word)(Writer *writer, Man man);
} Fact;

static const char *tell_fact(Writer *writer, void *subject) {
    const Fact *fact = subject;
    return fact->word(writer, man_of(fact->type, writer->side));
}

static void write_fact(Writer *writer, const char *lead, Fact fact) {
    const char *told[SIDES];
    int count = writer_tell_sides(writer, tell_fact, &fact, told);
    for (Side side = WHITE; (int)side < count; side++) {
        bool is_sole =
            count == 1 || writer->variant->pieces[man_of(fact.type, side_other(side))].absent;
        if (told[side][0] != '\0')
            book_item(writer->book, BLOCK_FACT,
                      is_sole ? lead : PHRASE(writer, "%s for %s", lead, side_name(side)),
                      told[side]);
    }
}

void facts_write(Writer *writer, int type) {
    write_fact(writer, "Betza", (Fact){type, word_betza});
    write_fact(writer, "Value", (Fact){type, word_value});
}
