// The other pieces of the game that a piece was said to move as, and the leaps that have names.
#include "base/words.h"
#include "book/moves/wording.h"
#include "compile/compiler.h"
#include "words/describe.h"

#include <string.h>

// Whether "moves as" would say no more and no less than that he has the other's paths.
static bool may_serve(Writer *writer, Man model, Man man) {
    const Piece *other = &writer->variant->pieces[model];
    const Piece *piece = &writer->variant->pieces[man];
    return model != man && !other->absent && !other->royal && other->unmoved_form == NO_MAN &&
           other->spares == piece->spares && other->shuns == piece->shuns &&
           set_equal(other->within, piece->within) && move_rule_takers(other->rule) == 0 &&
           move_rule_first_mark(other->rule) == NULL && !word_equal(other->name, piece->name) &&
           phrase_remarks(writer, TOPIC_PIECE, model)[0] == '\0';
}

static bool is_called(const Variant *variant, Man man, const char *name) {
    return name != NULL && (word_equal(name, variant->pieces[man].name) ||
                            word_equal(name, variant->pieces[man].symbol));
}

// A piece whose moves were read from the very same words. The model for a whole piece comes before
// it, so that no two are told by each other.
static Man find_model(Writer *writer, Man man, const MoveRule *rule, bool needs_name) {
    const Variant *variant = writer->variant;
    int end = rule == variant->pieces[man].rule ? man_type(man) : variant->declared_types + 1;
    for (int type = 1; type < end && rule->written != NULL; type++) {
        Man model = man_of(type, man_side(man));
        if (variant->pieces[model].rule->written == rule->written &&
            (!needs_name || is_called(variant, model, rule->name)) && may_serve(writer, model, man))
            return model;
    }
    return NO_MAN;
}

const char *models_find(Writer *writer, Man man, MoveRule *rest) {
    const MoveRule *rule = writer->variant->pieces[man].rule;
    *rest = *rule;
    bool is_short = ways_of(writer, rule, true).count < 2;
    Man model = find_model(writer, man, rule, is_short);
    if (model != NO_MAN) {
        *rest = (MoveRule){.kind = RULE_ANY};
        return phrase_a_man(writer, model);
    }
    // A map's modifiers are on its parts, which are then not as they were written.
    if (is_short || rule->written == NULL || rule->written->kind != NODE_LIST)
        return "";
    MoveRule *parts = arena_alloc(writer->arena, (size_t)rule->part_count, sizeof *parts);
    *rest = (MoveRule){.kind = RULE_ANY, .parts = parts};
    Phrases models = {0};
    for (const MoveRule *part = rule->parts; part < rule->parts + rule->part_count; part++) {
        model = find_model(writer, man, part, true);
        if (model != NO_MAN)
            phrases_add(writer, &models, phrase_a_man(writer, model));
        else
            parts[rest->part_count++] = *part;
    }
    return phrases_list(writer, &models, "or");
}

static bool only_leaps(const Writer *writer, const Piece *piece, const MoveRule *leap) {
    const MoveRule *rule = piece->rule;
    return !piece->absent && !piece->royal && rule->kind == RULE_JUMP && rule->most == 1 &&
           memcmp(rule->leap, leap->leap, sizeof leap->leap) == 0 &&
           rule->in_space == leap->in_space && rule->dir_count == 1 && rule->dirs[0] == 0 &&
           !rule->lame && rule->modes == MODE_BOTH && !rule->shoots && !rule->unmoved &&
           rule->marks == NULL &&
           set_equal(set_and(rule->from, set_and(rule->to, rule->along)), writer->board->cells);
}

const char *models_name_leap(Writer *writer, const Way *way, const char *jump) {
    const MoveRule *rule = way->rule;
    if (way->stands_alone || way_is_in_line(way) || rule->lame || rule->dir_count != 1 ||
        rule->dirs[0] != 0)
        return NULL;
    for (int type = 1; type <= writer->variant->declared_types; type++)
        if (only_leaps(writer, &writer->variant->pieces[man_of(type, writer->side)], rule))
            return PHRASE(writer, "as %s", phrase_a_man(writer, man_of(type, writer->side)));
    bool is_letter = rule->name == NULL || strlen(rule->name) <= strlen("+P");
    if (is_letter)
        return NULL;
    describe_a_name(rule->name, &writer->scratch);
    return PHRASE(writer, "as %s (%s)", phrase_one_line(writer, phrase_from_scratch(writer)), jump);
}
