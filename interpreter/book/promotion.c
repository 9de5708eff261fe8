// Promotion in words.
#include "book/chapters.h"

#include <string.h>

enum { LEAST_LISTED = 3 }; // rules

// Where a move promotes whatever cell it starts on.
static CellSet common_arrivals(const Board *board, const CellSet *arrivals) {
    CellSet common = board->cells;
    for (CellSet cells = board->cells; set_any(cells);)
        common = set_and(common, arrivals[set_pop(&cells)]);
    return common;
}

static CellSet starts_like(const Board *board, const CellSet *arrivals, int start) {
    CellSet starts = set_none();
    for (int cell = 0; cell < board->cell_count; cell++)
        if (set_equal(arrivals[cell], arrivals[start]))
            set_add(&starts, cell);
    return starts;
}

// "ends on rank 8, or that starts on rank 7"; or "" if there are none. Leaves out what `told`,
// which may be NULL, has too.
static const char *word_journeys(Writer *writer, const CellSet *arrivals, const CellSet *told) {
    const Board *board = writer->board;
    CellSet common = common_arrivals(board, arrivals);
    Phrases journeys = {0};
    bool has_ends =
        set_any(common) && (told == NULL || !set_within(common, common_arrivals(board, told)));
    if (has_ends)
        phrases_add(writer, &journeys, PHRASE(writer, "ends %s", phrase_in_zone(writer, common)));
    CellSet left = board->cells;
    for (int i = 0; i < board->cell_count; i++) {
        int start = writer_cell(writer, i);
        CellSet ends = set_minus(arrivals[start], common);
        if (!set_has(left, start) || set_within(ends, told != NULL ? told[start] : set_none()))
            continue;
        CellSet starts = starts_like(board, arrivals, start);
        left = set_minus(left, starts);
        const char *end = set_within(board->cells, arrivals[start])
                              ? ""
                              : PHRASE(writer, " and ends %s", phrase_in_zone(writer, ends));
        if (writer_names_zone(writer, ends) && set_equal(starts, set_minus(board->cells, ends)) &&
            end[0] != '\0')
            phrases_add(writer, &journeys,
                        PHRASE(writer, "enters %s from outside", phrase_zone(writer, ends, "or")));
        else if (has_ends && end[0] == '\0' && set_equal(starts, common))
            journeys.items[0] = PHRASE(writer, "starts or %s", journeys.items[0]);
        else
            phrases_add(writer, &journeys,
                        PHRASE(writer, "starts %s%s", phrase_in_zone(writer, starts), end));
    }
    return phrases_join(writer, &journeys, ", or that ");
}

static const char *word_stock(Writer *writer, const PromotionRule *rule, bool is_sole) {
    if (!rule->only_captured && rule->most == 0)
        return "";
    Phrases limits = {0};
    phrases_add(writer, &limits, rule->only_captured ? "on the board than he started with" : "");
    if (rule->most > 0)
        phrases_add(writer, &limits,
                    PHRASE(writer, "than %s on the board%s%s", phrase_number(writer, rule->most),
                           rule->counted != 0 ? ", counting each " : "",
                           phrase_types(writer, rule->counted, writer->side, false)));
    return PHRASE(writer, " But it may become only a piece of which its player has fewer %s.%s",
                  phrases_join(writer, &limits, ", and fewer "),
                  is_sole ? " If there is none, it cannot go where it must promote, though it "
                            "still gives check there."
                          : "");
}

static bool is_everywhere(const Board *board, const CellSet *arrivals) {
    return set_equal(common_arrivals(board, arrivals), board->cells);
}

static Phrases choices_of(Writer *writer, Man man, const PromotionRule *rule) {
    const Promotion *promotion = &writer->variant->pieces[man].promotion;
    Phrases choices = {0};
    for (int i = 0; i < promotion->count; i++) {
        Man result = man_of(promotion->types[i], man_side(man));
        if (rule->choices >> i & 1)
            phrases_add(writer, &choices,
                        (choices.count == 0 ? phrase_a_man : phrase_man)(writer, result));
    }
    return choices;
}

static bool have_one_occasion(const Board *board, const PromotionRule *a, const PromotionRule *b) {
    size_t size = (size_t)board->cell_count * sizeof(CellSet);
    return a->only_capture == b->only_capture && a->skips_passing == b->skips_passing &&
           memcmp(a->may, b->may, size) == 0 && memcmp(a->must, b->must, size) == 0;
}

static const char *word_rule(Writer *writer, Man man, const PromotionRule *rule) {
    const Promotion *promotion = &writer->variant->pieces[man].promotion;
    Phrases choices = choices_of(writer, man, rule);
    const char *may = word_journeys(writer, rule->may, rule->must);
    const char *must = word_journeys(writer, rule->must, NULL);
    if (may[0] == '\0' && must[0] == '\0')
        return "";
    const char *move = rule->only_capture ? "capture" : "move";
    const char *when =
        is_everywhere(writer->board, rule->must)
            ? PHRASE(writer, "with every %s", move)
            : PHRASE(writer, "on a %s that %s%s%s", move, may,
                     may[0] != '\0' && must[0] != '\0' ? ", and must on one that " : "", must);
    const PromotionRule *before = rule > promotion->rules ? rule - 1 : NULL;
    if (before != NULL && have_one_occasion(writer->board, before, rule))
        return PHRASE(writer, "Or it becomes %s.%s", phrases_list(writer, &choices, "or"),
                      word_stock(writer, rule, false));
    if (before != NULL && before->choices == rule->choices && must[0] == '\0' &&
        !promotion->is_rationed && !rule->skips_passing &&
        word_journeys(writer, before->may, NULL)[0] != '\0')
        return PHRASE(writer, "It may also do so %s.", when);
    return PHRASE(writer, "It %s %s %s%s. It becomes %s%s.%s", may[0] != '\0' ? "may" : "must",
                  promotion->unpromoted != 0 && promotion->count == 1 ? "turn back" : "promote",
                  when, rule->skips_passing ? ", but never by a capture en passant" : "",
                  phrases_list(writer, &choices, "or"),
                  choices.count > 1 ? ", as its player chooses" : "",
                  word_stock(writer, rule, promotion->rule_count == 1));
}

// Whether all that it says is on which cells a move must promote.
static bool only_names_cells(const Board *board, const PromotionRule *rule) {
    CellSet common = common_arrivals(board, rule->must);
    for (CellSet cells = board->cells; set_any(cells);)
        if (!set_equal(rule->may[set_pop(&cells)], common))
            return false;
    return set_any(common) && !rule->only_capture && !rule->only_captured && !rule->skips_passing &&
           rule->most == 0;
}

// Rules that differ only in their cells and pieces make a list; or else it is "".
static const char *list_by_cell(Writer *writer, Man man) {
    const Promotion *promotion = &writer->variant->pieces[man].promotion;
    Phrases items = {0};
    CellSet all = set_none();
    for (const PromotionRule *rule = promotion->rules;
         rule < promotion->rules + promotion->rule_count; rule++) {
        CellSet cells = common_arrivals(writer->board, rule->must);
        if (promotion->rule_count < LEAST_LISTED || !only_names_cells(writer->board, rule) ||
            set_meets(all, cells))
            return "";
        all = set_or(all, cells);
        Phrases choices = choices_of(writer, man, rule);
        phrases_add(writer, &items,
                    PHRASE(writer, "- %s %s.\n",
                           phrase_capital(writer, phrases_list(writer, &choices, "or")),
                           phrase_in_zone(writer, cells)));
    }
    return PHRASE(
        writer, "It must promote on a move that ends %s. What it becomes depends on the cell:\n%s",
        phrase_in_zone(writer, all), phrases_join(writer, &items, ""));
}

// Whether it has several rules, which differ only in when they hold.
static bool has_many_occasions(const Promotion *promotion) {
    bool has = promotion->count > 0 && promotion->rule_count > 1 && !promotion->is_rationed &&
               promotion->unpromoted == 0;
    for (int i = 1; has && i < promotion->rule_count; i++)
        has = promotion->rules[i].choices == promotion->rules->choices;
    return has;
}

// Rules that take several sentences are told once, for the first piece that has them; or else "".
static const char *refer_back(Writer *writer, Man man) {
    const Promotion *own = &writer->variant->pieces[man].promotion;
    for (int type = 1; has_many_occasions(own) && type < man_type(man); type++) {
        Man model = man_of(type, man_side(man));
        const Promotion *other = &writer->variant->pieces[model].promotion;
        bool is_alike = has_many_occasions(other) && other->rule_count == own->rule_count;
        for (int i = 0; is_alike && i < own->rule_count; i++)
            is_alike = have_one_occasion(writer->board, &own->rules[i], &other->rules[i]);
        if (is_alike) {
            Phrases choices = choices_of(writer, man, own->rules);
            return PHRASE(writer, "It promotes to %s, on the same terms as %s.",
                          phrases_list(writer, &choices, "or"), phrase_a_man(writer, model));
        }
    }
    return "";
}

bool rules_is_promoted_to(const Variant *variant, Man man) {
    for (int type = 1; type <= variant->type_count; type++) {
        const Piece *piece = &variant->pieces[man_of(type, man_side(man))];
        for (int i = 0; i < piece->promotion.count; i++)
            if (variant->pieces[man_of(piece->promotion.types[i], man_side(man))].base == man)
                return true;
        if (piece->becomes == man_type(man))
            return true;
    }
    return false;
}

const char *rules_promotion(Writer *writer, Man man) {
    const Promotion *promotion = &writer->variant->pieces[man].promotion;
    const char *list = promotion->count > 0 ? list_by_cell(writer, man) : "";
    const char *brief = list[0] != '\0' ? list : refer_back(writer, man);
    if (brief[0] != '\0')
        return brief;
    Phrases rules = {0};
    for (int i = 0; promotion->count > 0 && i < promotion->rule_count; i++)
        phrases_add(writer, &rules, word_rule(writer, man, &promotion->rules[i]));
    return phrases_join(writer, &rules, " ");
}
