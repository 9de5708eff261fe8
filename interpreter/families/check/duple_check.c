// `check: {all-attacked: forbidden}`: royal men who can be spared may still not all be attacked.
#include "families/families.h"

static bool compile(Compiler *compiler, const Node *node, Rule *rule) {
    (void)rule;
    return read_is_forbidden(compiler, node, "`all-attacked`");
}

static void lint(const Lint *lint, const Rule *rule) {
    if (lint->variant->has_spare_royals)
        return;
    compiler_warn(lint->compiler, WARNING_TOO_FEW_ROYALS, NO_PIECE, rule->key->place,
                  "`all-attacked` has no effect, since no royal man may be left attacked");
    diagnostics_hint(lint->compiler->diagnostics, "add `royals: last` beside it");
}

static bool are_all_attacked(const void *data, const Position *position, Side side) {
    (void)data;
    CellSet royals = position_royal_kind(position, side);
    bool are_all = set_count(royals) > 1;
    while (are_all && set_any(royals))
        are_all = set_any(moves_attackers(position, set_pop(&royals), side_other(side)));
    return are_all;
}

static bool why_unsafe(const void *data, const Position *position, Move move, Text *out) {
    (void)data;
    Side side = position->state.side;
    Position after = position_after(position, move);
    if (set_any(position_royals(&after, side)) || !are_all_attacked(NULL, &after, side))
        return false;
    text_add(out, "your royal men on ");
    describe_each_cell(&position->variant->board, position_royal_kind(&after, side), "and", out);
    text_add(out, " would all be attacked at once");
    return true;
}

static void tell(Writer *writer, const void *data) {
    (void)data;
    book_paragraph(writer->book, "Even so, a player is in check when all of his royal men are "
                                 "attacked at once.");
}

const Family duple_check_family = {
    .name = "duple check",
    .promises = (PROMISES_OF_PLAIN_MOVES & ~PROMISE_ROUTES_DECIDE_CHECK) | PROMISE_MAY_REST |
                PROMISE_NO_RACE | PROMISE_FACTS_SAY_ALL,
    .section = "check",
    .key = KEY("all-attacked", "PERMISSION_WORDS|bool",
               "Whether a side that could spare a royal man may leave all of them attacked."),
    .compile = compile,
    .lint = lint,
    .checks = are_all_attacked,
    .why_unsafe = why_unsafe,
    .chapter = "Play",
    .tell = tell,
};
