// What engine.js calls. Each module is one Site, with no threads and a file system in memory.
#include "endgame/tablebase.h"
#include "game/perft.h"
#include "service/bounds.h"
#include "service/replay.h"
#include "service/routes.h"
#include "service/site.h"

#include <ftw.h>
#include <stdlib.h>
#include <utime.h>

// Returns NULL, with a `message` to free, or with none if memory is short.
Site *wasm_open(const char *parcel, char **message);
// `body` is NULL for a GET. Returns the status, with a `reply` to free, or none if memory is short.
int wasm_answer(Site *site, const char *path, const char *body, size_t length, char **reply);
// Fetches the endgame tables that /api/game waits for, when it is given this body.
void wasm_prove(Site *site, const char *body, bool may_build);
// For the tests, of the game that such a body gives; or -1.
double wasm_perft(Site *site, const char *body, int depth);

enum { MOST_OPEN_FOLDERS = 16 };

// A game's revision, which comes from its files' times, must be the same in every worker.
static int backdate(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    utime(path, &(struct utimbuf){0});
    return 0;
}

Site *wasm_open(const char *parcel, char **message) {
    Site *site = calloc(1, sizeof *site);
    Fault fault = {.message = "out of memory"};
    if (site == NULL || setenv("XDG_CACHE_HOME", "/cache", true) != 0 ||
        (site->searches = searches_new()) == NULL ||
        !site_open_parcel(site, parcel, "/parcel", &fault)) {
        Text text = {0};
        text_printf(&text, "%s%s%s", fault.message, fault.hint[0] != '\0' ? "; " : "", fault.hint);
        *message = text.data;
        free(site); // and the module is thrown away
        return NULL;
    }
    nftw("/ferz", backdate, MOST_OPEN_FOLDERS, FTW_PHYS);
    nftw("/parcel", backdate, MOST_OPEN_FOLDERS, FTW_PHYS);
    return site;
}

int wasm_answer(Site *site, const char *path, const char *body, size_t length, char **reply) {
    Call call = {.site = site, .socket = -1, .status = HTTP_OK};
    Text text = {0};
    json_t *answer = NULL;
    if (length > MAX_BODY_BYTES)
        call_refuse_size(&call);
    else if (body != NULL)
        text_add_bytes(&text, body, length);
    if (call.status == HTTP_OK && !text.failed)
        answer = routes_answer(&call, body != NULL ? "POST" : "GET", path, &text);
    text_free(&text);
    *reply = call_reply(&call, answer);
    return (int)call.status;
}

// Returns NULL if the body gives no game. Either way, close_game must follow.
static Game *open_game(Call *call, const char *body) {
    Diagnostics diagnostics = {0};
    call->fields = json_loads(body, 0, NULL);
    LoanResult result =
        editions_borrow(call->site->editions, call->fields, &call->loan, &diagnostics);
    diagnostics_free(&diagnostics);
    return result == LOAN_MADE ? replay_all(call) : NULL;
}

static void close_game(Call *call, Game *game) {
    game_free(game);
    editions_return(call->site->editions, &call->loan);
    json_decref((json_t *)call->fields);
    json_decref(call->refusal);
}

void wasm_prove(Site *site, const char *body, bool may_build) {
    Call call = {.site = site};
    Game *game = open_game(&call, body);
    if (game != NULL && game->tables != NULL) {
        game_verdict(game); // which wishes for them
        tablebase_grant_wishes(game->tables, may_build);
    }
    close_game(&call, game);
}

double wasm_perft(Site *site, const char *body, int depth) {
    Call call = {.site = site};
    Game *game = open_game(&call, body);
    uint64_t count;
    bool is_counted = game != NULL && perft_count(&game->position, depth, &count);
    close_game(&call, game);
    return is_counted ? (double)count : -1;
}
