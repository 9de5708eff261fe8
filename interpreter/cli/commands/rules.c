#include "book/rules.h"
#include "cli/destinations.h"
#include "cli/flags.h"
#include "cli/output.h"
#include "cli/view.h"

static const Flag html_flag = {.name = "--html",
                               .value = "[FILE]",
                               .writes = WRITES_FILE_OR_OUTPUT,
                               .help = "write one web page, to FILE or standard output",
                               .excludes = FLAG_LIST(&json_flag),
                               .value_is_optional = true};

static const Flag markdown_flag = {.name = "--markdown",
                                   .value = "[FILE]",
                                   .writes = WRITES_FILE_OR_OUTPUT,
                                   .help = "write Markdown, to FILE or standard output",
                                   .excludes = FLAG_LIST(&html_flag, &json_flag),
                                   .value_is_optional = true};

static json_t *describe_figure(const Block *block) {
    const Scene *scene = block->scene;
    const Board *board = &scene->variant->board;
    json_t *men = json_array();
    for (int cell = 0; cell < board->cell_count; cell++)
        if (scene->men[cell] != NO_MAN)
            json_push(&men, json_pack("{ss ss}", "cell", board->name[cell], "piece",
                                      scene->variant->pieces[scene->men[cell]].symbol));
    json_t *routes = json_array();
    for (int i = 0; i < scene->arrow_count; i++) {
        json_t *route = json_array();
        for (int j = 0; j < scene->arrows[i].count; j++)
            json_push(&route, json_string(board->name[scene->arrows[i].cells[j]]));
        json_push(&routes, route);
    }
    return json_pack("{ss so so so so so}", "kind", "figure", "caption",
                     json_from_string(block->text), "men", men, "moves",
                     json_from_cells(board, scene->marks[CELL_MARK_MOVE]), "captures",
                     json_from_cells(board, scene->marks[CELL_MARK_CAPTURE]), "routes", routes);
}

static json_t *describe_swatch(const Landmark *swatch) {
    if (swatch == NULL)
        return json_null();
    return json_pack("{ss? ss? ss?}", "light", swatch->fills[COLOUR_LIGHT], "dark",
                     swatch->fills[COLOUR_DARK], "outline", swatch->line);
}

static json_t *describe_list(const Block *blocks, size_t count) {
    json_t *items = json_array();
    for (size_t i = 0; i < count; i++)
        json_push(&items, json_pack("{so so so}", "lead", json_from_string(blocks[i].lead), "text",
                                    json_from_string(blocks[i].text), "swatch",
                                    describe_swatch(blocks[i].swatch)));
    return json_pack("{ss sb so}", "kind", "list", "ordered", blocks->kind == BLOCK_NUMBERED_ITEM,
                     "items", items);
}

static json_t *describe_section(const Section *section) {
    json_t *blocks = json_array();
    for (size_t first = 0, count = 0; first < section->count; first += count) {
        const Block *block = &section->blocks[first];
        count = block->kind == BLOCK_FIGURE ? 1 : book_run(section, first);
        if (block->kind == BLOCK_PARAGRAPH)
            json_push(&blocks, json_pack("{ss so}", "kind", "paragraph", "text",
                                         json_from_string(block->text)));
        else if (block->kind == BLOCK_FIGURE)
            json_push(&blocks, describe_figure(block));
        else
            json_push(&blocks, describe_list(block, count));
    }
    return json_pack("{so si so}", "title", json_from_string(section->title), "level",
                     section->level, "blocks", blocks);
}

static json_t *describe_pieces(const Book *book) {
    json_t *pieces = json_array();
    for (int man = FIRST_MAN; man < man_of(book->variant->declared_types + 1, WHITE); man++) {
        const Piece *piece = &book->variant->pieces[man];
        const Facts *facts = &book->facts[man];
        if (!piece->absent)
            json_push(&pieces,
                      json_pack("{ss so so so sb}", "piece", piece->symbol, "name",
                                json_from_string(piece->name), "betza",
                                json_from_string(facts->betza), "value",
                                facts->has_value ? json_real(facts->value / 100.0) : json_null(),
                                "value_is_given", piece->value != 0));
    }
    return pieces;
}

static json_t *describe_book(const Book *book) {
    json_t *sections = json_array();
    for (size_t i = 0; i < book->count; i++)
        json_push(&sections, describe_section(&book->sections[i]));
    return json_pack("{so so so so so so}", "name", json_from_string(book->variant->document.id),
                     "title", json_from_string(book->title), "about", json_from_string(book->about),
                     "credit", json_from_string(book->credit), "sections", sections, "pieces",
                     describe_pieces(book));
}

static Status write_file(const Book *book, const Destination *file) {
    Text text = {0};
    (file->kind == FILE_HTML ? book_html : book_markdown)(book, &text);
    return output_to(file->path, file->kind, &text);
}

static Status write_rules(const Arguments *arguments, const Variant *variant) {
    bool as_page = arguments_have(arguments, &html_flag);
    bool as_file = as_page || arguments_have(arguments, &markdown_flag);
    if (!as_file && !arguments_have(arguments, &json_flag))
        return view_rules(variant);
    const Flag *flag = as_page ? &html_flag : &markdown_flag;
    const Destination *file =
        DESTINATIONS({flag, arguments_text(arguments, flag), as_page ? FILE_HTML : FILE_MARKDOWN});
    Fault fault;
    if (!destinations_spare_variant(file, variant, &fault) || !destinations_check(file, &fault))
        return report_fault(&fault);
    Book book;
    Status status = rules_write(variant, &book) ? STATUS_OK : report_no_memory();
    if (status == STATUS_OK)
        status = as_file ? write_file(&book, file) : output_json(describe_book(&book));
    book_free(&book);
    return status;
}

static Status run(const Arguments *arguments) {
    Request request = flags_request(arguments, arguments->operands[0]);
    Variant *variant = opening_variant(&request);
    if (variant == NULL)
        return STATUS_FAILED;
    Status status = write_rules(arguments, variant);
    variant_free(variant);
    return status;
}

const Command rules_command = {
    .name = "rules",
    .operands = "VARIANT",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "explain a game's rules, with diagrams",
    .about = "Writes the rules in plain English, with a move diagram for each piece. They are\n"
             "worked out from the game as it is played, so they follow every change to it.",
    .examples = WORD_LIST("samarcanda", "dartboard --html", "xiangqi --markdown"),
    .flags = FLAG_LIST(&set_flag, &html_flag, &markdown_flag, &json_flag),
    .run = run,
};
