// `captures: {explode: {around: king, spare: [P]}}`: a capture removes the captor, and the men
// round the victim. A player may not blow up a royal man of his own, so a threat that would is
// none.
#include "base/numbers.h"
#include "families/families.h"

#include <string.h>

typedef struct {
    const CellSet *blast[SIDES];   // by the captor, then by cell: what explodes round it
    const CellSet *centres[SIDES]; // the same, turned round: the captures whose blast reaches it
    TypeSet spared;                // by the blast, unless they capture or are captured
    TypeSet immune;                // those of them who outlive their own captures too
    bool to_hand, leaves_walls;
} Explosions;

static const char *const KEYS[] = {
    KEY("around", "move", "The leap from a victim to the men who are removed with him: king."),
    KEY("spare", "[symbol]", "Pieces that survive unless they capture or are captured."),
    KEY("immune", "[symbol]", "Pieces that survive even when they capture."),
    KEY("to-hand", "bool", "Whether each man who is blown up goes to the hand of his enemy."),
    KEY("walls", "bool", "Whether the men round the victim leave walls where they stood."),
    NULL,
};

static const CellSet *invert(Compiler *compiler, const CellSet *blast) {
    CellSet *centres = arena_alloc(compiler->arena, MAX_CELLS, sizeof *centres);
    for (int centre = 0; centre < compiler->variant->board.cell_count; centre++)
        for (CellSet cells = blast[centre]; set_any(cells);)
            set_add(&centres[set_pop(&cells)], centre);
    return centres;
}

static void prepare(Compiler *compiler, const Node *node) {
    bool leaves_walls = false;
    if (node_get(node, "walls") != NULL && read_is_bool(node_get(node, "walls"), &leaves_walls) &&
        leaves_walls)
        compiler_add_wall(compiler);
}

static void read_fates(Compiler *compiler, const Node *node, Explosions *explosions, Rule *rule) {
    explosions->immune = piece_read_types(compiler, node_get(node, "immune"));
    explosions->spared = piece_read_types(compiler, node_get(node, "spare")) | explosions->immune;
    read_bool(compiler, node_get(node, "walls"), "`walls`", &explosions->leaves_walls);
    if (read_bool(compiler, node_get(node, "to-hand"), "`to-hand`", &explosions->to_hand) &&
        explosions->to_hand && !compiler->variant->captures.to_hand)
        diagnostics_error(compiler->diagnostics, node_key(node, "to-hand")->place,
                          "this needs `to-hand: true` beside `explode`, for the victim himself");
    rule->makes_walls = explosions->leaves_walls;
    if (explosions->to_hand || explosions->leaves_walls)
        rule->promises &= ~PROMISE_ONLY_REMOVES;
    if (explosions->immune != 0) // proofs take it that a captor dies
        rule->promises &= ~PROMISE_PLAIN_ENDINGS;
    else
        rule->bars = BARS_ROYAL_CAPTURES;
}

static bool compile(Compiler *compiler, const Node *node, Rule *rule) {
    const Board *board = &compiler->variant->board;
    if (!read_map(compiler, node, "`explode`", KEYS)) {
        diagnostics_hint(compiler->diagnostics, "write it like `{around: king, spare: [P]}`");
        return false;
    }
    Explosions *explosions = arena_alloc(compiler->arena, 1, sizeof *explosions);
    read_fates(compiler, node, explosions, rule);
    const Node *around = read_required(compiler, node, "around", "`explode`", KEYS, "king");
    for (Side side = WHITE; around != NULL && side < SIDES; side++) {
        const CellSet *blast = leaps_read(compiler, around, "`around`", view_of(side));
        for (int cell = 0; cell < board->cell_count; cell++) {
            if (set_count(blast[cell]) > MAX_SWEPT) {
                diagnostics_error(compiler->diagnostics, around->place,
                                  "this explosion covers %d cells round %s, and the limit is %d",
                                  set_count(blast[cell]), board->name[cell], MAX_SWEPT);
                return false;
            }
            rule->most_changes[1] =
                larger(rule->most_changes[1], (1 + set_count(blast[cell])) << explosions->to_hand);
        }
        explosions->blast[side] = blast;
        explosions->centres[side] = rule->perils[side] = invert(compiler, blast);
        compiler_add_fact(compiler, rule,
                          (RuleFact){.side = side,
                                     .number = explosions->to_hand + 2 * explosions->leaves_walls,
                                     .types = {explosions->spared, explosions->immune},
                                     .cells = blast});
    }
    rule->data = explosions;
    return around != NULL;
}

static void lint(const Lint *lint, const Rule *rule) {
    const Variant *variant = lint->variant;
    const Explosions *explosions = rule->data;
    TypeSet exposed = lint_royals_in_play(lint) & ~explosions->spared;
    TypeSet royals = variant->royal_types[WHITE] | variant->royal_types[BLACK];
    bool spreads = false;
    for (int cell = 0; cell < variant->board.cell_count; cell++)
        spreads |= set_any(explosions->blast[WHITE][cell]);
    if (exposed == 0 || !spreads)
        return;
    for (const Ending *ending = variant->endings; ending->measure != BY_NOTHING; ending++)
        if ((ending->measure == BY_SCARCEST && (ending->types & exposed) != 0) ||
            (ending->measure == BY_MEN && (ending->types & ~royals) == 0))
            return;
    Diagnostics *diagnostics = lint->compiler->diagnostics;
    const char *symbol = variant->pieces[man_of(__builtin_ctzll(exposed), WHITE)].symbol;
    compiler_warn(lint->compiler, WARNING_ROYAL_BLOWN_UP, NO_PIECE, rule->key->place,
                  "the game goes on after the royal `%s` is blown up", symbol);
    diagnostics_hint(diagnostics,
                     "add `end: {explosion: {extinct: [%s], result: loss}}`, or list it in `spare`",
                     symbol);
}

// The men that a capture on `cell` by `side` takes with it.
static CellSet victims_of(const Explosions *explosions, const Position *position, int cell,
                          Side side) {
    CellSet spared = position->army[SIDES];
    for (TypeSet types = explosions->spared; types != 0; types &= types - 1) {
        const CellSet *men = &position->men[man_of(__builtin_ctzll(types), WHITE)];
        spared = set_or(spared, set_or(men[WHITE], men[BLACK]));
    }
    return set_minus(explosions->blast[side][cell], spared);
}

static CellSet keep_willing(const void *data, const Position *position, CellSet attackers, int cell,
                            Side side) {
    CellSet victims = victims_of(data, position, cell, side);
    if (!position_can_spare(position, side, victims))
        return set_none();
    TypeSet mortal = position->variant->royal_types[side] & ~((const Explosions *)data)->immune;
    for (CellSet men = set_and(attackers, position_men_of_types(position, side, mortal));
         set_any(men);) {
        int from = set_pop(&men);
        if (!position_can_spare(position, side, set_or(victims, set_of(from))))
            set_remove(&attackers, from);
    }
    return attackers;
}

static void explode(const void *data, Position *position, Move move, CellSet captures, Undo *undo) {
    if (!set_any(captures))
        return;
    const Explosions *explosions = data;
    const Piece *pieces = position->variant->pieces;
    Side side = side_other(position->state.side);
    CellSet gone = set_of(move_to(move));
    for (CellSet centres = move_kind(move) == MOVE_EN_PASSANT ? gone : captures; set_any(centres);)
        gone = set_or(gone, victims_of(data, position, set_pop(&centres), side));
    if (types_have(explosions->immune, man_type(position->board[move_to(move)])))
        set_remove(&gone, move_to(move));
    while (set_any(gone)) {
        int cell = set_pop(&gone);
        Man left = explosions->leaves_walls && cell != move_to(move) ? WALL : NO_MAN;
        const Piece *piece = &pieces[position_change(position, undo, cell, left)];
        position->state.rights &= ~piece->rights_lost;
        if (explosions->to_hand && piece->captured_as != NO_MAN &&
            !types_have(position->variant->endless, man_type(piece->captured_as)))
            position_change_slot(position, undo, HAND_SLOTS + piece->captured_as, 1);
    }
}

// The enemy's only royal man attacks nobody, and nobody attacks a man so near him.
static bool shield(const void *data, const Position *position, Shield *shield) {
    const Explosions *explosions = data;
    Side enemy = side_other(position->state.side);
    CellSet royals = position_royal_kind(position, enemy);
    *shield = (Shield){.harmless = royals};
    if (explosions->immune != 0 || explosions->leaves_walls)
        return false;
    if (!set_any(royals))
        return true;
    int royal = set_pop(&royals);
    if (!types_have(explosions->spared, man_type(position->board[royal])))
        shield->havens = explosions->centres[enemy][royal];
    return !set_any(royals);
}

static CellSet sweep(const void *data, const Position *position, int cell) {
    CellSet gone = victims_of(data, position, cell, position->state.side);
    set_add(&gone, cell);
    return gone;
}

static bool why_unsafe(const void *data, const Position *position, Move move, Text *out) {
    (void)data;
    Position after = position_after(position, move);
    CellSet royals = position_royal_kind(position, position->state.side);
    CellSet left = position_royal_kind(&after, position->state.side);
    if (set_count(left) >= set_count(royals))
        return false;
    if (set_has(royals, move_from(move))) {
        describe_a_man(position->variant, position->board[move_from(move)], out);
        text_add(out, " cannot capture, since the explosion would take it too");
    } else {
        text_add(out, "the explosion would take ");
        describe_man_on(position, set_first(set_minus(royals, left)), out);
    }
    return true;
}

// Whether every blast covers the cells that are one step away, and no others.
static bool blasts_are_round(const Writer *writer, const CellSet *blast) {
    for (CellSet centres = board_grid(writer->board); set_any(centres);) {
        int centre = set_pop(&centres);
        for (CellSet cells = set_minus(writer->board->cells, set_of(centre)); set_any(cells);) {
            int cell = set_pop(&cells);
            Vector step = writer_step_between(writer, centre, cell);
            if (vector_is_zero(step) == set_has(blast[centre], cell))
                return false;
        }
    }
    return true;
}

// The widest, and of those the most central.
static void add_blast(Writer *writer, const CellSet *blast, Side side, const char *whose) {
    CellSet widest = set_none();
    int most = 0;
    for (CellSet cells = writer->board->cells; set_any(cells);) {
        int cell = set_pop(&cells);
        int size = set_count(blast[cell]);
        if (size >= most)
            widest = set_or(set_if(widest, size == most), set_of(cell));
        most = size > most ? size : most;
    }
    int centre = writer_central_cell(writer, widest);
    Scene scene = {.variant = writer->variant};
    scene.men[centre] = writer_extra_man(writer, side_other(side), NO_MAN);
    scene.marks[CELL_MARK_LAST_MOVE] = set_of(centre);
    scene.marks[CELL_MARK_SWEPT] = blast[centre];
    book_figure(writer->book, &scene,
                PHRASE(writer, "The blast of a capture%s on %s covers %s.", whose,
                       writer->board->name[centre],
                       phrase_cells(writer, set_or(blast[centre], set_of(centre)), "and")));
}

static const char *tell_royals(Writer *writer, const Explosions *explosions) {
    const Variant *variant = writer->variant;
    TypeSet royals = variant->royal_types[WHITE] | variant->royal_types[BLACK];
    bool may_capture = (royals & explosions->immune) != 0 || variant->has_spare_royals;
    const char *own =
        variant->only_last_royal && (royals & explosions->immune) == 0
            ? "No move may blow up the last of the mover's own royal men. So a royal man captures "
              "only if his side has another who survives the blast, and an attack is no check if "
              "the capture would leave the attacker with none."
        : may_capture
            ? "No move may blow up a man of the mover's own who is royal then, nor the last who "
              "could be. An attack is no check if the capture would do that to the attacker."
            : "No move may blow up one of the mover's own royal men. So a royal man never "
              "captures, and an attack is no check if the capture would blow up one of the "
              "attacker's.";
    return PHRASE(writer, "%s%s", own,
                  (royals & ~explosions->spared) == 0
                      ? ""
                      : " A move that blows up the enemy's last royal man is legal even if it "
                        "leaves the mover in check.");
}

static void tell(Writer *writer, const void *data) {
    const Variant *variant = writer->variant;
    const Explosions *explosions = data;
    bool has_passing = false;
    for (int man = FIRST_MAN; man < variant->man_end; man++)
        has_passing = has_passing || variant->pieces[man].taken_passing != 0;
    bool is_round = blasts_are_round(writer, explosions->blast[WHITE]) &&
                    blasts_are_round(writer, explosions->blast[BLACK]);
    const char *spared[SIDES] = {phrase_types(writer, explosions->spared, WHITE, true),
                                 phrase_types(writer, explosions->spared, BLACK, true)};
    const char *exception = strcmp(spared[WHITE], spared[BLACK]) == 0
                                ? spared[WHITE]
                                : PHRASE(writer, "%s of White's or %s of Black's",
                                         spared[WHITE][0] ? spared[WHITE] : "no man",
                                         spared[BLACK][0] ? spared[BLACK] : "no man");
    book_paragraph(
        writer->book,
        PHRASE(
            writer,
            "Every capture is an explosion. The captor leaves the board with his victim, and "
            "so does every man of either side %s%s%s.%s",
            is_round ? "who is one step from the victim, straight or diagonally"
                     : "in the blast, which is shown below for one cell",
            exception[0] != '\0' ? ", unless he is " : "", exception,
            has_passing
                ? " After a capture en passant, the blast is round the cell where the captor lands."
                : ""));
    if (explosions->immune != 0)
        book_paragraph(writer->book,
                       PHRASE(writer, "But %s survives even its own capture of another.",
                              family_phrase_types(writer, explosions->immune)));
    if (explosions->leaves_walls)
        book_paragraph(writer->book, PHRASE(writer,
                                            "Each man round the victim who is blown up leaves %s, "
                                            "which belongs to neither side, "
                                            "never moves and is never captured.",
                                            phrase_a_man(writer, WALL)));
    if (writer_has_royal(writer, WHITE) || writer_has_royal(writer, BLACK))
        book_paragraph(writer->book, tell_royals(writer, explosions));
    size_t size = (size_t)writer->board->cell_count * sizeof(CellSet);
    bool is_one = memcmp(explosions->blast[WHITE], explosions->blast[BLACK], size) == 0;
    add_blast(writer, explosions->blast[WHITE], WHITE, is_one ? "" : " by White");
    if (!is_one)
        add_blast(writer, explosions->blast[BLACK], BLACK, " by Black");
}

static const char *remark(Writer *writer, const void *data, Topic topic, Man man) {
    (void)writer;
    const Explosions *explosions = data;
    if (topic == TOPIC_HAND)
        return explosions->to_hand ? " Each other man in a blast goes to the hand of his enemy."
                                   : " The other men in a blast go to no hand.";
    return topic != TOPIC_ROYAL || types_have(explosions->spared, man_type(man))
               ? ""
               : "though it can be blown up, ";
}

const Family explosions_family = {
    .name = "explosions",
    .promises = PROMISE_ONLY_CAPTURES_REMOVE | PROMISE_ONLY_REMOVES | PROMISE_BANS_NOTHING |
                PROMISE_MAY_REST | PROMISE_NO_RACE | PROMISE_SIDES_ALTERNATE | PROMISE_NO_HISTORY |
                PROMISE_FACTS_SAY_ALL | PROMISE_TRAPS_ARE_LOCAL | PROMISE_QUIET_GAINS_NOTHING |
                PROMISE_PATHS_SAY_ALL | PROMISE_PLAIN_ENDINGS | PROMISE_MOVERS_STAY,
    .section = "captures",
    .key = KEY("explode", "map", "A capture removes the captor too, and the men around."),
    .keys = KEYS,
    .prepare = prepare,
    .compile = compile,
    .lint = lint,
    .attack = keep_willing,
    .after = explode,
    .shield = shield,
    .sweep = sweep,
    .why_unsafe = why_unsafe,
    .swept = &(SweptWords){"blown up", "blast that takes others", "blast"},
    .chapter = "Captures",
    .tell = tell,
    .remark = remark,
};
