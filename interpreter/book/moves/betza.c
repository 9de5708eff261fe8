// A piece's moves in Betza's notation. This only proposes a text, which betza_proof.c then judges.
#include "load/betza/betza.h"
#include "book/moves/ways.h"

#include <string.h>

static const char *write_term(Writer *writer, BetzaTerm term) {
    term.is_for_people = true;
    betza_write(&term, &writer->scratch);
    return phrase_from_scratch(writer);
}

// With no letters for its modes.
static BetzaTerm term_of(Writer *writer, const Way *way) {
    const MoveRule *rule = way->rule;
    unsigned directions = way->directions;
    if (writer->board->shape == SHAPE_HEX)
        directions = (directions & HEX_STRAIGHT ? WAY_STRAIGHT : 0) |
                     (directions & HEX_DIAGONAL ? WAY_DIAGONAL : 0);
    const char *manner = rule->lame && rule->leap[0] > 1 ? "n" : "";
    if (rule->over > 0)
        manner = rule->beyond == 1 ? "g" : "p";
    if (rule->turn_count > 0)
        manner = rule->turn_count == 1 ? "q" : "z";
    int most = way_longest(way);
    return (BetzaTerm){.before = "",
                       .manner = manner,
                       .leap = {rule->leap[0], rule->leap[1]},
                       .directions = directions,
                       .range = most == UNLIMITED ? 0 : most};
}

static const char *mode_letters(const Way *way, bool takes_passing) {
    if (way->rule->only_checks)
        return "k";
    if (way->rule->shoots)
        return way_longest(way) > 1 ? "caib" : "cab";
    if (takes_passing && (way->modes & MODE_CAPTURE))
        return way->modes == MODE_BOTH ? "mce" : "ce";
    return (const char *[]){"", "m", "c", ""}[way->modes];
}

// A later leg with no letter goes on as straight as it can.
static const char *turn_letters(Writer *writer, const MoveRule *rule) {
    unsigned used = 0;
    for (int i = 0; i < rule->dir_count; i++)
        used |= rule->dirs[i];
    const char *letters = PHRASE(
        writer, "%s%s%s", used & (DIR_OUTWARD | DIR_STRAIGHT_ON | DIR_SLIGHT_TURN) ? "f" : "",
        used & (DIR_INWARD | DIR_STRAIGHT_BACK) ? "b" : "", used & DIR_RIGHT_ANGLE ? "s" : "");
    if (letters[0] == '\0')
        return "a";
    return strcmp(letters, "f") == 0 ? "" : letters;
}

// One leg, or several for a slide that has a least length.
static void add_legs(Writer *writer, const Way *way, const char *turn, const char *modes,
                     Phrases *legs) {
    BetzaTerm term = term_of(writer, way);
    term.before = turn;
    for (int least = way->rule->least; least > 1; least--) {
        BetzaTerm step = term;
        step.range = 1;
        phrases_add(writer, legs, write_term(writer, step));
        term.before = "";
        term.directions = (term.directions & WAY_STRAIGHT ? WAY_STRAIGHT : 0) |
                          (term.directions & WAY_DIAGONAL ? WAY_DIAGONAL : 0);
        term.range -= term.range > 0;
    }
    term.manner = PHRASE(writer, "%s%s", modes, term.manner);
    phrases_add(writer, legs, write_term(writer, term));
}

// A pawn's double step is a leap that can be blocked.
static const char *write_push(Writer *writer, const MoveRule *rule, const char *before) {
    Ways ways = ways_of(writer, rule->parts, true);
    for (int i = 0; i < rule->part_count; i++)
        if (ways.count != 1 || rule->parts[i].written != rule->parts->written)
            return NULL;
    if (ways.items->rule->kind != RULE_JUMP || ways.items->modes != MODE_MOVE)
        return NULL;
    BetzaTerm term = term_of(writer, ways.items);
    term.before = before;
    term.manner = "mn";
    term.leap[0] *= rule->part_count;
    term.leap[1] *= rule->part_count;
    return write_term(writer, term);
}

static const char *write_steps(Writer *writer, const MoveRule *rule, const char *before) {
    const char *push = write_push(writer, rule, before);
    if (push != NULL)
        return push;
    Phrases legs = {0};
    for (int i = 0; i < rule->part_count; i++) {
        Ways ways = ways_of(writer, &rule->parts[i], i == 0);
        const Way *way = ways.items;
        if (ways.count != 1 || way->rule->kind != RULE_JUMP)
            return NULL;
        const char *passing =
            way->rule->ends_on_man ? "p" : (const char *[]){"", "", "c", "mc"}[way->modes];
        add_legs(writer, way, i > 0 ? turn_letters(writer, way->rule) : "",
                 i < rule->part_count - 1 ? passing : mode_letters(way, false), &legs);
    }
    return PHRASE(writer, "%s[%s]", before, phrases_join(writer, &legs, "-"));
}

// NULL if the notation has nothing like it.
static const char *write_way(Writer *writer, const Way *way, bool takes_passing) {
    const MoveRule *rule = way->rule;
    bool is_first_move =
        rule->unmoved || !set_within(board_grid(writer->board), way_cells(way, UNLIMITED));
    const char *before = is_first_move ? "i" : "";
    if (rule->kind == RULE_STEPS)
        return write_steps(writer, rule, before);
    if (rule->kind != RULE_JUMP || rule->in_space)
        return NULL;
    Phrases legs = {0};
    add_legs(writer, way, before, mode_letters(way, takes_passing), &legs);
    return legs.count > 1 ? PHRASE(writer, "[%s]", phrases_join(writer, &legs, "-"))
                          : legs.items[0];
}

// `F` and `[F-R]` are `[F?R]`.
static void join_stops(Writer *writer, Phrases *terms) {
    for (size_t i = 0; i < terms->count; i++) {
        size_t length = strlen(terms->items[i]);
        for (size_t j = 0; length > 0 && j < terms->count; j++) {
            const char *legs = terms->items[j];
            if (legs[0] == '[' && strncmp(legs + 1, terms->items[i], length) == 0 &&
                legs[1 + length] == '-') {
                terms->items[j] = PHRASE(writer, "[%s?%s", terms->items[i], legs + length + 2);
                terms->items[i] = "";
                length = 0;
            }
        }
    }
}

// `KK` would be a queen.
static const char *join_terms(Writer *writer, const Phrases *terms) {
    const char *text = "";
    for (size_t i = 0; i < terms->count; i++) {
        bool doubles = text[0] != '\0' && text[strlen(text) - 1] == terms->items[i][0] &&
                       terms->items[i][0] != '[';
        text = PHRASE(writer, "%s%s%s", text, doubles ? " " : "", terms->items[i]);
    }
    return text;
}

static const char *propose(Writer *writer, Man man) {
    Ways ways = ways_of(writer, writer->variant->pieces[man].rule, true);
    bool takes_passing = betza_victims(writer->variant, man) != 0;
    Phrases terms = {0};
    for (size_t i = 0; i < ways.count; i++) {
        const char *term = write_way(writer, &ways.items[i], takes_passing);
        if (term == NULL)
            return "";
        phrases_add(writer, &terms, term);
    }
    join_stops(writer, &terms);
    return join_terms(writer, &terms);
}

const char *rules_betza(Writer *writer, Man man) {
    const Node *written = writer->variant->pieces[man].rule->written;
    const Node *own =
        written != NULL && written->kind == NODE_MAP ? node_get(written, "betza") : NULL;
    const char *text = own != NULL ? phrase_one_line(writer, own->text) : "";
    if (text[0] != '\0' && betza_is_exact(writer, man, text))
        return text;
    text = propose(writer, man);
    return text[0] != '\0' && betza_is_exact(writer, man, text) ? text : NULL;
}
