#include "base/files/file.h"
#include "base/files/writer.h"
#include "cli/destinations.h"
#include "cli/flags.h"
#include "cli/new_file.h"
#include "cli/output.h"
#include "service/bounds.h"
#include "service/replay.h"
#include "service/words.h"
#include "tools/exchange/parcel/pack.h"
#include "tools/exchange/parcel/shared_page.h"
#include "web/blank_page.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const Flag html_flag = {.name = "--html",
                               .value = "FILE",
                               .help = "write one page that opens with the game",
                               .writes = WRITES_FILE_OR_OUTPUT};
static const Flag site_flag = {.name = "--site",
                               .value = "DIR",
                               .help = "write DIR/index.html, which opens with a gallery",
                               .excludes = FLAG_LIST(&html_flag, &learnt_flag, POSITION_FLAGS)};

// A learnt file that is to go in the page if there is room.
typedef struct Cargo {
    uint64_t hash;
    Text text;
    struct Cargo *next;
} Cargo;

typedef struct {
    const Arguments *arguments;
    bool is_site;
    const Destination *destination;
    BlankPage blank;
    Text title;    // the first game's name
    json_t *start; // null for a site
    Cargo *cargo;
    int learnt_count; // that went in
} Share;

static bool is_file(const char *path) {
    return strcmp(path, "-") != 0 && !writer_is_stream(path);
}

// The writer would replace any web page, but one that has no parcel is somebody's own work.
static bool check_ours(const char *path, Fault *fault) {
    if (!is_file(path) || access(path, F_OK) != 0)
        return true;
    Text old = {0};
    Span parcel;
    bool is_ours = file_read_text(path, MAX_SHARED_SITE_BYTES, &old, fault) &&
                   (strspn(text_string(&old), " \t\n") == old.length ||
                    shared_page_find_parcel(text_string(&old), &parcel) == MATCH_FOUND);
    text_free(&old);
    if (is_ours)
        return true;
    fault_set(fault, 0, "`%s` was not written by `ferz share`, and was left as it is", path);
    return fault_hint(fault, "choose another name, or remove it");
}

// A site's folder is made only when there is a page to put in it.
static bool check_destination(const Share *share, Fault *fault) {
    const char *path = share->destination->path;
    const char *folder = arguments_text(share->arguments, &site_flag);
    return (folder != NULL && access(folder, F_OK) != 0) ||
           (destinations_check(share->destination, fault) && check_ours(path, fault) &&
            destinations_spare(share->destination, text_string(&share->blank.path), fault));
}

// With no position, the page begins each new game by itself, and so shuffles it anew.
static json_t *describe_start(const Arguments *arguments, const Variant *variant) {
    if (flags_first_given(arguments, FLAG_LIST(START_FLAGS)) == NULL)
        return json_object();
    uint64_t seed = arguments_number(arguments, &seed_flag, 0);
    Game *game =
        opening_game(arguments, variant, arguments_have(arguments, &seed_flag) ? &seed : NULL);
    json_t *start = NULL;
    if (game != NULL && game->plies > MAX_SERVED_PLIES)
        report_error("--moves has %d plies: the page's limit is %d", game->plies, MAX_SERVED_PLIES);
    else if (game != NULL && (start = replay_fields(game)) == NULL)
        report_no_memory();
    game_free(game);
    return start;
}

static Status check_game(const Share *share, const Variant *variant) {
    json_t *changes = json_from_changes(&variant->document);
    size_t count = json_array_size(changes);
    json_decref(changes);
    if (count > MAX_SERVED_CHANGES)
        return report_error("there are %zu changes: the page's limit is %d", count,
                            MAX_SERVED_CHANGES);
    Fault fault;
    return destinations_spare_variant(share->destination, variant, &fault) ? STATUS_OK
                                                                           : report_fault(&fault);
}

static void warn_if_stale(const Share *share, const Variant *variant) {
    const char *newer = blank_page_find_newer(&share->blank, &variant->document);
    if (newer == NULL)
        return;
    report_note("warning: the page has the bundled files as they were when it was built, and `%s` "
                "has changed since",
                newer);
    report_hint("build it again with `./run share`, or copy that file to a folder of your own");
}

static void load_cargo(uint64_t hash, const char *text, void *context) {
    Cargo **end = &((Share *)context)->cargo;
    while (*end != NULL && (*end)->hash != hash)
        end = &(*end)->next;
    if (*end == NULL && (*end = calloc(1, sizeof **end)) != NULL) {
        (*end)->hash = hash;
        text_add(&(*end)->text, text);
    }
}

static void add_learnt(Share *share, const Variant *variant) {
    Fault warning;
    Learnt *learnt = learnt_choose(variant, flags_learnt(share->arguments), &warning);
    report_learnt("the page", NULL, &warning);
    if (learnt == NULL)
        return;
    Text text = {0};
    learnt_write(learnt->net, variant, &learnt->facts, &text);
    load_cargo(learnt_rules_hash(variant), text_string(&text), share);
    text_free(&text);
    learnt_free(learnt);
}

static bool add_game(Share *share, Packing *packing, const char *name) {
    Request request = flags_request(share->arguments, name);
    Variant *variant = opening_variant(&request);
    if (variant == NULL)
        return false;
    warn_if_stale(share, variant);
    bool ok = check_game(share, variant) == STATUS_OK;
    if (ok && !share->is_site)
        ok = (share->start = describe_start(share->arguments, variant)) != NULL;
    if (share->title.length == 0)
        text_add(&share->title, variant->name);
    packing_add(packing, variant);
    add_learnt(share, variant);
    variant_free(variant);
    return ok;
}

// Every game's errors are shown. Returns NULL after reporting why.
static Parcel *pack(Share *share) {
    const Arguments *arguments = share->arguments;
    Packing *packing = packing_new();
    bool ok = true;
    for (int i = 0; i < arguments->operand_count; i++)
        ok &= add_game(share, packing, arguments->operands[i]);
    Fault fault;
    if (arguments->operand_count == 0 && !arguments_have(arguments, &no_learnt_flag) &&
        !learnt_visit_shipped(load_cargo, share, &fault))
        report_learnt("the page", NULL, &fault);
    Parcel *parcel = packing_finish(packing, share->start, &fault);
    if (ok && parcel == NULL)
        report_fault(&fault);
    if (ok)
        return parcel;
    parcel_free(parcel);
    return NULL;
}

static void stow_cargo(Share *share, Parcel *parcel, size_t room) {
    int left_out = 0;
    for (const Cargo *cargo = share->cargo; cargo != NULL; cargo = cargo->next) {
        bool is_in = parcel_add_learnt(parcel, cargo->hash, text_string(&cargo->text), &room);
        share->learnt_count += is_in;
        left_out += !is_in;
    }
    if (left_out > 0)
        report_note("warning: the page has no room for %d learnt file%s, and plays without",
                    left_out, plural(left_out));
}

static bool make_page(Share *share, Parcel *parcel, Text *page, Fault *fault) {
    const char *title = parcel->game_count == 1 ? text_string(&share->title) : NULL;
    if (!shared_page_write(text_string(&share->blank.text), parcel, title, page)) {
        fault_set(fault, 0, "`%s` is damaged: it has no place for the game",
                  text_string(&share->blank.path));
        return fault_hint(fault, "build or install Ferz again");
    }
    size_t limit = share->is_site ? MAX_SHARED_SITE_BYTES : MAX_SHARED_PAGE_BYTES;
    if (!shared_page_check_size(parcel, page->length, limit, fault))
        return false;
    stow_cargo(share, parcel, limit - page->length);
    if (share->learnt_count > 0) {
        text_clear(page);
        shared_page_write(text_string(&share->blank.text), parcel, title, page);
    }
    return !share->is_site || new_file_make_folders(share->destination->path, fault);
}

static void tell(const Share *share, const Parcel *parcel, size_t bytes) {
    Text line = {0};
    text_printf(&line, "Wrote %s (%.1f MiB), with ", share->destination->path,
                (double)bytes / (1 << 20));
    if (parcel->game_count == 1)
        text_add(&line, text_string(&share->title));
    else if (parcel->game_count > 1)
        text_printf(&line, "%d games", parcel->game_count);
    else
        text_add(&line, "the games that come with Ferz");
    if (parcel->file_count > 0)
        text_printf(&line, " and %d file%s of yours", parcel->file_count,
                    plural(parcel->file_count));
    output_line("%s.", text_string(&line));
    output_line(
        "%s",
        share->is_site
            ? "Open it in a browser to try it. To publish it, copy it to any web host."
            : "Open it in a browser, or send it to a friend: it needs no Ferz and no network.");
    text_free(&line);
    if (share->learnt_count > 0)
        output_line("Its engine uses %d learnt file%s.", share->learnt_count,
                    plural(share->learnt_count));
}

static Status write_page(Share *share) {
    Fault fault;
    if (!blank_page_read(&share->blank, &fault) || !check_destination(share, &fault))
        return report_fault(&fault);
    Parcel *parcel = pack(share);
    if (parcel == NULL)
        return STATUS_FAILED;
    const char *path = share->destination->path;
    Text page = {0};
    Status status = make_page(share, parcel, &page, &fault) ? STATUS_OK : report_fault(&fault);
    size_t bytes = page.length;
    if (status == STATUS_OK)
        status = output_to(path, FILE_HTML, &page);
    if (status == STATUS_OK && is_file(path))
        tell(share, parcel, bytes);
    text_free(&page);
    parcel_free(parcel);
    return status;
}

static bool check_usage(const Arguments *arguments, Fault *fault) {
    const char *folder = arguments_text(arguments, &site_flag);
    if (folder != NULL && folder[0] == '\0')
        return fault_set(fault, 0, "--site needs the name of a folder");
    // As in `--site my-game.yaml`.
    if (folder != NULL && file_kind_of_ending(file_ending(folder)) == FILE_RULES) {
        fault_set(fault, 0, "`%s` is not a folder's name", folder);
        return fault_hint(fault, "the word after --site is the folder to write: `--site public %s`",
                          folder);
    }
    if (folder != NULL)
        return true;
    if (!arguments_have(arguments, &html_flag))
        return fault_set(fault, 0, "say what to write: --html FILE for one game, or --site DIR");
    if (arguments->operand_count == 1)
        return true;
    fault_set(fault, 0, "--html needs just one VARIANT");
    return arguments->operand_count > 1 && fault_hint(fault, "for several, use --site DIR");
}

static Status run(const Arguments *arguments) {
    Fault fault;
    if (!check_usage(arguments, &fault))
        return arguments_refuse(arguments, &fault);
    const char *folder = arguments_text(arguments, &site_flag);
    Text path = {0};
    if (folder != NULL)
        text_printf(&path, "%s%sindex.html", folder, folder[file_folder_length(folder)] ? "/" : "");
    else
        text_add(&path, arguments_text(arguments, &html_flag));
    Share share = {.arguments = arguments,
                   .is_site = folder != NULL,
                   .destination = DESTINATIONS(
                       {folder != NULL ? &site_flag : &html_flag, text_string(&path), FILE_HTML}),
                   .start = json_null()};
    Status status = path.failed ? report_no_memory() : write_page(&share);
    for (Cargo *next; share.cargo != NULL; share.cargo = next) {
        next = share.cargo->next;
        text_free(&share.cargo->text);
        free(share.cargo);
    }
    blank_page_free(&share.blank);
    text_free(&share.title);
    text_free(&path);
    return status;
}

const Command share_command = {
    .name = "share",
    .operands = "[VARIANT...]",
    .most_operands = INT_MAX,
    .summary = "write a page that plays a game in any browser",
    .about = "With --html, writes one file that has the game, your pictures, the computer\n"
             "opponent, the rule book and the editor, and works offline. With --site, the\n"
             "page opens with a gallery of the VARIANTs, or else of the bundled games.\n"
             "`ferz import` takes your files out of either again.",
    .examples = WORD_LIST("my-game.yaml --html my-game.html",
                          "chess --set board.wrap=files --moves \"e4 e5\" --html game.html",
                          "--site public my-game.yaml shogi"),
    .flags = FLAG_LIST(&html_flag, &site_flag, LEARNT_FLAGS, POSITION_FLAGS),
    .run = run,
};
