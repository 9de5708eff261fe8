#include "tools/exchange/import.h"
#include "base/bounds.h"
#include "base/files/file.h"
#include "cli/flags.h"
#include "cli/new_file.h"
#include "cli/output.h"
#include "engine/learn/learnt.h"
#include "notation/open.h"
#include "tools/exchange/parcel/format.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const Flag out_flag = {
    .name = "--out", .value = "DIR", .help = "the folder to write to (default: this one)"};

typedef enum { UNWANTED, WANTED, WRITTEN, FAILED } Stage;

typedef struct {
    const Import *import;
    const char *folder; // empty, or with its final `/`
    Stage *stages;      // by game
} Job;

// A game that is asked for brings the games that it builds on.
static bool choose_game(const Job *job, const char *name) {
    const Import *import = job->import;
    int game = import_find(import, name);
    if (game < 0) {
        report_error("there is no game called `%s` in %s", name, import->source.name);
        Guess guess = {.typed = name};
        for (int i = 0; i < import->game_count; i++)
            guess_offer(&guess, import->games[i].name);
        if (guess.best != NULL)
            report_hint("did you mean `%s`?", guess.best);
    }
    for (int at = game; at >= 0; at = import->games[at].parent)
        job->stages[at] = WANTED;
    return game >= 0;
}

// Of a text, the encoding and the line ends do not count.
static bool holds(const char *path, const Text *content, bool is_picture) {
    struct stat status;
    Text old = {0};
    Fault fault;
    bool is_same =
        stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
        (is_picture ? file_read_bytes : file_read_text)(path, MAX_FILE_BYTES, &old, &fault) &&
        old.length == content->length &&
        memcmp(text_string(&old), text_string(content), old.length) == 0;
    text_free(&old);
    return is_same;
}

static const char DIFFERS[] =
    "it differs from what would be written: remove it, or choose another folder with --out";

static bool save(const char *path, const Text *content, bool is_picture) {
    Fault fault;
    if (holds(path, content, is_picture)) {
        output_line("%s is up to date", path);
        return true;
    }
    if (new_file_make_folders(path, &fault) && new_file_create(path, content, &fault)) {
        output_line("Wrote %s", path);
        return true;
    }
    if (fault.hint[0] != '\0')
        fault_hint(&fault, "%s", DIFFERS);
    report_fault(&fault);
    return false;
}

static bool write_game(const Job *job, int index) {
    const ForeignGame *game = &job->import->games[index];
    Diagnostics diagnostics = {0};
    Text path = {0};
    Text yaml = {0};
    text_printf(&path, "%s%s.yaml", job->folder, game->name);
    if (path.failed)
        diagnostics_error(&diagnostics, (Place){0}, "out of memory");
    else if (game->parent >= 0 && job->stages[game->parent] != WRITTEN)
        diagnostics_error(&diagnostics, game->place, "`%s` builds on `%s`, which was not imported",
                          game->name, job->import->games[game->parent].name);
    bool is_good = diagnostics.errors == 0 &&
                   import_translate(job->import, index, path.data, &yaml, &diagnostics);
    diagnostics_sort(&diagnostics);
    report_diagnostics(&diagnostics);
    is_good = is_good && save(path.data, &yaml, false);
    text_free(&path);
    text_free(&yaml);
    return is_good;
}

static bool write_games(const Job *job, const Arguments *arguments) {
    int count = job->import->game_count;
    bool are_known = true;
    for (int i = 1; i < arguments->operand_count; i++)
        are_known &= choose_game(job, arguments->operands[i]);
    int tried = 0;
    int failed = 0;
    for (int i = 0; i < count; i++) {
        if (job->stages[i] == UNWANTED && arguments->operand_count > 1)
            continue;
        job->stages[i] = write_game(job, i) ? WRITTEN : FAILED;
        tried++;
        failed += job->stages[i] == FAILED;
    }
    if (failed > 0 && tried > 1)
        report_error("%d of %d games could not be imported", failed, tried);
    return are_known && failed == 0;
}

static bool is_clear(const char *path, const Text *content, bool is_picture) {
    struct stat status;
    if (lstat(path, &status) != 0 || holds(path, content, is_picture))
        return true;
    report_error("%s already exists, so nothing was written", path);
    report_hint("%s", DIFFERS);
    return false;
}

typedef bool FileAct(const char *path, const Text *content, bool is_picture);

static bool act_on(const Job *job, const ParcelFile *file, FileAct *act) {
    Text path = {0};
    Text content = {0};
    text_printf(&path, "%s%s", job->folder, file->name);
    text_add_bytes(&content, file->bytes, file->length);
    bool ok = path.failed || content.failed ? report_no_memory() == STATUS_OK
                                            : act(path.data, &content, file->is_picture);
    text_free(&path);
    text_free(&content);
    return ok;
}

static bool act_on_all(const Job *job, FileAct *act) {
    const Parcel *parcel = job->import->parcel;
    for (int i = 0; i < parcel->file_count; i++)
        if (!act_on(job, &parcel->files[i], act))
            return false;
    const char *rules = parcel_start_text(parcel, "rules");
    return rules == NULL ||
           act_on(job, &(ParcelFile){SAVED_RULES ".yaml", rules, strlen(rules), false}, act);
}

// It goes beside the game's file, which must have been written.
static bool save_learnt(const Job *job, const ParcelFile *game) {
    Text path = {0};
    text_printf(&path, "%s%s", job->folder, game->name);
    Variant *variant = variant_open(&(Request){.name = text_string(&path)}, NULL);
    const char *learnt = variant != NULL
                             ? parcel_find_learnt(job->import->parcel, learnt_rules_hash(variant))
                             : NULL;
    text_clear(&path);
    if (learnt != NULL)
        text_printf(&path, "%.*s%s" LEARNT_ENDING, (int)file_folder_length(game->name), game->name,
                    variant->document.id);
    bool ok = learnt == NULL ||
              act_on(job, &(ParcelFile){text_string(&path), learnt, strlen(learnt), false}, save);
    variant_free(variant);
    text_free(&path);
    return ok;
}

static void add_game_word(Text *command, const ParcelGame *game) {
    const char *name = game->file != NULL ? game->file->name : game->name;
    Text word = {0};
    text_printf(&word, "%s%s", name[0] == '-' ? "./" : "", name);
    shell_add_word(command, text_string(&word));
    text_free(&word);
}

static void add_flag(Text *command, const Flag *flag, const char *value) {
    if (value == NULL || value[0] == '\0')
        return;
    text_printf(command, " %s", flag->name);
    shell_add_word(command, value);
}

static void add_start(Text *command, const Parcel *parcel) {
    if (parcel_start_text(parcel, "rules") != NULL)
        text_add(command, " " SAVED_RULES ".yaml");
    else
        add_game_word(command, parcel_find_game(parcel, parcel_start_text(parcel, "variant")));
    size_t i;
    const json_t *item;
    json_array_foreach(json_object_get(parcel->start, "set"), i, item)
        add_flag(command, &set_flag, json_string_value(item));
    add_flag(command, &fen_flag, parcel_start_text(parcel, "fen"));
    Text moves = {0};
    json_array_foreach(json_object_get(parcel->start, "moves"), i, item)
        text_printf(&moves, "%s%s", i > 0 ? " " : "", json_string_value(item));
    add_flag(command, &moves_flag, text_string(&moves));
    text_free(&moves);
}

// Its changes and moves are in no file, so they are told as the command that has them.
static void tell_start(const Job *job) {
    const Parcel *parcel = job->import->parcel;
    Text command = {0};
    text_add(&command, parcel->start != NULL ? "ferz serve" : "ferz share --site public");
    for (int i = 0; parcel->start == NULL && i < parcel->game_count; i++)
        add_game_word(&command, &parcel->games[i]);
    if (parcel->start != NULL)
        add_start(&command, parcel);
    bool has_files = parcel->file_count > 0 || parcel_start_text(parcel, "rules") != NULL;
    if (!has_files)
        output_line("The page has no files of its own.");
    output_line("To %s, run this%s%s:",
                parcel->start != NULL ? "start as the page does" : "make the site again",
                has_files && job->folder[0] != '\0' ? " in " : "", has_files ? job->folder : "");
    output_line("  %s", text_string(&command));
    const char *result = parcel_start_text(parcel, "result");
    if (result != NULL)
        output_line("Its game was ended there, with the result %s.", result);
    text_free(&command);
}

// A game with another's file for its parent would be another game, so it is all or nothing.
static bool write_parcel(const Job *job, const Arguments *arguments) {
    if (arguments->operand_count > 1) {
        report_error("the files of a shared page come all together, so give no NAME");
        return false;
    }
    if (!act_on_all(job, is_clear) || !act_on_all(job, save))
        return false;
    const Parcel *parcel = job->import->parcel;
    bool ok = true;
    for (int i = 0; i < parcel->game_count; i++)
        ok &= parcel->games[i].file == NULL || save_learnt(job, parcel->games[i].file);
    tell_start(job);
    return ok;
}

static Status run(const Arguments *arguments) {
    Diagnostics diagnostics = {0};
    Import *import = import_open(arguments->operands[0], NULL, &diagnostics);
    bool is_good = diagnostics.errors == 0;
    report_diagnostics(&diagnostics);
    if (import == NULL)
        return STATUS_FAILED;
    const char *out = arguments_text(arguments, &out_flag);
    Text folder = {0};
    if (out != NULL && out[0] != '\0')
        text_printf(&folder, "%s%s", out, out[strlen(out) - 1] == '/' ? "" : "/");
    Job job = {import, text_string(&folder), calloc((size_t)import->game_count, sizeof(Stage))};
    if (job.stages == NULL || folder.failed)
        is_good = report_no_memory() == STATUS_OK;
    else
        is_good &= (import->parcel != NULL ? write_parcel : write_games)(&job, arguments);
    free(job.stages);
    text_free(&folder);
    import_free(import);
    return is_good ? STATUS_OK : STATUS_FAILED;
}

const Command import_command = {
    .name = "import",
    .operands = "FILE [NAME...]",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .summary = "turn another program's games into YAML",
    .about = "Reads Fairy-Stockfish's variants.ini, or an Interactive Diagram's definition or\n"
             "page, and writes NAME.yaml for each of its games, or for those that you name.\n"
             "From a page of `ferz share`, takes out its author's files. No file is ever\n"
             "replaced.",
    .examples = WORD_LIST("variants.ini --out games", "variants.ini my-chess"),
    .flags = FLAG_LIST(&out_flag),
    .run = run,
};
