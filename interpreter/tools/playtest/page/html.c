// A playtest as a web page.
#include "base/text.h"
#include "draw/svg/board_svg.h"
#include "notation/fen/fen.h"
#include "notation/move_text.h"
#include "tools/playtest/page/charts.h"
#include "tools/playtest/page/words.h"

enum { SNAPSHOTS = 3 };

static const char STYLE[] =
    ":root{color-scheme:light dark;--paper:#fbf8f1;--ink:#26221c;--soft:#675e50;--rule:#ddd4c1;"
    "--accent:#8c3b1b;--card:#f3ecdc;--cold:#f1eadb;--hot:#a32e05}\n"
    "@media screen and (prefers-color-scheme:dark){:root{--paper:#1b1a18;--ink:#e9e4d9;"
    "--soft:#aba291;--rule:#3e3a33;--accent:#e5a473;--card:#282622;--cold:#2b2925;--hot:#ffb04d}}\n"
    "*{box-sizing:border-box;print-color-adjust:exact}\n"
    "body{max-width:64rem;margin:0 auto;padding:2.5rem 1.25rem;background:var(--paper);"
    "color:var(--ink);font:1rem/1.5 system-ui,sans-serif;overflow-wrap:break-word}\n"
    "h1{margin:0 0 .5rem;line-height:1.2}\n"
    "h2{margin:2.5rem 0 1rem;padding-bottom:.3rem;border-bottom:2px solid var(--accent)}\n"
    "h3{margin:1.5rem 0 .6rem;font-size:1.05rem}\n"
    "p{margin:.5rem 0}\n"
    ".soft,figcaption,.axis,.key{color:var(--soft);font-size:.9rem}\n"
    ".verdict{margin:1.2rem 0;padding:.8rem 1rem;border-left:4px solid var(--accent);"
    "background:var(--card);font-size:1.15rem}\n"
    ".sheet{margin:1rem 0;overflow-x:auto}\n"
    "table{border-collapse:collapse;font-variant-numeric:tabular-nums;white-space:nowrap}\n"
    "th,td{padding:.25rem 1.6rem .25rem 0;border-bottom:1px solid var(--rule);text-align:left}\n"
    "tr+tr th{font-weight:400}\n"
    "figure{margin:0;min-width:0;break-inside:avoid}\n"
    "figure svg{display:block;width:100%;height:auto;max-height:26rem;color:var(--soft)}\n"
    ".grid{display:grid;gap:1rem 2rem;margin:1rem 0;"
    "grid-template-columns:repeat(auto-fit,minmax(min(100%,22rem),1fr))}\n"
    ".boards{gap:1rem;grid-template-columns:repeat(auto-fill,minmax(min(100%,16rem),1fr))}\n"
    ".maps{gap:1rem;grid-template-columns:repeat(auto-fill,minmax(min(45%,13rem),1fr))}\n"
    ".boards figcaption,.maps figcaption{text-align:center}\n"
    ".heat{fill:color-mix(in oklab,var(--hot) var(--heat),var(--cold));stroke:var(--paper);"
    "stroke-width:4}\n"
    "i{display:block;flex:none}\n"
    ".white,.drawn,.black{box-shadow:inset 0 0 0 1px #857c6d}\n"
    ".white{background:#fffdf6}.drawn{background:#8fa9bd}.black{background:#35302d}\n"
    ".key{display:flex;flex-wrap:wrap;align-items:center;gap:.4rem}\n"
    ".key i{width:.9rem;height:.9rem}.key i~i{margin-left:1rem}\n"
    ".bars{display:grid;grid-template-columns:fit-content(40%) 1fr auto;gap:.3rem .7rem;"
    "align-items:center;font-size:.9rem}\n"
    ".bars div{display:flex;height:1.1rem;position:relative}\n"
    ".bars b{font-weight:400;text-align:right}\n"
    ".columns{display:flex;gap:1px;height:10rem;border:solid var(--rule);border-width:1px 0}\n"
    ".columns div{display:flex;flex:1;flex-direction:column-reverse}\n"
    ".axis{display:flex;margin:0}.axis span{flex:1}\n"
    ".ticks span{padding-left:.25rem;border-left:1px solid var(--soft)}\n"
    ".values{grid-template-columns:fit-content(40%) 1fr}.values div{background:var(--card)}\n"
    ".values i{position:absolute;top:50%;translate:-50% -50%}\n"
    ".values .interval{height:3px;translate:0 -50%;background:var(--accent)}\n"
    ".measured{width:.7rem;height:.7rem;border-radius:50%;background:var(--accent)}\n"
    "i.derived{width:2px;height:1.1rem;background:var(--ink)}\n"
    "summary{cursor:pointer;color:var(--accent)}\n";

static const char RESULTS_KEY[] =
    "<p class=\"key\"><i class=\"white\"></i>White wins<i class=\"drawn\"></i>Drawn"
    "<i class=\"black\"></i>Black wins</p>\n";
static const char VALUES_KEY[] = "<p class=\"key\"><i class=\"measured\"></i>Measured, with its "
                                 "interval<i class=\"derived\"></i>Derived from the moves</p>\n";

typedef struct {
    const PlaytestReport *report;
    Text words; // unescaped, until they are put in an element
    Text *out;
} Page;

static void put_words(Page *page, const char *before, const char *after) {
    text_add(page->out, before);
    xml_add_escaped(page->out, text_string(&page->words));
    text_printf(page->out, "%s\n", after);
    page->out->failed |= page->words.failed;
    text_clear(&page->words);
}

// Only two rule sets need telling apart.
static void put_label(Page *page, int set, const char *before, const char *after) {
    if (page->report->plan->set_count < VERSIONS)
        return;
    text_printf(&page->words, "%s%s", playtest_prefix(page->report, set),
                page->report->plan->sets[set].label);
    put_words(page, before, after);
}

static void put_sheet(Page *page, PlaytestSheet *make) {
    Sheet sheet = make(page->report);
    if (sheet.rows != 1)
        sheet_html(&sheet, page->out);
    sheet_free(&sheet);
}

static void put_charts(Page *page, PlaytestChart *chart, const char *key) {
    text_add(page->out, "<div class=\"grid\">\n");
    for (int set = 0; set < page->report->plan->set_count; set++) {
        text_add(page->out, "<figure>\n");
        put_label(page, set, "<figcaption>", "</figcaption>");
        chart(page->report, set, page->out);
        text_add(page->out, "</figure>\n");
    }
    text_printf(page->out, "</div>\n%s", key);
}

static void put_section(Page *page, const char *title, void (*put_set)(Page *, const SetReport *)) {
    text_printf(page->out, "<h2>%s</h2>\n", title);
    for (int set = 0; put_set != NULL && set < page->report->plan->set_count; set++) {
        put_label(page, set, "<h3>", "</h3>");
        put_set(page, &page->report->sets[set]);
    }
}

static void put_warnings(Page *page, const SetReport *own) {
    text_add(page->out, "<ul>\n");
    for (int i = 0; i < own->warning_count; i++) {
        text_printf(&page->words, "%s [%s]", own->warnings[i].message, own->warnings[i].kind);
        put_words(page, "<li>", "</li>");
    }
    playtest_say_unused(own, &page->words);
    put_words(page, "<li>", "</li>\n</ul>");
}

static void put_map(Page *page, const SetReport *own, const int64_t *counts, const char *title) {
    text_add(page->out, "<figure>\n");
    heat_map_svg(&own->set->start.variant->board, counts, title, page->out);
    text_add(&page->words, title);
    put_words(page, "<figcaption>", "</figcaption></figure>");
}

static void put_maps(Page *page, const SetReport *own) {
    const Usage *usage = &own->sums->usage;
    text_add(page->out, "<div class=\"grid maps\">\n");
    put_map(page, own, usage->arrivals, "All moves");
    put_map(page, own, usage->losses, "Men lost");
    for (const PieceReport *at = own->pieces; at < own->pieces + own->piece_count; at++)
        if (at->moves.times > 0)
            put_map(page, own, usage->haunts[man_type(at->man)], at->name);
    text_add(page->out, "</div>\n");
}

static void put_snapshots(Page *page, const Specimen *specimen) {
    Position position = specimen->start;
    text_add(page->out, "<div class=\"grid boards\">\n");
    for (int ply = 0; ply < specimen->plies; ply++) {
        Move move = specimen->moves[ply];
        bool is_shown = (ply + 1) * SNAPSHOTS / specimen->plies > ply * SNAPSHOTS / specimen->plies;
        if (is_shown) {
            text_add(&page->words, "After ");
            line_write(&position, &move, 1, &page->words);
        }
        Undo undo;
        position_make(&position, move, &undo);
        if (!is_shown)
            continue;
        Scene scene;
        scene_of_position(&scene, &position, move);
        scene.shares_men = true;
        scene.title = text_string(&page->words);
        text_add(page->out, "<figure>\n");
        board_svg(&scene, page->out);
        put_words(page, "<figcaption>", "</figcaption></figure>");
    }
    text_add(page->out, "</div>\n");
}

static void put_specimens(Page *page, const SetReport *own) {
    static const char *const TITLES[TALLY_GAMES] = {"Black's quickest win", "The first draw",
                                                    "White's quickest win"};
    for (int result = TALLY_GAMES; result-- > 0;) {
        const Specimen *specimen = &own->sums->specimens[result];
        if (specimen->moves == NULL)
            continue;
        text_printf(&page->words, "%s: game %d, by %s", TITLES[result], specimen->number + 1,
                    sums_ending_name(specimen->start.variant, specimen->ending));
        put_words(page, "<p><strong>", "</strong></p>");
        put_snapshots(page, specimen);
        fen_write(&specimen->start, &page->words);
        put_words(page, "<details><summary>The moves</summary>\n<p class=\"soft\">From ", "</p>");
        line_write(&specimen->start, specimen->moves, specimen->plies, &page->words);
        put_words(page, "<p>", "</p></details>");
    }
}

static void put_title(Page *page, const char *before, const char *after) {
    const Playtest *plan = page->report->plan;
    if (plan->set_count == VERSIONS)
        text_printf(&page->words, "Playtest: %s and %s", plan->sets[BEFORE].label,
                    plan->sets[AFTER].label);
    else
        text_printf(&page->words, "Playtest: %s", plan->sets[BEFORE].title);
    put_words(page, before, after);
}

static void put_summary(Page *page) {
    const PlaytestReport *report = page->report;
    put_title(page, "<h1>", "</h1>");
    for (int set = 0; report->plan->set_count == VERSIONS && set < VERSIONS; set++) {
        playtest_say_set(report, set, &page->words);
        put_words(page, "<p>", "</p>");
    }
    playtest_say_method(report, &page->words);
    put_words(page, "<p class=\"soft\">", "</p>");
    if (report->verdict != NULL) {
        text_add(&page->words, report->verdict);
        put_words(page, "<p class=\"verdict\"><strong>Verdict:</strong> ", ".</p>");
        put_sheet(page, playtest_sheet_of_differences);
    }
    put_sheet(page, playtest_sheet_of_measures);
}

void playtest_html(const PlaytestReport *report, Text *out) {
    Page page = {.report = report, .out = out};
    text_add(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\"/>\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n");
    put_title(&page, "<title>", "</title>");
    text_printf(out, "<style>\n%s</style>\n</head>\n<body>\n", STYLE);
    for (int set = 0; set < report->plan->set_count; set++)
        board_svg_men(report->plan->sets[set].start.variant, out);
    put_summary(&page);
    put_section(&page, "Warnings", put_warnings);
    put_section(&page, "How games end", NULL);
    put_charts(&page, playtest_chart_of_endings, RESULTS_KEY);
    put_sheet(&page, playtest_sheet_of_endings);
    put_section(&page, "How long they last", NULL);
    put_charts(&page, playtest_chart_of_lengths, RESULTS_KEY);
    put_section(&page, "What the men are worth", NULL);
    playtest_say_values(report, &page.words);
    put_words(&page, "<p class=\"soft\">", "</p>");
    put_charts(&page, playtest_chart_of_values, VALUES_KEY);
    put_sheet(&page, playtest_sheet_of_values);
    put_section(&page, "What is used", NULL);
    put_sheet(&page, playtest_sheet_of_rules);
    put_sheet(&page, playtest_sheet_of_pieces);
    put_section(&page, "Where the men go", put_maps);
    text_add(out, "<p class=\"soft\">The stronger the colour, the more moves ended there; a dot "
                  "means none. Each map has its own scale. In a piece's map, Black's moves are "
                  "mirrored to White's side.</p>\n");
    put_section(&page, "Sample games", put_specimens);
    text_add(out, "</body>\n</html>\n");
    text_free(&page.words);
}
