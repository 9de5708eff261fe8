// A piece's moves in words.
#include "base/words.h"
#include "book/moves/wording.h"

#include <string.h>

enum { MOST_IN_SENTENCE = 3 }; // ways

static bool can_be_quiet(const MoveRule *rule) {
    int quiet = 0;
    for (int i = 0; i < rule->part_count; i++)
        quiet += can_be_quiet(&rule->parts[i]);
    return rule->kind == RULE_ANY ? quiet > 0
                                  : (rule->modes & MODE_MOVE) && quiet == rule->part_count;
}

static bool can_shoot(const MoveRule *rule, bool shoots) {
    shoots = shoots || rule->shoots;
    if (rule->kind != RULE_ANY && !(rule->modes & MODE_CAPTURE))
        return false;
    for (int i = 0; i < rule->part_count; i++)
        if (can_shoot(&rule->parts[i], shoots))
            return true;
    return shoots && rule->part_count == 0;
}

// For a move that leaves the man where he was, if other rules ask whether or where he has moved.
static const char *tell_standstill(Writer *writer, Man man) {
    const Variant *variant = writer->variant;
    const Piece *piece = &variant->pieces[man];
    bool matters = piece->promotion.count > 0 || piece->unmoved_form != NO_MAN;
    for (const Right *right = variant->rights; right < variant->rights + variant->right_count;
         right++)
        matters =
            matters || variant->pieces[right->partner].base == man ||
            (right->king_cell == NO_CELL ? piece->royal : variant->pieces[right->king].base == man);
    return matters ? "For the other rules, it has then made a move that ends on its own cell." : "";
}

static const char *tell_return(Writer *writer, Man man, const Way *way) {
    if (way->rule->kind == RULE_PASS)
        return "That passes the turn.";
    CellSet cells = set_none();
    for (CellSet left = set_if(way->returns, can_be_quiet(way->rule)); set_any(left);) {
        int cell = set_pop(&left);
        if (paths_stop_quietly(variant_fullest_form(writer->variant, man)->paths[cell], cell))
            set_add(&cells, cell);
    }
    if (!set_any(cells))
        return "";
    return PHRASE(
        writer, "%s may %s to the cell that it left, which %s.",
        writer_is_confined(writer, cells) ? PHRASE(writer, "From %s it", word_origin(writer, cells))
                                          : "It",
        way->rule->kind == RULE_JUMP ? "go right round" : "come back",
        tell_standstill(writer, man)[0] ? "passes the turn" : "changes nothing but the turn");
}

static bool may_promote_passing(const Writer *writer, const Piece *piece) {
    const CellSet *passing_to = piece->movement.passing_to;
    for (int cell = 0; piece->promotion.count > 0 && cell < writer->board->cell_count; cell++)
        if (passing_to != NULL && set_meets(passing_to[cell], piece->promotion.may[cell]))
            return true;
    return false;
}

// Any of a man's takers may answer any of his moves that is open to en passant.
static const char *tell_passing(Writer *writer, Man man, const Way *way) {
    const Variant *variant = writer->variant;
    const Piece *piece = variant_fullest_form(variant, man);
    Side enemy = side_other(man_side(man));
    const char *takers = phrase_types(writer, piece->taken_passing, enemy, false);
    if (move_rule_takers(way->rule) == 0 || takers[0] == '\0' ||
        (piece->royal && !variant->only_last_royal) ||
        (way->rule->shoots && !can_be_quiet(way->rule)))
        return "";
    bool has_legs = false;
    for (TypeSet types = piece->taken_passing; types != 0; types &= types - 1)
        has_legs =
            has_legs ||
            variant->pieces[man_of(__builtin_ctzll(types), enemy)].movement.leg_victims != NULL;
    Phrases exceptions = {0};
    phrases_add(writer, &exceptions, may_promote_passing(writer, piece) ? "has promoted" : "");
    phrases_add(writer, &exceptions, piece->royal ? "is its side's last royal man" : "");
    return PHRASE(writer,
                  "On the next turn only, an enemy %s may then take it en passant, by capturing as "
                  "if it had stopped on a cell that it passed%s%s.%s",
                  takers, exceptions.count > 0 ? ", unless it " : "",
                  phrases_list(writer, &exceptions, "or"),
                  has_legs ? " A move that captures without moving, or could capture on its way, "
                             "never takes en passant."
                           : "");
}

// An attack that is no move.
static const char *tell_check(Writer *writer, Man man, const Way *way, const char *subject) {
    const MoveRule *rule = way->rule;
    Wording wording = word_way(writer, way, true);
    const char *start = word_start(writer, way);
    Side enemy = side_other(man_side(man));
    bool is_facing = writer->variant->pieces[man].royal && writer_has_royal(writer, enemy) &&
                     rule->kind == RULE_JUMP && way_longest(way) > 1 && rule->over == 0 &&
                     !writer->variant->only_last_royal &&
                     variant_promises(writer->variant, PROMISE_ROUTES_DECIDE_CHECK);
    return PHRASE(
        writer, "%s gives check%s%s as if by %s%s%s, though it cannot move or capture that way.%s",
        phrase_capital(writer, subject), start[0] != '\0' ? " " : "", start,
        phrase_as_noun(writer, wording), word_end(writer, way), word_limits(writer, way),
        is_facing ? PHRASE(writer, " So the enemy %s may never face it there with no man between.",
                           phrase_types(writer, writer->variant->royal_types[enemy], enemy, false))
                  : "");
}

// Ways that one sentence tells, or else the other pieces that it moves as.
typedef struct {
    const Way *ways[MOST_IN_SENTENCE]; // none, for those of other pieces alone
    Wording wordings[MOST_IN_SENTENCE];
    int count;
    const char *start, *end; // as word_start and word_end give them
    int modes;
    bool is_open; // to more
} Sentence;

typedef struct {
    Sentence *items;
    size_t count, capacity;
    bool has_more; // than can be told
} Sentences;

// "leaps as a knight, or two cells diagonally".
static const char *join_wordings(Writer *writer, const Sentence *sentence, const char *ending) {
    const char *told = phrase_as_verb(writer, sentence->wordings[0], ending);
    for (int i = 1; i < sentence->count; i++) {
        Wording wording = sentence->wordings[i];
        bool same_verb = strcmp(wording.verb, sentence->wordings[i - 1].verb) == 0;
        told = PHRASE(writer, "%s, or %s", told,
                      same_verb ? wording.rest : phrase_as_verb(writer, wording, ending));
    }
    return told;
}

// What else there is to say of a way that has a sentence to itself.
static void add_afterwords(Writer *writer, Man man, const Way *way, Phrases *sentences) {
    bool shoots = can_shoot(way->rule, false);
    const char *comeback = tell_return(writer, man, way);
    if (shoots)
        phrases_add(
            writer, sentences,
            "When it captures this way, it does not move: it takes the man from where it stands.");
    phrases_add(writer, sentences, comeback);
    if (shoots || comeback[0] != '\0')
        phrases_add(writer, sentences, tell_standstill(writer, man));
    phrases_add(writer, sentences, tell_passing(writer, man, way));
}

static const char *tell_sentence(Writer *writer, Man man, const Sentence *sentence,
                                 const char *subject, const char *adverb) {
    static const char *const MODES[] = {"", ", without capturing", ", but only to capture", ""};
    const Way *way = sentence->ways[0];
    if (way != NULL && way->rule->only_checks)
        return tell_check(writer, man, way,
                          PHRASE(writer, "%s%s", subject, adverb[0] != '\0' ? " also" : ""));
    const char *start = sentence->start;
    const char *opening =
        start[0] == '\0' && adverb[0] == '\0'
            ? PHRASE(writer, "%s %s", subject, join_wordings(writer, sentence, "s"))
            : PHRASE(writer, "%s%s%s may %s%s", start, start[0] != '\0' ? ", " : "", subject,
                     adverb, join_wordings(writer, sentence, ""));
    const char *terms = PHRASE(writer, "%s%s", sentence->end, MODES[sentence->modes]);
    if (sentence->count > 1 && terms[0] != '\0')
        terms = PHRASE(
            writer, ", in each case%s%s", sentence->end[0] != '\0' ? sentence->end + 1 : "",
            (const char *[]){"", " without capturing", " only to capture", ""}[sentence->modes]);
    Phrases told = {0};
    phrases_add(writer, &told,
                PHRASE(writer, "%s%s%s.", phrase_capital(writer, opening), terms,
                       way != NULL ? word_limits(writer, way) : ""));
    phrases_add(writer, &told, sentence->wordings->after != NULL ? sentence->wordings->after : "");
    if (way != NULL)
        add_afterwords(writer, man, way, &told);
    return phrases_join(writer, &told, " ");
}

// Whether its words need no comma, and none after them.
static bool is_simple(Writer *writer, const Way *way, Wording wording) {
    const MoveRule *rule = way->rule;
    return rule->kind == RULE_JUMP && (way->is_ring || strchr(wording.rest, ',') == NULL) &&
           !rule->only_checks && !rule->shoots && rule->en_passant == 0 && !set_any(way->returns) &&
           word_limits(writer, way)[0] == '\0';
}

static void add_sentence(Writer *writer, Sentences *sentences, const Sentence *new) {
    for (Sentence *old = sentences->items; new->is_open &&old < sentences->items + sentences->count;
         old++) {
        if (old->is_open && old->count < MOST_IN_SENTENCE &&
            old->modes == new->modes &&strcmp(old->start, new->start) == 0 &&
            strcmp(old->end, new->end) == 0) {
            old->ways[old->count] = new->ways[0];
            old->wordings[old->count++] = new->wordings[0];
            return;
        }
    }
    sentences->items = arena_reserve(writer->arena, sentences->items, &sentences->capacity,
                                     sentences->count + 1, sizeof *new);
    sentences->items[sentences->count++] = *new;
}

static bool is_free_slide(const Way *way) {
    return way->rule->kind == RULE_JUMP && way->rule->leap[0] == 1 && way->rule->least == 1 &&
           way->rule->turn_count == 0 && !way->rule->in_space && way->bearing[0] == '\0' &&
           way_longest(way) == UNLIMITED;
}

// A cannon's capture follows the lines of its move.
static bool repeats_lines(const Sentences *sentences, const Way *way) {
    const Sentence *last = sentences->count > 0 ? &sentences->items[sentences->count - 1] : NULL;
    return last != NULL && last->count == 1 && last->ways[0] != NULL && last->end[0] == '\0' &&
           last->modes != MODE_BOTH && way->rule->over > 0 && is_free_slide(way) &&
           is_free_slide(last->ways[0]) && way->directions == last->ways[0]->directions;
}

static void add_way(Writer *writer, Sentences *sentences, Way *way) {
    if (repeats_lines(sentences, way)) {
        way->heading = "along the same lines";
        sentences->items[sentences->count - 1].is_open = false;
    }
    bool has_modes = way->rule->kind != RULE_STEPS && way->rule->kind != RULE_PASS;
    Wording wording = word_way(writer, way, true);
    Sentence sentence = {.ways = {way},
                         .wordings = {wording},
                         .count = 1,
                         .start = word_start(writer, way),
                         .end = word_end(writer, way),
                         .modes = has_modes ? way->modes : MODE_BOTH};
    sentence.is_open = is_simple(writer, way, wording);
    add_sentence(writer, sentences, &sentence);
}

static Sentences plan_sentences(Writer *writer, Man man) {
    const Piece *piece = variant_fullest_form(writer->variant, man);
    Sentences sentences = {0};
    MoveRule *own = arena_alloc(writer->arena, 1, sizeof *own);
    const char *models = models_find(writer, man, own);
    if (models[0] != '\0')
        add_sentence(
            writer, &sentences,
            &(Sentence){
                .wordings = {{.verb = "move", .noun = "", .rest = PHRASE(writer, "as %s", models)}},
                .count = 1,
                .start = "",
                .end = "",
                .modes = MODE_BOTH,
                .is_open = true});
    Ways ways = ways_of(writer, own, true);
    for (Way *way = ways.items; way < ways.items + ways.count; way++) {
        way->stands_alone = (ways.count == 1 && models[0] == '\0') ||
                            (way->rule->name != NULL && word_equal(way->rule->name, piece->name));
        if (set_equal(way->to, piece->within) && !way->rule->only_checks)
            way->to = writer->board->cells; // that is said once, of the piece
    }
    chains_gather(writer, &ways);
    ways_join_rings(writer, &ways);
    for (size_t i = 0; i < ways.count; i++)
        add_way(writer, &sentences, &ways.items[i]);
    sentences.has_more = ways.has_more;
    return sentences;
}

Phrases rules_moves(Writer *writer, Man man, const char *subject) {
    const Piece *piece = variant_fullest_form(writer->variant, man);
    bool can_move = false;
    for (int cell = 0; cell < writer->board->cell_count; cell++)
        can_move = can_move || piece->paths[cell].count > 0;
    Phrases told = {0};
    if (!can_move) {
        phrases_add(writer, &told,
                    PHRASE(writer, "%s cannot move.", phrase_capital(writer, subject)));
        return told;
    }
    Sentences sentences = plan_sentences(writer, man);
    bool is_list = sentences.count > MOST_WAYS_IN_PROSE;
    for (size_t i = 0; i < sentences.count; i++)
        phrases_add(writer, &told,
                    tell_sentence(writer, man, &sentences.items[i],
                                  is_list || i > 0 ? "it" : subject,
                                  is_list || i == 0 ? "" : "also "));
    phrases_add(writer, &told,
                sentences.has_more ? "It has more moves besides, too many to list." : "");
    return told;
}
