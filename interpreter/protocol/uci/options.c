// UCI's options.
#include "base/ascii.h"
#include "protocol/uci/uci.h"

#include "base/words.h"
#include "notation/fen/fen.h"
#include "notation/open.h"
#include "notation/typed.h"
#include "protocol/xboard/dialect.h"

#include <string.h>

enum { BEST_SKILL = 20 }; // Fairy-Stockfish's scale, which goes as far below 0

static const char NO_TEXT[] = "<empty>";

static void set_hash(Uci *uci, int value) {
    host_set_hash(uci->host, value);
}

static void set_threads(Uci *uci, int value) {
    uci->host->threads = value;
}

static void set_lines(Uci *uci, int value) {
    uci->host->lines = value;
}

static void set_overhead(Uci *uci, int value) {
    uci->host->overhead_ms = value;
}

static void set_skill(Uci *uci, int value) {
    uci->host->level =
        LEVEL_BEGINNER + (value + BEST_SKILL) * (LEVEL_FULL - LEVEL_BEGINNER) / (2 * BEST_SKILL);
}

static void set_chess960(Uci *uci, int value) {
    uci->chess960 = value != 0;
}

static void clear_hash(Uci *uci, int value) {
    (void)value;
    if (uci->host->engine != NULL)
        engine_clear(uci->host->engine);
}

static bool set_paths(Uci *uci, const char *value, Fault *fault) {
    if (!host_set_paths(uci->host, strcmp(value, NO_TEXT) == 0 ? "" : value, fault))
        return false;
    Text report = {0};
    shelf_check(&uci->host->shelf, &report);
    channel_send_lines(&uci->host->channel, "info string ", text_string(&report));
    text_free(&report);
    return true;
}

static void use_learnt(Uci *uci, int value) {
    host_use_learnt(uci->host, value != 0);
}

static bool set_learnt_path(Uci *uci, const char *value, Fault *fault) {
    (void)fault;
    host_set_learnt_path(uci->host, strcmp(value, NO_TEXT) == 0 ? "" : value);
    return true;
}

static void announce_variant(Uci *uci, const char *name) {
    Host *host = uci->host;
    const Variant *variant = host->variant;
    int pocket = 0;
    for (int type = 1; variant->has_hands && type <= variant->declared_types; type++)
        pocket += man_type(variant->pieces[man_of(type, WHITE)].captured_as) == type;
    char word[GAME_NAME_SIZE];
    names_plain(name, word);
    Text fen = {0};
    fen_write(&host->game->start, &fen);
    channel_send(&host->channel,
                 "info string variant %s files %d ranks %d pocket %d template %s startpos %s", word,
                 variant->board.files, variant->board.ranks, pocket,
                 xboard_parent(&host->names, variant), text_string(&fen));
    text_free(&fen);
}

// A name that is no game's on the shelf is left to variant_open, as a path.
static bool set_variant(Uci *uci, const char *value, Fault *fault) {
    Host *host = uci->host;
    bool shuffled = false;
    Fault unknown = {0};
    bool is_path = value[folders_stem_length(value)] != '\0' || value[0] == '.' || value[0] == '/';
    const ShelfGame *game = is_path ? NULL : host_find(host, value, &shuffled, &unknown);
    Request request = game != NULL ? game->request : (Request){.name = value};
    Diagnostics diagnostics = {0};
    Variant *variant =
        game != NULL ? shelf_open(game, &diagnostics) : variant_open(&request, &diagnostics);
    Text report = {0};
    diagnostics_render(&diagnostics, false, &report);
    channel_send_lines(&host->channel, "info string ", text_string(&report));
    text_free(&report);
    diagnostics_free(&diagnostics);
    uci->variant_refused = variant == NULL || !host_adopt(host, variant, &request, fault);
    if (variant == NULL) {
        fault_set(fault, 0, "cannot play the variant `%.*s`", typed_quoted(value, strlen(value)),
                  value);
        fault_hint(fault, "%s", unknown.hint);
    }
    if (uci->variant_refused)
        return false;
    uci->named_shuffled = shuffled;
    uci->position_refused = false;
    text_clear(&uci->played);
    announce_variant(uci, value);
    return true;
}

typedef enum { OPTION_SPIN, OPTION_CHECK, OPTION_BUTTON, OPTION_STRING, OPTION_GAMES } OptionKind;

typedef struct {
    const char *name;
    OptionKind kind;
    int usual, least, most;
    void (*set)(Uci *uci, int value); // NULL for one that only tells the GUI what we can do
    bool (*set_text)(Uci *uci, const char *value, Fault *fault);
} Option;

static const Option options[] = {
    {"Threads", OPTION_SPIN, 1, 1, MAX_THREADS, set_threads, NULL},
    {"Hash", OPTION_SPIN, ENGINE_DEFAULT_HASH_MIB, 1, MAX_HASH_MIB, set_hash, NULL},
    {"Clear Hash", OPTION_BUTTON, .set = clear_hash},
    {"Ponder", OPTION_CHECK, .set = NULL},
    {"MultiPV", OPTION_SPIN, 1, 1, MAX_SEARCH_LINES, set_lines, NULL},
    {"Skill Level", OPTION_SPIN, BEST_SKILL, -BEST_SKILL, BEST_SKILL, set_skill, NULL},
    {"Move Overhead", OPTION_SPIN, USUAL_OVERHEAD_MS, 0, MAX_OVERHEAD_MS, set_overhead, NULL},
    {"UCI_Chess960", OPTION_CHECK, .set = set_chess960},
    {"UCI_AnalyseMode", OPTION_CHECK, .set = NULL},
    {"UCI_Variant", OPTION_GAMES, .set_text = set_variant},
    {"VariantPath", OPTION_STRING, .set_text = set_paths},
    {OPTION_USE_LEARNT, OPTION_CHECK, .set = use_learnt},
    {OPTION_LEARNT_FILE, OPTION_STRING, .set_text = set_learnt_path},
    {.name = NULL},
};

static void write_games(const Uci *uci, Text *out) {
    const Host *host = uci->host;
    const Shelf *shelf = &host->shelf;
    text_printf(out, "combo default %s", uci->first_name);
    for (int i = 0; i < shelf->count; i++) {
        const char *id = shelf->games[i].id;
        char own[GAME_NAME_SIZE];
        char others[2][GAME_NAME_SIZE];
        names_plain(id, own);
        names_uci(&host->names, id, others[0]);
        names_uci_also(&host->names, id, others[1]);
        text_printf(out, " var %s", own);
        for (int other = 0; other < 2; other++)
            if (strcmp(own, others[other]) != 0 &&
                folders_among(shelf->files, shelf->count, others[other]) == NULL)
                text_printf(out, " var %s", others[other]);
    }
}

// A program may send each default back, so those that a flag has changed are given as they are.
void uci_list_options(Uci *uci) {
    LearntChoice learnt = uci->host->learnt_choice;
    for (const Option *option = options; option->name != NULL; option++) {
        Text type = {0};
        if (option->kind == OPTION_SPIN)
            text_printf(&type, "spin default %d min %d max %d", option->usual, option->least,
                        option->most);
        else if (option->set == use_learnt && !learnt.is_off)
            text_add(&type, "check default true");
        else if (option->set_text == set_learnt_path && learnt.path != NULL)
            text_printf(&type, "string default %s", learnt.path);
        else if (option->kind == OPTION_STRING)
            text_printf(&type, "string default %s", NO_TEXT);
        else if (option->kind == OPTION_GAMES)
            write_games(uci, &type);
        else
            text_add(&type, option->kind == OPTION_CHECK ? "check default false" : "button");
        channel_send(&uci->host->channel, "option name %s type %s", option->name,
                     text_string(&type));
        text_free(&type);
    }
}

static bool apply(Uci *uci, const Option *option, const char *value, Fault *fault) {
    if (option->set_text != NULL)
        return option->set_text(uci, value, fault);
    long long number = ascii_compare(value, "true") == 0;
    int quoted = typed_quoted(value, strlen(value));
    if (option->kind == OPTION_CHECK && number == 0 && ascii_compare(value, "false") != 0)
        return fault_set(fault, 0, "%s must be `true` or `false`, not `%.*s`", option->name, quoted,
                         value);
    if (option->kind == OPTION_SPIN &&
        (!line_read_number(value, &number) || number < option->least || number > option->most))
        return fault_set(fault, 0, "%s must be a whole number from %d to %d, not `%.*s`",
                         option->name, option->least, option->most, quoted, value);
    if (option->set != NULL)
        option->set(uci, (int)number);
    return true;
}

bool uci_set_option(Uci *uci, char *words, Fault *fault) {
    for (const char *word; strcmp(word = line_take_word(&words), "name") != 0;) {
        if (*words == '\0')
            return fault_set(fault, 0, "write `setoption name NAME value VALUE`");
        uci_skip(uci, word);
    }
    char *value = strstr(words, " value");
    if (value != NULL) {
        *value++ = '\0';
        line_take_word(&value);
    }
    Guess guess = {.typed = words};
    for (const Option *option = options; option->name != NULL; option++) {
        if (word_equal(option->name, words))
            return apply(uci, option, value != NULL ? value : "", fault);
        guess_offer(&guess, option->name);
    }
    fault_set(fault, 0, "unknown option `%.*s`", typed_quoted(words, strlen(words)), words);
    return guess.best != NULL && fault_hint(fault, "did you mean `%s`?", guess.best);
}
