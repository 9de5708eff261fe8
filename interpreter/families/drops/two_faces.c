// `drops: {either-face: true}`: a P in hand may be dropped as a +P. The generator reads that.
#include "compile/moves/definition.h"
#include "families/drops/drops.h"

static bool compile(Compiler *compiler, const Node *node, Rule *rule) {
    Variant *variant = compiler->variant;
    bool is_on = false;
    read_bool(compiler, node, "`either-face`", &is_on);
    for (int man = FIRST_MAN; is_on && man_type((Man)man) <= variant->declared_types; man++) {
        const Piece *face = &variant->pieces[man];
        int type = face->symbol[0] == '+' && !face->absent
                       ? definition_find_type(compiler, face->symbol + 1)
                       : 0;
        if (type == 0)
            continue;
        variant->pieces[man_of(type, man_side((Man)man))].drop.other_face = man_type((Man)man);
        variant->crowns |= face->royal;
        rule->most_added += variant->board.cell_count;
    }
    if (is_on && rule->most_added == 0)
        compiler_warn(compiler, WARNING_UNUSED_KEY, NO_PIECE, rule->key->place,
                      "`either-face` has no effect, since no piece has a second face such as `+P`");
    return is_on;
}

static void tell(Writer *writer, const void *data) {
    (void)data;
    book_paragraph(writer->book,
                   "A man in hand may be dropped with either face up: as he is, or promoted.");
}

const Family two_faces_family = {
    .name = "drops of either face",
    .promises = PROMISES_OF_DROP_BANS & ~PROMISE_PATHS_SAY_ALL,
    .section = "drops",
    .key = KEY("either-face", "bool", "Whether a P in hand may be dropped as a +P."),
    .compile = compile,
    .lint = lint_needs_hands,
    .chapter = DROPS_CHAPTER,
    .tell = tell,
};
