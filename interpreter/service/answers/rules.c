// /api/rules: the rule book, whose figures use the men's drawings of /api/variant; and
// /api/rules/file, the same to keep.
#include "service/answers/rules.h"

#include "book/rules.h"
#include "draw/svg/board_svg.h"
#include "service/routes.h"
#include "service/words.h"

#include <string.h>

static const char *const KINDS[] = {[BLOCK_PARAGRAPH] = "paragraph",
                                    [BLOCK_ITEM] = "item",
                                    [BLOCK_NUMBERED_ITEM] = "numbered-item",
                                    [BLOCK_FACT] = "fact",
                                    [BLOCK_FIGURE] = "figure"};

static json_t *draw_picture(const Variant *variant, const Block *block) {
    Text svg = {0};
    if (block->swatch != NULL)
        book_swatch(variant, block->swatch, &svg);
    if (block->scene == NULL)
        return block->swatch != NULL ? json_from_text(&svg) : json_null();
    Scene scene = *block->scene;
    scene.shares_men = true;
    scene.title = block->text;
    board_svg(&scene, &svg);
    return json_from_text(&svg);
}

json_t *json_from_section(const Variant *variant, const Section *section) {
    json_t *blocks = json_array();
    for (size_t i = 0; i < section->count; i++) {
        const Block *block = &section->blocks[i];
        json_push(&blocks,
                  json_pack("{ss so so so}", "kind", KINDS[block->kind], "lead",
                            json_from_string(block->lead), "text", json_from_string(block->text),
                            "picture", draw_picture(variant, block)));
    }
    return json_pack("{so si so so}", "title", json_from_string(section->title), "level",
                     section->level, "man", json_from_man(variant, section->man), "blocks", blocks);
}

json_t *json_from_marks(void) {
    json_t *marks = json_array();
    for (const MarkMeaning *mark = mark_meanings; mark < mark_meanings + MARK_MEANINGS; mark++) {
        Text svg = {0};
        board_svg_mark((mark->moves ? 1U << CELL_MARK_MOVE : 0) |
                           (mark->captures ? 1U << CELL_MARK_CAPTURE : 0),
                       &svg);
        json_push(&marks,
                  json_pack("{ss so}", "text", mark->meaning, "picture", json_from_text(&svg)));
    }
    return marks;
}

json_t *answer_rules_file(Call *call) {
    Book book;
    Text file = {0};
    if (rules_write(call->loan.variant, &book))
        (strcmp(call_text(call, "as"), "html") == 0 ? book_html : book_markdown)(&book, &file);
    else
        file.failed = true;
    book_free(&book);
    return json_pack("{so}", "text", json_from_text(&file));
}

json_t *answer_rules(Call *call) {
    Book book;
    json_t *sections = rules_write(call->loan.variant, &book) ? json_array() : NULL;
    for (size_t i = 0; sections != NULL && i < book.count; i++)
        json_push(&sections, json_from_section(book.variant, &book.sections[i]));
    book_free(&book);
    return json_pack("{so so}", "sections", sections, "marks", json_from_marks());
}
