#include "base/files/file.h"
#include "engine/learn/format.h"

#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r"
#define BLANKS SPACES "\n"

enum { NO_MATCH = -1, MOST_DIGITS = 5 };

typedef struct {
    const char *start;
    size_t length;
} Name;

typedef struct {
    Name names[MAX_CELLS];
    int count;
} Names;

_Static_assert((int)MAX_MEN <= (int)MAX_CELLS && (int)MOST_STOCKS <= (int)MAX_CELLS,
               "any list of names fits");

// A file as it is written.
typedef struct {
    const char *text;
    Fault *fault;
    LearntFacts facts;
    int64_t spread, game_moves, trust, scale;
    Names lists[NAME_LISTS];
    Inputs inputs;
    Aspects aspects; // none, if the file gives none
    Row *rows;
} Filed;

static bool refuse_damaged(Fault *fault, const char *part) {
    fault_set(fault, 0, "is damaged: its `%s` cannot be right", part);
    return fault_hint(fault, "`ferz learn` makes a new one");
}

// What follows `KEY:` at the start of a line, or NULL.
static const char *find_field(const char *text, const char *key) {
    size_t length = strlen(key);
    for (const char *line = strchr(text, '\n'); line != NULL; line = strchr(line, '\n')) {
        line += strspn(line, BLANKS);
        if (strncmp(line, key, length) == 0 && line[length] == ':')
            return line + length + 1;
    }
    return NULL;
}

static bool read_number(const Filed *filed, const char *key, int64_t least, int64_t most,
                        int64_t *number) {
    const char *field = find_field(filed->text, key);
    char *end = NULL;
    *number = field != NULL ? strtoll(field, &end, 10) : 0;
    return (end != field && *number >= least && *number <= most) ||
           refuse_damaged(filed->fault, key);
}

static bool has_hash(const char *field, uint64_t hash) {
    return field != NULL && strtoull(field, NULL, 16) == hash;
}

static bool check_seal(const char *text, Fault *fault) {
    if (strncmp(text, LEARNT_TITLE, strlen(LEARNT_TITLE)) != 0) {
        fault_set(fault, 0, "is not a learnt file");
        return fault_hint(fault, "one starts with `" LEARNT_TITLE " %d`", LEARNT_FORMAT);
    }
    long long format = strtoll(text + strlen(LEARNT_TITLE), NULL, 10);
    if (format > LEARNT_FORMAT) {
        fault_set(fault, 0, "is in format %lld, and this Ferz reads format %d", format,
                  LEARNT_FORMAT);
        return fault_hint(fault, "get a newer Ferz");
    }
    const char *sum = find_field(text, "checksum");
    if (sum != NULL &&
        has_hash(sum, learnt_checksum(text, (size_t)(sum - text) - strlen("checksum:"))))
        return format == LEARNT_FORMAT || refuse_damaged(fault, "format");
    fault_set(fault, 0, "is damaged: %s",
              sum == NULL ? "its end is missing" : "it does not match its checksum");
    return fault_hint(fault, "`ferz learn` makes a new one");
}

static bool read_names(Filed *filed, NameList list, int least, int most) {
    Names *names = &filed->lists[list];
    const char *at = find_field(filed->text, NAME_LIST_KEYS[list]);
    while (at != NULL) {
        at += strspn(at, SPACES);
        size_t length = strcspn(at, BLANKS);
        if (length == 0 && names->count >= least)
            return true;
        if (length == 0 || names->count == most)
            break;
        names->names[names->count++] = (Name){at, length};
        at += length;
    }
    return refuse_damaged(filed->fault, NAME_LIST_KEYS[list]);
}

static bool read_head(Filed *filed) {
    LearntFacts *facts = &filed->facts;
    int64_t lanes;
    bool ok = read_number(filed, "seconds", 0, INT64_MAX, &facts->seconds) &&
              read_number(filed, "positions", 0, INT64_MAX, &facts->positions) &&
              read_number(filed, "elo", INT32_MIN, INT32_MAX, &facts->elo) &&
              read_number(filed, "elo-low", INT32_MIN, INT32_MAX, &facts->elo_low) &&
              read_number(filed, "elo-high", INT32_MIN, INT32_MAX, &facts->elo_high) &&
              read_number(filed, "spread", 1, INT32_MAX, &filed->spread) &&
              read_number(filed, "game-moves", 0, INT16_MAX, &filed->game_moves) &&
              read_number(filed, "lanes", NET_LANES, NET_LANES, &lanes) &&
              read_number(filed, "trust", -MOST_TRUST, MOST_TRUST, &filed->trust) &&
              read_number(filed, "scale", 0, MOST_SCALE, &filed->scale) &&
              read_names(filed, NAMES_OF_MEN, FIRST_MAN, MAX_MEN) &&
              read_names(filed, NAMES_OF_CELLS, 1, MAX_CELLS) &&
              read_names(filed, NAMES_OF_STOCKS, 0, MOST_STOCKS);
    filed->inputs = (Inputs){.men = filed->lists[NAMES_OF_MEN].count,
                             .cells = filed->lists[NAMES_OF_CELLS].count,
                             .stocks = filed->lists[NAMES_OF_STOCKS].count};
    return ok;
}

static bool take_number(const char **at, int least, int most, int *number) {
    int bits = 0;
    for (int i = 0; i < MOST_DIGITS; i++) {
        *at += strspn(*at, BLANKS);
        const char *digits = LEARNT_DIGITS;
        const char *found = **at != '\0' ? strchr(digits, *(*at)++) : NULL;
        if (found == NULL)
            return false;
        int digit = (int)(found - digits);
        bits |= digit % DIGIT_MORE << i * DIGIT_BITS;
        if (digit < DIGIT_MORE) {
            *number = bits % 2 != 0 ? -(bits / 2) : bits / 2;
            return *number >= least && *number <= most;
        }
    }
    return false;
}

static bool take_bytes(const char **at, int count, int limit, uint8_t *bytes) {
    for (int i = 0, number; i < count; i++) {
        if (!take_number(at, 0, limit - 1, &number))
            return false;
        bytes[i] = (uint8_t)number;
    }
    return true;
}

static bool is_followed_by(const char *at, const char *key) {
    return strncmp(at + strspn(at, BLANKS), key, strlen(key)) == 0;
}

static bool read_aspects(Filed *filed) {
    const char *at = find_field(filed->text, "aspects");
    if (at == NULL)
        return true;
    int64_t count;
    if (!read_number(filed, "aspects", 2, MOST_ASPECTS, &count))
        return false;
    Aspects *aspects = &filed->aspects;
    aspects->count = (int)count;
    at += strcspn(at, "\n");
    int cells = filed->inputs.cells;
    bool ok = true;
    for (int aspect = 0; ok && aspect < count; aspect++)
        ok = take_bytes(&at, cells, cells, aspects->cells[aspect]);
    for (int view = 0; ok && view < SIDES; view++)
        ok = take_bytes(&at, cells, aspects->count, aspects->by_royal[view]);
    return (ok && is_followed_by(at, "weights:")) || refuse_damaged(filed->fault, "aspects");
}

static bool take_vector(const char **at, Row *rows, int place) {
    int16_t *lanes = rows[place / SIDES].lanes[place % SIDES];
    int number;
    if (!take_number(at, 0, VECTOR_REPEATED + place - 1, &number))
        return false;
    int earlier = number - VECTOR_REPEATED;
    if (earlier >= 0)
        memcpy(lanes, rows[earlier / SIDES].lanes[earlier % SIDES], NET_LANES * sizeof *lanes);
    if (number != VECTOR_WRITTEN)
        return true;
    for (int lane = 0; lane < NET_LANES; lane++) {
        if (!take_number(at, INT16_MIN, INT16_MAX, &number))
            return false;
        lanes[lane] = (int16_t)number;
    }
    return true;
}

static bool read_weights(Filed *filed) {
    size_t size = (size_t)filed_count(filed->inputs) * sizeof(Row);
    filed->rows = aligned_alloc(alignof(Row), size);
    if (filed->rows == NULL)
        return fault_set(filed->fault, 0, "out of memory");
    memset(filed->rows, 0, size);
    const char *at = find_field(filed->text, "weights");
    bool ok = at != NULL;
    for (int place = 0; ok && place < filed_count(filed->inputs) * SIDES; place++)
        ok = take_vector(&at, filed->rows, place);
    return (ok && is_followed_by(at, "checksum:")) || refuse_damaged(filed->fault, "weights");
}

// Where the file has the variant's `index`. The same place is tried first, since holes share a
// name.
static int match(const Filed *filed, const Variant *variant, NameList list, int index) {
    const Names *names = &filed->lists[list];
    InputName wanted = input_name(variant, list, index);
    for (int i = 0; i < names->count; i++) {
        int place = (index + i) % names->count;
        Name name = names->names[place];
        if (name.length == strlen(wanted.text) && memcmp(name.start, wanted.text, name.length) == 0)
            return place;
    }
    return NO_MATCH;
}

static void fill_men(const Filed *filed, const Variant *variant, const int *theirs, Net *net) {
    int men[MAX_MEN];
    for (int man = WALL; man < net->inputs.men; man++) {
        men[man] = match(filed, variant, NAMES_OF_MEN, man);
        if (men[man] == NO_MATCH && man >= FIRST_MAN)
            men[man] = match(filed, variant, NAMES_OF_MEN, variant->pieces[man].base);
    }
    for (int cell = 0; cell < net->inputs.cells; cell++) {
        int from = theirs[cell];
        for (int man = WALL; from != NO_MATCH && man < net->inputs.men; man++)
            if (men[man] >= WALL)
                net->rows[input_on_cell(net->inputs, cell, man)] =
                    filed->rows[filed_on_cell(filed->inputs, from, men[man])];
    }
}

// A cell stays where it is, unless both boards have it and its image.
static void fill_aspects(const Filed *filed, const Variant *variant, const int *theirs,
                         Aspects *aspects) {
    int ours[MAX_CELLS];
    for (int cell = 0; cell < MAX_CELLS; cell++)
        ours[cell] = NO_MATCH;
    for (int cell = 0; cell < variant->board.cell_count; cell++)
        if (theirs[cell] != NO_MATCH)
            ours[theirs[cell]] = cell;
    aspects->count = filed->aspects.count;
    for (int cell = 0; cell < variant->board.cell_count; cell++) {
        int from = theirs[cell];
        for (int view = 0; from != NO_MATCH && view < SIDES; view++)
            aspects->by_royal[view][cell] = filed->aspects.by_royal[view][from];
        for (int aspect = 0; aspect < aspects->count; aspect++) {
            int image = from != NO_MATCH ? ours[filed->aspects.cells[aspect][from]] : NO_MATCH;
            aspects->cells[aspect][cell] = (uint8_t)(image != NO_MATCH ? image : cell);
        }
    }
}

static void fill_net(const Filed *filed, const Variant *variant, Net *net) {
    net->spread = (int)filed->spread;
    net->game_moves = (int)filed->game_moves;
    net->trust = (int)filed->trust;
    net->scale = (int)filed->scale;
    int theirs[MAX_CELLS]; // the file's number for each of the variant's cells
    for (int cell = 0; cell < net->inputs.cells; cell++)
        theirs[cell] = match(filed, variant, NAMES_OF_CELLS, cell);
    if (filed->aspects.count > 0)
        fill_aspects(filed, variant, theirs, &net->aspects);
    net->bias = filed->rows[FILED_BIAS];
    memcpy(net->gauges, &filed->rows[FILED_GAUGES], sizeof net->gauges);
    memcpy(net->outputs, &filed->rows[FILED_OUTPUTS], sizeof net->outputs);
    fill_men(filed, variant, theirs, net);
    for (int stock = 0; stock < net->inputs.stocks; stock++) {
        int from = match(filed, variant, NAMES_OF_STOCKS, stock);
        if (from != NO_MATCH)
            memcpy(&net->rows[input_in_stock(net->inputs, stock, 1)],
                   &filed->rows[filed_in_stock(filed->inputs, from, 1)],
                   (STOCK_COUNTS - 1) * sizeof(Row));
    }
}

static Learnt *build(const Filed *filed, const Variant *variant) {
    Learnt *learnt = calloc(1, sizeof *learnt);
    Net *net = learnt != NULL ? net_new(variant) : NULL;
    if (net == NULL) {
        free(learnt);
        fault_set(filed->fault, 0, "out of memory");
        return NULL;
    }
    fill_net(filed, variant, net);
    *learnt = (Learnt){.net = net, .facts = filed->facts};
    return learnt;
}

Learnt *learnt_read(const char *text, const Variant *variant, LearntFit fit, Fault *fault) {
    Filed filed = {.text = text + strspn(text, BLANKS), .fault = fault};
    if (!check_seal(filed.text, fault))
        return NULL;
    if (fit == LEARNT_SAME_RULES &&
        !has_hash(find_field(filed.text, "rules"), learnt_rules_hash(variant))) {
        fault_set(fault, 0, "was learnt for other rules");
        fault_hint(fault, "`ferz learn` makes one for these");
        return NULL;
    }
    bool is_sound = read_head(&filed) && read_aspects(&filed) && read_weights(&filed);
    Learnt *learnt = is_sound ? build(&filed, variant) : NULL;
    free(filed.rows);
    return learnt;
}

Learnt *learnt_load(const char *path, const Variant *variant, LearntFit fit, Fault *fault) {
    Text text = {0};
    // What comes before a fault in the encoding shows what kind of file this is.
    if (!file_read_text(path, MAX_LEARNT_BYTES, &text, fault) && fault->hint[0] == '\0') {
        text_free(&text);
        return NULL;
    }
    Learnt *learnt = learnt_read(text_string(&text), variant, fit, fault);
    text_free(&text);
    if (learnt == NULL) {
        if (strcmp(fault->message, "out of memory") != 0)
            fault_prefix(fault, "`%s` ", path);
        return NULL;
    }
    learnt->path = strdup(path);
    if (learnt->path != NULL)
        return learnt;
    learnt_free(learnt);
    fault_set(fault, 0, "out of memory");
    return NULL;
}

void learnt_free(Learnt *learnt) {
    if (learnt == NULL)
        return;
    free(learnt->net);
    free(learnt->path);
    free(learnt);
}
