// A book as one web page.
#include "base/text.h"
#include "book/rules.h"
#include "draw/svg/board_svg.h"
#include "draw/svg/svg.h"

static const char STYLE[] =
    ":root{color-scheme:light dark;--paper:#fbf8f1;--ink:#26221c;--soft:#675e50;--rule:#ddd4c1;"
    "--accent:#8c3b1b;--tile:#efe2c6}\n"
    "@media screen and (prefers-color-scheme:dark){:root{--paper:#1b1a18;--ink:#e9e4d9;"
    "--soft:#aba291;--rule:#3e3a33;--accent:#e5a473}}\n"
    "*{box-sizing:border-box}\n"
    "body{max-width:58rem;margin:0 auto;padding:3rem 1.25rem 4rem;background:var(--paper);"
    "color:var(--ink);font:1.08rem/1.55 Charter,'Bitstream Charter','Iowan Old Style',Georgia,"
    "serif;overflow-wrap:anywhere}\n"
    "header{text-align:center}\n"
    "header p{margin:.5rem auto;text-wrap:balance}\n"
    "h1,h2,h3{line-height:1.2;break-after:avoid}\n"
    "h1{margin:0 0 1rem;font-size:clamp(2rem,7vw,3.1rem)}\n"
    "h2{margin:3rem 0 1rem;padding-bottom:.35rem;border-bottom:2px solid var(--accent);"
    "font-size:1.6rem}\n"
    "h3{display:flex;align-items:center;gap:.7rem;margin:0 0 .7rem;font-size:1.3rem}\n"
    "h3 svg{flex:none;border-radius:.5rem;background:var(--tile)}\n"
    "p,ul,ol{max-width:44rem;margin:0 0 .8rem}\n"
    "ul,ol{padding-left:1.4rem}\n"
    "li{margin-bottom:.4rem}\n"
    "li::marker,a{color:var(--accent)}\n"
    ".facts{display:flex;flex-wrap:wrap;gap:.2rem 1.6rem;padding:0;list-style:none;"
    "font-size:.95rem;color:var(--soft)}\n"
    ".facts li{margin:0}\n"
    ".swatch{position:relative;list-style:none}\n"
    "ul:has(.swatch) li{padding-left:.8rem}\n"
    ".swatch svg{position:absolute;left:-1.4rem;top:.1rem}\n"
    ".about{font-size:1.25rem;font-style:italic}\n"
    ".credit,figcaption,.key{color:var(--soft)}\n"
    "nav{display:flex;flex-wrap:wrap;justify-content:center;gap:.3rem 1.4rem;margin-top:1.5rem}\n"
    "a{text-underline-offset:.2em;text-decoration-thickness:1px}\n"
    ".part{margin-top:1.6rem;padding-top:1.6rem;border-top:1px solid var(--rule)}\n"
    ".note{margin-top:1.4rem}\n"
    ".gallery{display:flex;flex-wrap:wrap;justify-content:center;gap:1.25rem;margin:1rem 0}\n"
    "figure{flex:1 1 20rem;max-width:32rem;margin:0;break-inside:avoid}\n"
    ".part figure{flex-basis:16rem;max-width:24rem}\n"
    "figure svg{display:block;width:100%;height:auto;max-height:36rem}\n"
    "figcaption{margin-top:.4rem;font-size:.92rem;line-height:1.35;text-align:center}\n"
    ".key{display:flex;flex-wrap:wrap;gap:.4rem 1.4rem;font-size:.92rem}\n"
    ".key span{display:flex;align-items:center;gap:.45rem}\n"
    "@media (min-width:42rem){.beside{display:grid;grid-template-columns:1fr 42%;gap:2rem;"
    "break-inside:avoid}.beside .gallery{margin:0}}\n"
    "@page{margin:16mm}\n"
    "@media print{:root{--paper:#fff;--ink:#000}body{padding:0;font-size:10.5pt}nav{display:none}"
    "h2{margin-top:1.6rem}.part{margin-top:1rem;padding-top:1rem}.part,li{break-inside:avoid}"
    "p:has(+.gallery){break-after:avoid}.part figure{flex-basis:11rem;max-width:16rem}"
    ".beside{grid-template-columns:1fr 16rem}figure{max-width:21rem}"
    "h3 svg{print-color-adjust:exact}}\n";

// `attributes` is "" or starts with a space.
static void add_element(const char *tag, const char *attributes, const char *text, Text *out) {
    text_printf(out, "<%s%s>", tag, attributes);
    xml_add_escaped(out, text);
    text_printf(out, "</%s>\n", tag);
}

static void add_figure(const Block *block, Text *out) {
    Scene scene = *block->scene;
    scene.shares_men = true;
    scene.title = block->text;
    text_add(out, "<figure>\n");
    board_svg(&scene, out);
    add_element("figcaption", "", block->text, out);
    text_add(out, "</figure>\n");
}

void book_swatch(const Variant *variant, const Landmark *landmark, Text *out) {
    const char *light = landmark->fills[COLOUR_LIGHT];
    text_printf(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\" width=\"24\" "
                "height=\"24\" aria-hidden=\"true\"><path d=\"M0 0h24v24H0z\" fill=\"%s\"/>",
                light != NULL ? light : svg_colour(variant, COLOUR_LIGHT));
    if (light != NULL)
        text_printf(out, "<path d=\"M12 0h12v12H0v12h12z\" fill=\"%s\"/>",
                    landmark->fills[COLOUR_DARK]);
    if (landmark->line != NULL)
        text_printf(out, "<path d=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"4\"/>",
                    landmark->edge != NULL ? "M0 12h24" : "M2 2h20v20H2z", landmark->line);
    text_add(out, "</svg>");
}

static void add_item(const Book *book, const Block *block, Text *out) {
    text_add(out, block->swatch != NULL ? "<li class=\"swatch\">" : "<li>");
    if (block->swatch != NULL)
        book_swatch(book->variant, block->swatch, out);
    if (block->lead != NULL) {
        text_add(out, "<strong>");
        xml_add_escaped(out, block->lead);
        text_add(out, block->kind == BLOCK_FACT ? ":</strong> " : ".</strong> ");
    }
    xml_add_escaped(out, block->text);
    text_add(out, "</li>\n");
}

static void add_blocks(const Book *book, const Section *section, size_t start, size_t end,
                       Text *out) {
    static const char *const WRAPPERS[][2] = {
        [BLOCK_PARAGRAPH] = {"", ""},
        [BLOCK_ITEM] = {"<ul>\n", "</ul>\n"},
        [BLOCK_NUMBERED_ITEM] = {"<ol>\n", "</ol>\n"},
        [BLOCK_FACT] = {"<ul class=\"facts\">\n", "</ul>\n"},
        [BLOCK_FIGURE] = {"<div class=\"gallery\">\n", "</div>\n"},
    };
    for (size_t first = start, count = 0; first < end; first += count) {
        count = book_run(section, first);
        BlockKind kind = section->blocks[first].kind;
        text_add(out, WRAPPERS[kind][0]);
        for (size_t i = first; i < first + count; i++) {
            if (kind == BLOCK_PARAGRAPH)
                add_element("p", "", section->blocks[i].text, out);
            else if (kind == BLOCK_FIGURE)
                add_figure(&section->blocks[i], out);
            else
                add_item(book, &section->blocks[i], out);
        }
        text_add(out, WRAPPERS[kind][1]);
    }
}

static bool ends_in_only_figure(const Section *section) {
    size_t first = 0;
    while (first < section->count && section->blocks[first].kind != BLOCK_FIGURE)
        first++;
    return first + 1 == section->count;
}

// A lone figure goes beside the words, where there is room.
static void add_part(const Book *book, const Section *section, Text *out) {
    bool beside = ends_in_only_figure(section);
    text_printf(out, "<section class=\"%s%s\">\n<div>\n<h3>",
                section->man != NO_MAN ? "part" : "note", beside ? " beside" : "");
    if (section->man != NO_MAN)
        board_svg_man(book->variant, section->man, out);
    add_element("span", "", section->title, out);
    text_add(out, "</h3>\n");
    add_blocks(book, section, 0, section->count - beside, out);
    text_add(out, "</div>\n");
    add_blocks(book, section, section->count - beside, section->count, out);
    text_add(out, "</section>\n");
}

static bool uses_mark(const Section *parts, const Section *end, const MarkMeaning *meaning) {
    for (const Section *part = parts; part < end; part++)
        for (size_t i = 0; i < part->count; i++)
            if (part->blocks[i].scene && set_any(book_marked(part->blocks[i].scene, meaning)))
                return true;
    return false;
}

// Explains the marks that these parts use.
static void add_key(const Section *parts, const Section *end, Text *out) {
    bool open = false;
    for (int i = 0; i < MARK_MEANINGS; i++) {
        const MarkMeaning *meaning = &mark_meanings[i];
        if (!uses_mark(parts, end, meaning))
            continue;
        text_add(out, open ? "<span>" : "<p class=\"key\">\n<span>");
        open = true;
        board_svg_mark((unsigned)meaning->moves << CELL_MARK_MOVE | (unsigned)meaning->captures
                                                                        << CELL_MARK_CAPTURE,
                       out);
        text_printf(out, "%s</span>\n", meaning->meaning);
    }
    text_add(out, open ? "</p>\n" : "");
}

// Adds a section with its parts, and returns the one after them.
static const Section *add_section(const Book *book, const Section *section, Text *out) {
    const Section *end = section + 1;
    while (end < book->sections + book->count && end->level > 1)
        end++;
    text_printf(out, "<section id=\"section-%td\">\n", section - book->sections + 1);
    add_element("h2", "", section->title, out);
    add_blocks(book, section, 0, section->count, out);
    add_key(section + 1, end, out);
    while (++section < end)
        add_part(book, section, out);
    text_add(out, "</section>\n");
    return end;
}

static void add_header(const Book *book, Text *out) {
    text_add(out, "<header>\n");
    add_element("h1", "", book->title, out);
    if (book->about[0] != '\0')
        add_element("p", " class=\"about\"", book->about, out);
    if (book->credit[0] != '\0')
        add_element("p", " class=\"credit\"", book->credit, out);
    text_add(out, "<nav>\n");
    for (size_t i = 0; i < book->count; i++) {
        if (book->sections[i].level == 1) {
            text_printf(out, "<a href=\"#section-%zu\">", i + 1);
            xml_add_escaped(out, book->sections[i].title);
            text_add(out, "</a>\n");
        }
    }
    text_add(out, "</nav>\n</header>\n");
}

void book_html(const Book *book, Text *out) {
    text_add(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\"/>\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n");
    add_element("title", "", book->title, out);
    text_printf(out, "<style>\n%s</style>\n</head>\n<body>\n", STYLE);
    board_svg_men(book->variant, out);
    add_header(book, out);
    text_add(out, "<main>\n");
    for (const Section *section = book->sections; section < book->sections + book->count;)
        section = add_section(book, section, out);
    text_add(out, "</main>\n</body>\n</html>\n");
}
