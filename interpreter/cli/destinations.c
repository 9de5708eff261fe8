#include "cli/destinations.h"

#include "base/files/file.h"
#include "base/files/writer.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static bool is_named(const Destination *one) {
    return one->path != NULL && strcmp(one->path, "-") != 0;
}

// A stream loses nothing by being shared.
static bool clashes(const Destination *one, const char *path) {
    return is_named(one) && file_same(one->path, path) &&
           !(writer_is_stream(one->path) && writer_is_stream(path));
}

// As in `--pgn games.pgn > games.pgn`, which would mix the report into the games. A log bears that,
// but only `>>` keeps the report from writing over it.
static bool takes_the_report(const Destination *one, int descriptor) {
    if (writer_is_stream(one->path) || !file_is_open_as(one->path, descriptor))
        return false;
    return one->kind == FILE_LOG ? (fcntl(descriptor, F_GETFL) & O_APPEND) == 0
                                 : one->kind == FILE_GAMES || one->kind == FILE_RESULTS ||
                                       one->kind == FILE_SELF_PLAY;
}

static bool refuse_pair(const char *first, const Destination *second, Fault *fault) {
    fault_set(fault, 0, "%s and %s cannot both go to `%s`", first, second->flag->name,
              second->path);
    return fault_hint(fault, "give each a file of its own");
}

bool destinations_check(const Destination *all, Fault *fault) {
    for (const Destination *one = all; one->flag != NULL; one++)
        for (const Destination *other = all; is_named(one) && other < one; other++)
            if (clashes(other, one->path))
                return refuse_pair(other->flag->name, one, fault);
    for (const Destination *one = all; one->flag != NULL; one++) {
        if (is_named(one) &&
            (takes_the_report(one, STDOUT_FILENO) || takes_the_report(one, STDERR_FILENO)))
            return refuse_pair("the command's own output", one, fault);
        if (!is_named(one) || writer_check(one->path, one->kind, fault))
            continue;
        // As in `--merge --html shard-*.jsonl`.
        if (one->flag->value_is_optional && one->kind == FILE_HTML && access(one->path, W_OK) == 0)
            fault_hint(fault, "the word after %s is the file to write: `%s page.html`",
                       one->flag->name, one->flag->name);
        return false;
    }
    return true;
}

bool destinations_spare(const Destination *all, const char *input, Fault *fault) {
    for (const Destination *one = all; input != NULL && one->flag != NULL; one++) {
        if (clashes(one, input)) {
            fault_set(fault, 0, "%s would write to `%s`, which this command reads", one->flag->name,
                      one->path);
            return fault_hint(fault, "choose another name");
        }
    }
    return true;
}

bool destinations_spare_variant(const Destination *all, const Variant *variant, Fault *fault) {
    bool ok = true;
    for (int i = 0; ok && i < variant->document.path_count; i++)
        ok = destinations_spare(all, variant->document.paths[i], fault);
    for (const Picture *picture = variant->pictures; ok && picture != NULL; picture = picture->next)
        ok = destinations_spare(all, picture->path, fault);
    return ok;
}
